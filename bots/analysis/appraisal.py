"""What the rounds of simulation have found about a position so far. Nothing here loads numba."""

from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from typing import NamedTuple, Self

from pydantic import BaseModel

from bots.schieber.choosing import usual_multiplier
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import CALLS

APPRAISAL_VERSION = 1
"""Increase this whenever the simulation changes, so that stored answers are made again."""
MOST_ERROR = 1.8
"""Points before the multiplier. It is under the promised 2, since the error is itself an estimate."""
MOST_ROUNDS = 40
SURE = 2.0
"""The standard errors by which an option must trail, or it is too close to call."""
NEGLIGIBLE, COSTLY = 1.0, 12.0
"""Points before the multiplier: a gap that does not matter, and one that the review would mark."""
POINTS_PER_WIN = 200.0
"""Near the finish, what the whole chance of winning counts as, in points before the multiplier."""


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

    rounds: int = 1
    points: Figures
    """The team's lead from the whole deal, on the slate."""
    wins: Figures | None = None
    """Near the finish, the chance of winning the match."""
    habit_costs: list[float]
    holders: dict[str, list[float]]
    """For each card that is still out, the chance that seats 1 to 3 hold it."""

    def plus(self, other: Self) -> Self:
        return type(self)(
            rounds=self.rounds + other.rounds,
            points=self.points.plus(other.points),
            wins=self.wins.plus(other.wins) if self.wins and other.wins else None,
            habit_costs=self.habit_costs,
            holders={code: _added(chances, other.holders[code]) for code, chances in self.holders.items()},
        )

    def mean(self, figures: Figures, at: int) -> float:
        return figures.means[at] / self.rounds

    def error(self, at: int) -> float:
        """Returns the standard error of an option's points."""
        return sqrt(self.points.covariances[at][at]) / self.rounds

    def gap(self, figures: Figures, first: int, second: int) -> tuple[float, float]:
        """Returns how far one option is ahead of another on the same guesses, and the standard error."""
        both = figures.covariances
        variance = both[first][first] + both[second][second] - 2 * both[first][second]
        return self.mean(figures, first) - self.mean(figures, second), sqrt(max(variance, 0)) / self.rounds

    def is_final(self, view: SchieberView) -> bool:
        errors = (self.error(at) / multiplier_of(view, action) for at, action in enumerate(view.legal))
        return self.rounds >= MOST_ROUNDS or max(errors) <= MOST_ERROR

    def chances(self) -> dict[str, list[float]]:
        return {code: [one / self.rounds for one in sums] for code, sums in self.holders.items()}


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
        # Points still rank the options of a match that is as good as decided.
        return points / 10 + per_win * appraisal.mean(appraisal.wins, at) if appraisal.wins else points

    best = max(range(len(view.legal)), key=lambda at: merit(at) - costs[at] * multiplier)

    def grade(at: int) -> Grade:
        behind = merit(best) - merit(at)
        error = appraisal.gap(appraisal.points, best, at)[1]
        if appraisal.wins:
            error = error / 10 + per_win * appraisal.gap(appraisal.wins, best, at)[1]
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
            appraisal.mean(appraisal.wins, at) if appraisal.wins else None,
            grade(at),
        )
        for at in sorted(range(len(view.legal)), key=lambda at: (at != best, -merit(at)))
    ]
