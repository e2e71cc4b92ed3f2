"""The machine instructions that Hard's compiled code calls, or their stand-ins where there is no numba."""

from typing import Any

from bots.search import uncompiled
from bots.search.uncompiled import WIDTH

__all__ = ["WIDTH", "add_rows", "add_to_rows", "leading_zeros", "trailing_zeros"]

_source: Any = uncompiled
if uncompiled.HAS_NUMBA:
    from bots.search import intrinsics

    _source = intrinsics

add_rows, add_to_rows = _source.add_rows, _source.add_to_rows
leading_zeros, trailing_zeros = _source.leading_zeros, _source.trailing_zeros
