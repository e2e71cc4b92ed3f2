"""Schmaus's Weis, which are called anew in each of the first nine tricks."""

from collections.abc import Sequence

from engine.cards import Cards, Rank, Suit
from engine.modes import Mode
from engine.weis import FOUR_POINTS, Weis, fours_in, runs_in

FOURS = {rank: points for rank, points in FOUR_POINTS.items() if rank != Rank.NINE}
_SUIT_ORDER = (Suit.SCHELLEN, Suit.ROSEN, Suit.SCHILTEN, Suit.EICHELN)


def best_open_weis(hand: Cards, mode: Mode, scored: Sequence[Weis]) -> Weis | None:
    """Returns the Weis that this hand calls. `scored` are those that its player has scored in this deal."""
    fours = [four for four in fours_in(hand, FOURS) if four not in scored]
    runs = [run for run in runs_in(hand) if all(_goes_upwards(run, earlier) for earlier in scored)]
    # `max` keeps the first of equal runs.
    runs.sort(key=lambda run: _SUIT_ORDER.index(run.cards[0].suit))
    return max((*fours, *runs), key=lambda weis: weis.sort_key(mode), default=None)


def _goes_upwards(run: Weis, earlier: Weis) -> bool:
    if not earlier.is_run or set(run.cards).isdisjoint(earlier.cards):
        return True
    return (len(run.cards), run.cards[-1].rank) > (len(earlier.cards), earlier.cards[-1].rank)
