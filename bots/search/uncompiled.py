"""Stand-ins for numba where it is missing, as in a browser. They are fast enough for a network, not a search.

numpy's default integer has 32 bits in a browser, so an array that holds sets of cards must name its dtype.
"""

from collections.abc import Callable
from functools import wraps
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any

import numpy as np

HAS_NUMBA = find_spec("numba") is not None
WIDTH = 64
"""The numbers in a row of `add_rows`."""


def interpreted(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a function written for numba, so that it gets Python's numbers, and records with attributes."""

    @wraps(function)
    def call(*arguments: Any) -> Any:
        plain = [*map(_plain, arguments)]
        result = function(*plain)
        for given, copy in zip(arguments, plain, strict=True):
            if given is not copy:
                _copy_back(given, copy)
        return _plain(result)

    return call


def _plain(value: Any) -> Any:
    if isinstance(value, np.void):
        return SimpleNamespace(**{name: _plain_field(value[name]) for name in value.dtype.names or ()})
    if isinstance(value, np.ndarray):
        return [*map(_plain, value)] if value.dtype.names else value
    return value.item() if isinstance(value, np.generic) else value


def _plain_field(field: Any) -> Any:
    return field.tolist() if field.dtype.kind == "i" and field.ndim < 2 else field


def _copy_back(given: Any, copy: Any) -> None:
    if isinstance(copy, list):
        for record, fields in zip(given, copy, strict=True):
            _copy_back(record, fields)
    elif isinstance(copy, SimpleNamespace):
        for name, value in vars(copy).items():
            given[name] = value


def add_rows(total: Any, matrix: Any, picks: Any, factors: Any, count: int) -> None:
    total += factors[:count] @ matrix[picks[:count]]


def add_to_rows(matrix: Any, picks: Any, term: Any, count: int) -> None:
    np.add.at(matrix, picks[:count], term)


def leading_zeros(bits: int) -> int:
    return 64 - bits.bit_length()


def trailing_zeros(bits: int) -> int:
    return (bits & -bits).bit_length() - 1 if bits else 64
