"""What the rounds of simulation have found about a position so far. Nothing here loads numba."""

from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from typing import NamedTuple, Self

from pydantic import BaseModel

from bots.schieber.choosing import usual_multiplier
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import CALLS

APPRAISAL_VERSION = 2
"""Increase this whenever the simulation changes, so that stored answers are made again."""
MOST_ERROR = 1.9
"""Points before the multiplier. It is under the promised 2, since the error is itself an estimate."""
MOST_ROUNDS = 40
SURE = 2.0
"""The standard errors by which an option must trail, or it is too close to call."""
NEGLIGIBLE, COSTLY = 1.0, 12.0
"""Points before the multiplier: a gap that does not matter, and one that the review would mark."""
POINTS_PER_WIN = 200.0
"""Near the finish, what the whole chance of winning counts as, in points before the multiplier."""
POINTS_AT_THE_FINISH = 0.1
"""What a point then still counts, which ranks the options of a match that is as good as decided."""


class Figures(BaseModel):
    """Each option's mean, and the covariances of those means, as sums over the rounds."""

    means: list[float]
    covariances: list[list[float]]

    def plus(self, other: Self) -> Self:
        return type(self)(
            means=_added(self.means, other.means),
            covariances=list(map(_added, self.covariances, other.covariances)),
        )


def _added(first: Sequence[float], second: Sequence[float]) -> list[float]:
    return [one + other for one, other in zip(first, second, strict=True)]


class Appraisal(BaseModel):
    """Sums over independent rounds. Options are in the order of the view's legal actions."""

    rounds: list[int]
    """In how many rounds each option was played out. It adds nothing to the sums in the others."""
    points: Figures
    """The team's lead from the whole deal, on the slate."""
    wins: Figures | None = None
    """Near the finish, the chance of winning the match."""
    habit_costs: list[float]
    holders: dict[str, list[float]]
    """For each card that is still out, the chance that seats 1 to 3 hold it."""

    def plus(self, other: Self) -> Self:
        return type(self)(
            rounds=[one + more for one, more in zip(self.rounds, other.rounds, strict=True)],
            points=self.points.plus(other.points),
            wins=self.wins.plus(other.wins) if self.wins and other.wins else None,
            habit_costs=self.habit_costs,
            holders={code: _added(chances, other.holders[code]) for code, chances in self.holders.items()},
        )

    def mean(self, figures: Figures, at: int) -> float:
        return figures.means[at] / self.rounds[at]

    def error(self, at: int) -> float:
        """Returns the standard error of an option's points."""
        return sqrt(self.points.covariances[at][at]) / self.rounds[at]

    def gap_error(self, figures: Figures, first: int, second: int) -> float:
        """Returns the standard error of the difference between two options."""

        def covariance(one: int, other: int) -> float:
            return figures.covariances[one][other] / (self.rounds[one] * self.rounds[other])

        variance = covariance(first, first) + covariance(second, second) - 2 * covariance(first, second)
        return sqrt(max(variance, 0))

    def unsettled(self, view: SchieberView) -> list[int]:
        """Returns the options that need another round; none once the appraisal is final."""
        options = range(len(view.legal))
        vague = [at for at in options if self.error(at) > MOST_ERROR * multiplier_of(view, view.legal[at])]
        if not vague or max(self.rounds) >= MOST_ROUNDS:
            return []
        # Cards differ little, which shows only on the same guesses.
        return list(options) if view.trick else vague

    def chances(self) -> dict[str, list[float]]:
        return {code: [one / max(self.rounds) for one in sums] for code, sums in self.holders.items()}


def multiplier_of(view: SchieberView, action: str = "") -> float:
    """Returns the multiplier after this action. For schiebe it is the mean one."""
    call = view.call or CALLS.get(action)
    return view.rules.multiplier(*call) if call else usual_multiplier(view.rules)


class Grade(StrEnum):
    BEST = "best"
    CLOSE = "close"
    AGAINST_A_HABIT = "habit"
    """It does as well in the simulations, but not by enough to break a habit that a partner relies on."""
    WORSE = "worse"
    COSTLY = "costly"


class RankedOption(NamedTuple):
    action: str
    worth: float
    error: float
    win_chance: float | None
    grade: Grade


def ranked(view: SchieberView, appraisal: Appraisal) -> list[RankedOption]:
    """Returns the options, with the one to advise first and the others by their merit."""
    multiplier, costs = multiplier_of(view), appraisal.habit_costs
    per_win = POINTS_PER_WIN * multiplier

    def merit(at: int) -> float:
        points = appraisal.mean(appraisal.points, at)
        if appraisal.wins:
            return POINTS_AT_THE_FINISH * points + per_win * appraisal.mean(appraisal.wins, at)
        return points

    best = max(range(len(view.legal)), key=lambda at: merit(at) - costs[at] * multiplier)

    def grade(at: int) -> Grade:
        behind = merit(best) - merit(at)
        error = appraisal.gap_error(appraisal.points, best, at)
        if appraisal.wins:
            error = POINTS_AT_THE_FINISH * error + per_win * appraisal.gap_error(appraisal.wins, best, at)
        if at == best:
            return Grade.BEST
        if behind <= max(SURE * error, NEGLIGIBLE * multiplier):
            return Grade.AGAINST_A_HABIT if costs[at] > costs[best] else Grade.CLOSE
        return Grade.COSTLY if behind > COSTLY * multiplier else Grade.WORSE

    return [
        RankedOption(
            view.legal[at],
            appraisal.mean(appraisal.points, at),
            appraisal.error(at),
            min(max(appraisal.mean(appraisal.wins, at), 0), 1) if appraisal.wins else None,
            grade(at),
        )
        for at in sorted(range(len(view.legal)), key=lambda at: (at != best, -merit(at)))
    ]
