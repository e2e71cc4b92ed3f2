"""Cards in playing order: each suit runs from its weakest card in the mode to its strongest.

So a higher bit beats a lower one.
"""

import numpy as np

from bots.search.bits import MODES, ONE_SUIT, RANKS, SUITS, lowest
from bots.search.compiling import compiled
from engine.cards import PACK

PLACE = np.array(
    [[at - at % RANKS + mode.strength(card) for at, card in enumerate(PACK)] for mode in MODES], np.int64
)
"""A card's place in playing order, by mode and place in the pack."""
POINTS = np.array(
    [[mode.points(PACK[at]) for at in np.argsort(PLACE[row])] for row, mode in enumerate(MODES)]
)
"""A card's points, by mode and place in playing order."""


@compiled
def suit_of(card: int) -> int:
    """Returns all nine cards of the card's suit."""
    return ONE_SUIT << (card - card % RANKS)


@compiled
def above(card: int) -> int:
    return suit_of(card) & -(2 << card)


@compiled
def trumps_in(mode: int) -> int:
    return ONE_SUIT << (RANKS * mode) if mode < SUITS else 0


@compiled
def in_playing_order(cards: int, mode: int) -> int:
    ordered = 0
    while cards:
        ordered |= 1 << PLACE[mode, lowest(cards)]
        cards &= cards - 1
    return ordered
