"""Bundles the files that the home page and the table need, since each request is slow on a bad connection.

Stylesheets are joined by `collectstatic`. Scripts are bundled by `bundle_scripts` and committed, so that
running the site needs no JavaScript tools.
"""

import hashlib
import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

TABLE_SCRIPT = "js/play/table.js"
SCRIPTS = ("js/pages/options.js", TABLE_SCRIPT, "js/play/with-company.js", "js/device/table.js")
STYLES = {
    "css/common/site.css": ("shell.css", "forms.css", "cards.css"),
    "css/play/table.css": ("cards-in-play.css", "panels.css", "auction.css", "stock.css", "moments.css"),
}
"""Each stylesheet, with the files of its folder that are appended to it."""

_IMPORT = re.compile(r'(?:^import [^"]*|\bimport\()"(\.[^"]+)"', re.MULTILINE)


def bundle_of(name: str) -> str:
    stem, suffix = posixpath.splitext(name)
    return f"{stem}.bundle{suffix}"


def joined_stylesheets() -> Iterator[tuple[str, str]]:
    """Yields each joined stylesheet's name and text."""
    for first, others in STYLES.items():
        yield (
            bundle_of(first),
            "".join(map(_text, (first, *(_resolve_relative(first, other) for other in others)))),
        )


def banner_of(script: str) -> str:
    """Returns a bundle's first line, with a hash of its sources by which a test tells if it is stale."""
    digest = hashlib.sha256("".join(map(_text, (*imported_by(script), script))).encode()).hexdigest()
    return f"// Made by bundle_scripts. Do not edit. {digest[:16]}"


@cache
def imported_by(module: str) -> tuple[str, ...]:
    """Returns all scripts that the module imports, directly or not, each after its own imports."""
    direct = [_resolve_relative(module, path) for path in _IMPORT.findall(_text(module))]
    return tuple(dict.fromkeys(name for one in direct for name in (*imported_by(one), one)))


def _resolve_relative(name: str, relative: str) -> str:
    return posixpath.normpath(f"{name}/../{relative}")


def _text(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")
