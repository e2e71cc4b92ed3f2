"""Decorators that compile Hard's inner loops with numba. Without it, as in a browser, they run as Python."""

import ast
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from bots.search.uncompiled import HAS_NUMBA, interpreted

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOT = Path(__file__).parents[2]


def compiled(function: Function, **options: Any) -> Function:
    """Compiles without the GIL, so that a search does not stall the tables, and caches the result."""
    if not HAS_NUMBA:
        return cast(Function, interpreted(function))
    from numba import njit

    # numba's cache notices changes only in the function's own file, not in the code and tables that it
    # inlines.
    function.__qualname__ += f"_{_version(function.__module__)}"
    return cast(Function, njit(nogil=True, cache=True, error_model="numpy", **options)(function))


def compiled_no_alloc(function: Function) -> Function:
    """Compiles a function that allocates no array, with no reference counting and reordered float sums."""
    return compiled(function, _nrt=False, fastmath={"reassoc", "contract", "nsz", "nnan"})


def sources_of(module: str) -> list[Path]:
    """Returns the module's file, and those of our modules that it imports, directly or not."""
    found, waiting = set(), list(_files(module))
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting += _imported_by(path)
    return sorted(found)


@cache
def _version(module: str) -> str:
    return sha256(b"".join(path.read_bytes() for path in sources_of(module))).hexdigest()[:12]


@cache
def _imported_by(path: Path) -> list[Path]:
    names = []
    for node in _unconditional(ast.parse(path.read_bytes()).body):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [file for name in names for file in _files(name)]


def _unconditional(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Yields the statements, with each `if` replaced by its body."""
    for node in statements:
        yield from node.body if isinstance(node, ast.If) else (node,)


def _files(module: str) -> Iterator[Path]:
    if module.startswith(("bots.", "engine.")):
        stem = _ROOT.joinpath(*module.split("."))
        yield from filter(Path.is_file, (stem.with_suffix(".py"), stem / "__init__.py"))
