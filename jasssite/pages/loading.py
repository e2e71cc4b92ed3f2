"""Tags that name a page's files early. On a slow line a chain of files costs a round trip a link."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

TABLE_STYLES = [f"css/play/{name}.css" for name in ("table", "cards-in-play", "panels", "moments")]
TABLE_SCRIPT = "js/play/table.js"
HTMX = ["django_htmx/htmx-2.min.js", "django_htmx/ext/hx-ws-2.min.js"]
_IMPORT = re.compile(r'^import (?:[^"]* from )?"([^"]+)"', re.MULTILINE)

register = template.Library()


@cache
def imported_by(module: str) -> tuple[str, ...]:
    """All that the module needs before it runs, however indirectly."""
    source = Path(str(finders.find(module))).read_text(encoding="utf-8")
    direct = [posixpath.normpath(f"{module}/../{path}") for path in _IMPORT.findall(source)]
    return tuple(dict.fromkeys(name for one in direct for name in (one, *imported_by(one))))


def _links(relation: str, names: Iterable[str]) -> str:
    return format_html_join("", '<link rel="{}" href="{}">', ((relation, static(name)) for name in names))


@register.simple_tag
@cache
def module(name: str) -> str:
    script = format_html('<script type="module" src="{}"></script>', static(name))
    return script + _links("modulepreload", imported_by(name))


@register.simple_tag
@cache
def table_styles() -> str:
    return _links("stylesheet", TABLE_STYLES)


@register.simple_tag
@cache
def fetch_the_table_ahead() -> str:
    """While the visitor reads the home page."""
    return _links(
        "prefetch", [*TABLE_STYLES, *HTMX, TABLE_SCRIPT, *imported_by(TABLE_SCRIPT), "img/icons.svg"]
    )
