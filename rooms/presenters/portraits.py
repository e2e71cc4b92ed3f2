"""Player avatars, which the stylesheet cuts out of one sprite image."""

from collections.abc import Mapping
from functools import cache

from django import template
from django.utils.html import format_html

from rooms.common.names import ANIMALS, FACES

FACES_IN_A_ROW = 6

register = template.Library()


@cache
def cell_of(face: str) -> str:
    """Returns the CSS classes that select a face. An erased player has none, and gets a plain disc."""
    if face not in FACES:
        return ""
    return "row{} col{}".format(*divmod(FACES.index(face), FACES_IN_A_ROW))


@register.simple_tag
def portrait(face: str) -> str:
    return format_html('<i class="portrait {}"></i>', cell_of(face))


@register.simple_tag
def faces_to_choose() -> Mapping[str, object]:
    return ANIMALS
