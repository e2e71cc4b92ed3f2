"""Template tags for cards, suits, modes and the slate. Names and pictures follow the viewer's deck."""

import json
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from engine.cards import Card, Suit
from engine.modes import Mode
from rooms.common.levels import LEVELS
from rooms.presenters import PRESENTERS, card_names
from rooms.presenters.building_blocks import signed
from rooms.presenters.slate import chalked

register = template.Library()


@cache
def _sprite(deck: str) -> str:
    return static(f"decks/{deck}.svg")


def card_face(card: Card, deck: str) -> str:
    symbol = card_names.card_symbol(card, deck)
    return format_html('<svg class="face"><use href="{}#{}"/></svg>', _sprite(deck), symbol)


def card_backs(count: int, deck: str) -> str:
    return (
        format_html('<svg class="face"><use href="{0}#back"/></svg>' * count, _sprite(deck)) if count else ""
    )


def held_backs(count: int, deck: str) -> str:
    """Returns the card backs of another seat's hand. They are sent on every move, so they carry no class."""
    return format_html('<svg><use href="{0}#back"/></svg>' * count, _sprite(deck)) if count else ""


def mode_sign(mode: Mode, deck: str) -> str:
    name = mode.trump or card_names.trumpless(mode, deck)
    return format_html(
        '<svg class="sign" aria-hidden="true"><use href="{}#sign-{}"/></svg>', _sprite(deck), name
    )


def suit_sign(suit: Suit, deck: str) -> str:
    return mode_sign(Mode(suit), deck)


def _register_deck_tag(function: Callable[[Any, str], str]) -> None:
    @register.simple_tag(takes_context=True, name=function.__name__)
    def tag(context: template.Context, subject: object, deck: str = "") -> str:
        return function(subject, deck or context["look"].deck)


for _function in (
    card_face,
    card_backs,
    held_backs,
    mode_sign,
    suit_sign,
    card_names.rank_index,
    card_names.card_name,
    card_names.rank_name,
    card_names.rank_in_a_sentence,
    card_names.suit_name,
    card_names.mode_name,
    card_names.call_name,
):
    _register_deck_tag(_function)


@register.inclusion_tag("rooms/presenters/scores.html#example_slate")
def slate(ours: int | Sequence[int], theirs: int | Sequence[int]) -> dict[str, object]:
    """Renders an example slate from each team's points: one total, or one number for each deal."""
    return {"sides": [chalked([points] if isinstance(points, int) else points) for points in (ours, theirs)]}


@register.simple_tag
def rules_url(page: str = "rules") -> str:
    """Returns the URL of a rules page in the current language."""
    return reverse(f"{page}-{get_language()}")


@register.simple_tag
def site_languages() -> object:
    """Returns the languages under their own names, which `get_available_languages` would translate."""
    return settings.LANGUAGES


@register.simple_tag(takes_context=True)
def rules_in_force(context: template.Context, game: str, rules_as_json: str) -> dict[str, object]:
    rules = json.loads(rules_as_json)
    shown = PRESENTERS[game].styled(rules)
    return {
        "game": shown,
        "setting": shown.setting(rules),
        "options": shown.rules_in_force(rules),
        "sentences": shown.rules_in_words(rules, context["look"].deck),
    }


register.filter(signed)
register.filter(card_names.turning_name)


@register.filter
def game_title(game: str) -> str:
    return str(PRESENTERS[game].title)


@register.filter
def level_name(level: str) -> str:
    return str(dict(LEVELS)[level])


@register.simple_tag
def levels() -> object:
    return LEVELS


@register.filter
@lru_cache(maxsize=64)
def qr_code(link: str) -> str:
    import segno  # A table on the device has none.

    svg = segno.make(link, micro=False).svg_inline(
        omitsize=True, border=3, light="#fff", svgclass="qr", lineclass=None
    )
    return mark_safe(svg.replace("<svg ", '<svg aria-hidden="true" '))
