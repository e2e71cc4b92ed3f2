"""Sets of cards as 36-bit integers, nine bits to a suit. In pack order a card's bit is its index in `PACK`.

A mode is its index in `MODES`. For a trump mode that is also the trump suit's number.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bots.search.compiling import compiled
from bots.search.vectors import leading_zeros, trailing_zeros
from engine.cards import PACK, Card, Cards
from engine.modes import Mode

Ints = NDArray[np.int64]
Floats = NDArray[np.floating[Any]]

MODES = tuple(Mode)
MODE_COUNT = len(MODES)
SUITS, RANKS = 4, 9
ONE_SUIT = (1 << RANKS) - 1
CARDS = len(PACK)
ALL_CARDS = (1 << CARDS) - 1
NOBODY, NOT_YET = -1, -1
OUT_OF_REACH = 10_000


def cards_in(bits: int) -> Cards:
    return tuple(card for at, card in enumerate(PACK) if bits >> at & 1)


def spread(hands: Ints) -> Ints:
    """Unpacks bit sets into a new last axis, with 1 for each card that is held."""
    return hands[..., None] >> np.arange(CARDS) & 1


def bits_of(cards: Iterable[Card]) -> int:
    return sum(1 << PACK.index(card) for card in cards)


@compiled
def lowest(cards: int) -> int:
    return int(trailing_zeros(cards))


@compiled
def highest(cards: int) -> int:
    return 63 - int(leading_zeros(cards))


@compiled
def count(cards: int) -> int:
    found = 0
    while cards:
        cards &= cards - 1
        found += 1
    return found
