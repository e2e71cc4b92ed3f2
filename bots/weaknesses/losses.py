"""Turns a deal's stored review into the points that each decision lost, with its theme."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, cast

from bots.puzzles import Theme
from bots.puzzles.themes import is_at_the_finish, theme_of_decision
from bots.schieber.choosing import usual_multiplier
from bots.schieber.memory import declarer_of
from engine.game import Game
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import partner_of

MOST_FOR_A_DECISION = 40
"""One slip counts no more than this, so that it cannot pass for a habit."""


class Role(StrEnum):
    CHOOSER = "chooser"
    """The seat that named the mode. Whoever said schiebe is its partner."""
    PARTNER = "partner"
    DEFENDER = "defender"


class DecisionLoss(NamedTuple):
    step: int
    seat: int
    role: Role
    theme: Theme | None
    points: float
    """Of lead, before the multiplier."""


class DealLosses(NamedTuple):
    """What one player lost in one deal."""

    role: Role
    by_theme: dict[Theme | None, float]

    @property
    def total(self) -> float:
        return sum(self.by_theme.values())


def losses_in(
    moments: Sequence[Game], actions: Sequence[str], stored: Iterable[dict[str, Any]]
) -> Iterator[DecisionLoss]:
    """Yields each reviewed decision's loss. `moments` is the game before each action, and after the last."""
    declarer = declarer_of(cast(SchieberView, moments[-1].view(None)))
    roles = {declarer: Role.CHOOSER, partner_of(declarer): Role.PARTNER}
    for decision in stored:
        step, best, options = decision["step"], decision["best"], decision["options"]
        seat, made = moments[step].to_act, actions[step]
        assert seat is not None
        theme, points = None, 0.0
        if (loss := options[best][0] - options[made][0]) > 0:
            view = cast(SchieberView, moments[step].view(seat))
            # At the finish points may be given up for the win. Only a mark says that they were not.
            if decision["mistake"] or not is_at_the_finish(view):
                multiplier = view.rules.multiplier(*view.call) if view.call else usual_multiplier(view.rules)
                theme, points = theme_of_decision(view, made, best), round(loss / multiplier, 1)
        yield DecisionLoss(step, seat, roles.get(seat, Role.DEFENDER), theme, points)


def add_up(losses: Sequence[DecisionLoss]) -> DealLosses:
    """Adds up one seat's losses in a deal. There must be at least one decision."""
    by_theme: dict[Theme | None, float] = {}
    for loss in losses:
        by_theme[loss.theme] = by_theme.get(loss.theme, 0.0) + min(loss.points, MOST_FOR_A_DECISION)
    return DealLosses(losses[0].role, by_theme)
