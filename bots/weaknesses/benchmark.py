"""Measures how often a profile names a weakness that was planted in a computer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from bots.puzzles import Theme
from bots.weaknesses.losses import DealLosses, add_up, losses_in
from bots.weaknesses.pools import PooledDeal
from bots.weaknesses.profile import profile_of

CAREERS, DEALS_OF_A_CAREER = 1000, 100


def losses_of(pool: Sequence[PooledDeal], weakness: Theme | None) -> list[DealLosses]:
    """Returns the losses of the pool's player with that weakness, in the deals that gave them a choice."""
    return [
        add_up(list(losses_in(deal.moments(), deal.actions, deal.decisions)))
        for deal in pool
        if deal.weakness is weakness and deal.decisions
    ]


def themes_named(pool: Sequence[PooledDeal], seed: int) -> Iterator[str]:
    """Draws careers from each player's deals, with replacement, and reports the weakest themes named."""
    rng = Random(seed)
    for weakness in (*Theme, None):
        deals = losses_of(pool, weakness)
        careers = [profile_of(rng.choices(deals, k=DEALS_OF_A_CAREER)) for _ in range(CAREERS)]
        named = Counter(career.weakest for career in careers)
        if weakness is None:
            yield (
                f"plain Normal: a weakness is named in {1 - named[None] / CAREERS:.0%} of careers, "
                f"a strength in {fmean(bool(one.strongest) for one in careers):.0%}, "
                f"and a trend of the total in {fmean(bool(one.total.trend) for one in careers):.0%}"
            )
        else:
            yield (
                f"{weakness}: named in {named[weakness] / CAREERS:.0%} of careers, "
                f"another theme in {(CAREERS - named[weakness] - named[None]) / CAREERS:.0%}; "
                f"it costs {profile_of(deals).themes[weakness].excess:.1f} points a deal"
            )
