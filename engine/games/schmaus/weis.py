"""Schmaus's Weis, which are called anew in each of the first nine tricks."""

from collections.abc import Sequence

from engine.cards import Cards, Rank, Suit
from engine.modes import Mode
from engine.weis import FOUR_POINTS, Weis, fours_in, runs_in

FOURS: dict[Rank, int] = {rank: points for rank, points in FOUR_POINTS.items() if rank != Rank.NINE}
SUIT_ORDER = (Suit.SCHELLEN, Suit.ROSEN, Suit.SCHILTEN, Suit.EICHELN)
"""Of two equal runs in one hand, the first in this order is called."""


def best_open_weis(hand: Cards, mode: Mode, scored: Sequence[Weis]) -> Weis | None:
    """Returns the Weis that this hand calls. `scored` are those that its player has scored in this deal."""
    runs = sorted(runs_in(hand), key=lambda run: SUIT_ORDER.index(run.cards[0].suit))
    still_open = (weis for weis in (*fours_in(hand, FOURS), *runs) if is_open(weis, scored))
    return max(still_open, key=lambda weis: weis.sort_key(mode), default=None)


def is_open(weis: Weis, scored: Sequence[Weis]) -> bool:
    """True if a player who has scored those may still score this: a four once, and runs only upwards."""
    if not weis.is_run:
        return weis not in scored
    sharing = (run for run in scored if run.is_run and not set(run.cards).isdisjoint(weis.cards))
    return all(_length_and_height(weis) > _length_and_height(run) for run in sharing)


def _length_and_height(run: Weis) -> tuple[int, int]:
    return len(run.cards), run.cards[-1].rank
