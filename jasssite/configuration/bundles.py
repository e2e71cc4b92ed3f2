"""The files on the way to a first card are joined as they are collected: on a slow line each is a wait.

Scripts stay plain ES modules. A bundle wraps each in a function, which works for the forms that ours use:
`import "…"`, `import { … } from "…"`, and `export` before `const`, `function` or `class`.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

TABLE_SCRIPT = "js/play/table.js"
# These run beside the table's script, and share its modules.
BESIDE_THE_TABLE = ("js/play/room.js", "js/chat/chat.js", "js/voice/voice.js", "js/moderation/moderation.js")
SCRIPTS = ("js/pages/options.js", TABLE_SCRIPT, *BESIDE_THE_TABLE)
STYLES = {
    "css/common/site.css": ("cards.css",),
    "css/play/table.css": ("cards-in-play.css", "panels.css", "moments.css"),
}
"""Each with the files of its folder that follow it."""

_IMPORT = re.compile(r'^import (?:(\{ \w+(?:, \w+)* \}) from )?"([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
_OTHER_FORMS = re.compile(r"^(?:import|export)\b.*|\bimport[.(].*", re.MULTILINE)


def bundle_of(name: str) -> str:
    stem, suffix = posixpath.splitext(name)
    return f"{stem}.bundle{suffix}"


def all_bundles() -> Iterator[tuple[str, str]]:
    """Each one's name and text."""
    for first, others in STYLES.items():
        yield bundle_of(first), "".join(map(_text, (first, *(_beside(first, other) for other in others))))
    for script in SCRIPTS:
        if script in BESIDE_THE_TABLE:
            table = posixpath.relpath(bundle_of(TABLE_SCRIPT), posixpath.dirname(script))
            start, there = f'import {{ modules }} from "./{table}";\n', imported_by(TABLE_SCRIPT)
        else:
            start, there = "export const modules = {};\n", ()
        own = (name for name in (*imported_by(script), script) if name not in there)
        yield bundle_of(script), start + "".join(wrapped(name, _text(name)) for name in own)


@cache
def imported_by(module: str) -> tuple[str, ...]:
    """All that the module needs, however indirectly, in the order in which a browser would run them."""
    direct = [_beside(module, path) for _names, path in _IMPORT.findall(_text(module))]
    return tuple(dict.fromkeys(name for one in direct for name in (*imported_by(one), one)))


def wrapped(module: str, source: str) -> str:
    exported = ", ".join(name for _declaration, name in _EXPORT.findall(source))
    body = _IMPORT.sub(
        lambda found: f'const {found[1]} = modules["{_beside(module, found[2])}"];' if found[1] else "",
        _EXPORT.sub(r"\1", source),
    )
    if other := _OTHER_FORMS.search(body):
        raise ValueError(f"{module} cannot be bundled, for its line: {other[0]}")
    return f'modules["{module}"] ??= (() => {{\n{body}return {{ {exported} }};\n}})();\n'


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(f"{name}/../{relative}")


def _text(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")
