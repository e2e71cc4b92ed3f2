"""The order of an evening's players, from their points in each Passe."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from rooms.common.ranking import ranked
from rooms.scorebook.published import points_text


class NoPoints(Enum):
    SAT_OUT = "sat out"
    """Is credited the player's own mean."""
    MISSED = "missed"
    """Came later or had left, and is credited nothing."""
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
) -> list[EntrantStanding]:
    """Returns a row for each entrant, best first. Those who share a rank stay in the order given.

    `nothing` is the credit for a missed Passe. Each of the `teams` takes one rank, that of its better
    player: the two differ only where one missed deals whose points the other kept.
    """
    credits = {entrant: _credits(own, drop_worst, nothing) for entrant, own in outcomes.items()}
    merits = {entrant: _merit(own) for entrant, own in credits.items()}
    units = ([entrant] for entrant in outcomes) if teams is None else teams
    return [
        EntrantStanding(entrant, rank, merits[entrant][0], credits[entrant])
        for rank, unit in ranked(units, key=lambda unit: max(merits[entrant] for entrant in unit))
        for entrant in sorted(unit, key=merits.__getitem__, reverse=True)
    ]


def _credits(outcomes: Sequence[PasseOutcome], drop_worst: bool, nothing: Fraction) -> tuple[Credit, ...]:
    played = [one for one in outcomes if isinstance(one, Fraction)]
    instead = {
        NoPoints.SAT_OUT: sum(played, Fraction()) / len(played) if played else None,
        NoPoints.MISSED: nothing,
        NoPoints.AWAITED: None,
    }
    credits = [Credit(one, one if isinstance(one, Fraction) else instead[one]) for one in outcomes]
    known = [(one.points, index) for index, one in enumerate(credits) if one.points is not None]
    # A lone Passe stays, or everyone would stand at nought after the first.
    if drop_worst and len(known) > 1:
        _, worst = min(known)
        credits[worst] = credits[worst]._replace(dropped=True)
    return tuple(credits)


def _merit(credits: Sequence[Credit]) -> tuple[Fraction, list[Fraction]]:
    """Returns the sort key: the total, then the best single Passe, the second best, and so on."""
    total = sum((one.points for one in credits if one.points and not one.dropped), Fraction())
    return total, sorted((one.points or Fraction() for one in credits), reverse=True)
