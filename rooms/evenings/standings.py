"""The order of an evening's players, from their points in each Passe."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from rooms.common.ranking import ranked
from rooms.scorebook.published import points_text


class NoPoints(Enum):
    SAT_OUT = "sat out"
    """Is credited the player's own mean, or the evening's fixed credit."""
    MISSED = "missed"
    """Came later or had left, and is credited nothing, or the Passe's worst total where the lowest wins."""
    AWAITED = "awaited"
    """The table has no result yet."""


PasseOutcome = Fraction | NoPoints


class Credit(NamedTuple):
    outcome: PasseOutcome
    points: Fraction | None
    """None while it is not known."""
    dropped: bool = False

    @property
    def missed(self) -> bool:
        return self.outcome is NoPoints.MISSED

    @property
    def text(self) -> str:
        return "" if self.points is None else points_text(self.points)


class EntrantStanding(NamedTuple):
    entrant: int
    rank: int
    total: Fraction
    credits: tuple[Credit, ...]


def standings(
    outcomes: Mapping[int, Sequence[PasseOutcome]],
    *,
    drop_worst: bool,
    nothing: Fraction = Fraction(),
    teams: Iterable[Sequence[int]] | None = None,
    lowest_wins: bool = False,
    sit_out_credit: int | None = None,
    adjustments: Mapping[int, int] | None = None,
) -> list[EntrantStanding]:
    """Returns a row for each entrant, best first. Those who share a rank stay in the order given.

    `nothing` is the credit for a missed Passe. Each of the `teams` takes one rank, that of its better
    player: the two differ only where one missed deals whose points the other kept. `adjustments` are added
    to the totals.
    """
    sign = -1 if lowest_wins else 1
    # Where the lowest total wins, staying away would otherwise be the best play.
    missed = [
        max(_played(passe), default=nothing) if lowest_wins else nothing
        for passe in zip_longest(*outcomes.values(), fillvalue=NoPoints.AWAITED)
    ]
    credits, totals, merits = {}, {}, {}
    for entrant, own in outcomes.items():
        credited = _credits(own, missed, sit_out_credit, lowest_wins)
        credits[entrant] = _without_worst(credited, sign) if drop_worst else tuple(credited)
        counted = [one.points for one in credits[entrant] if one.points is not None and not one.dropped]
        totals[entrant] = sum(counted, Fraction((adjustments or {}).get(entrant, 0)))
        # A result that is still awaited must not look like a perfect one.
        known = sum(one.points is not None for one in credited) if lowest_wins else 0
        best_passen = sorted((sign * (one.points or Fraction()) for one in credited), reverse=True)
        merits[entrant] = (known, sign * totals[entrant], best_passen)
    units = ([entrant] for entrant in outcomes) if teams is None else teams
    return [
        EntrantStanding(entrant, rank, totals[entrant], credits[entrant])
        for rank, unit in ranked(units, key=lambda unit: max(merits[entrant] for entrant in unit))
        for entrant in sorted(unit, key=merits.__getitem__, reverse=True)
    ]


def _played(outcomes: Iterable[PasseOutcome]) -> list[Fraction]:
    return [one for one in outcomes if isinstance(one, Fraction)]


def _credits(
    outcomes: Sequence[PasseOutcome],
    missed: Sequence[Fraction],
    sit_out_credit: int | None,
    lowest_wins: bool,
) -> list[Credit]:
    played = _played(outcomes)

    def points(passe: int, outcome: PasseOutcome) -> Fraction | None:
        if isinstance(outcome, Fraction):
            return outcome
        if outcome is not NoPoints.SAT_OUT:
            return missed[passe] if outcome is NoPoints.MISSED else None
        if sit_out_credit is not None:
            return Fraction(sit_out_credit)
        if played:
            return sum(played, Fraction()) / len(played)
        return missed[passe] if lowest_wins else None

    return [Credit(outcome, points(passe, outcome)) for passe, outcome in enumerate(outcomes)]


def _without_worst(credits: list[Credit], sign: int) -> tuple[Credit, ...]:
    known = [(sign * one.points, index) for index, one in enumerate(credits) if one.points is not None]
    # A lone Passe stays, or everyone would stand at nought after the first.
    worst = min(known)[1] if len(known) > 1 else None
    return tuple(one._replace(dropped=index == worst) for index, one in enumerate(credits))
