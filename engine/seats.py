"""Seats are numbered in the order of play."""

from collections.abc import Sequence
from typing import TypeVar

Each = TypeVar("Each")


def round_from(first: int, seats: int) -> tuple[int, ...]:
    return tuple((first + turn) % seats for turn in range(seats))


def with_entry(by_seat: tuple[Each, ...], seat: int, entry: Each) -> tuple[Each, ...]:
    return (*by_seat[:seat], entry, *by_seat[seat + 1 :])


def added(first: Sequence[int], second: Sequence[int]) -> tuple[int, ...]:
    return tuple(one + other for one, other in zip(first, second, strict=True))


def lowest(score: Sequence[int]) -> tuple[int, ...]:
    return tuple(side for side, points in enumerate(score) if points == min(score))


def highest(score: Sequence[int]) -> tuple[int, ...]:
    return lowest([-points for points in score])
