"""Turns a deal's stored review into the points that each decision lost, and that Normal's would have."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple, cast

from bots.puzzles import Theme
from bots.puzzles.themes import theme_of_decision
from bots.schieber import normal
from bots.schieber.choosing import usual_multiplier
from bots.schieber.memory import declarer_of
from engine.game import Game
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import partner_of

MOST_FOR_A_DECISION = 15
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
    normals: float
    """What Normal would have lost in the same position."""


ByTheme = dict[Theme | None, float]


class DealLosses(NamedTuple):
    """What one player lost in one deal, and what Normal would have lost at the same decisions."""

    role: Role
    by_theme: ByTheme
    normals: ByTheme


def losses_in(
    moments: Sequence[Game], actions: Sequence[str], stored: Iterable[dict[str, Any]]
) -> Iterator[DecisionLoss]:
    """Yields each reviewed decision's loss. `moments` is the game before each action, and after the last."""
    declarer = declarer_of(cast(SchieberView, moments[-1].view(None)))
    roles = {declarer: Role.CHOOSER, partner_of(declarer): Role.PARTNER}
    for decision in stored:
        step = decision["step"]
        seat, made = moments[step].to_act, actions[step]
        assert seat is not None
        view = cast(SchieberView, moments[step].view(seat))
        best, options, usual = decision["best"], decision["options"], normal.play(view, Random(step))
        multiplier = view.rules.multiplier(*view.call) if view.call else usual_multiplier(view.rules)
        lost = {one: max(options[best][0] - options[one][0], 0) / multiplier for one in (made, usual)}
        # One theme for both, or a difference between them would show as a weakness and a strength.
        themes = (theme_of_decision(view, one, best) for one, points in lost.items() if points)
        theme, role = next(filter(None, themes), None), roles.get(seat, Role.DEFENDER)
        yield DecisionLoss(step, seat, role, theme, round(lost[made], 1), round(lost[usual], 1))


def add_up(losses: Sequence[DecisionLoss]) -> DealLosses:
    """Adds up one seat's losses in a deal. There must be at least one decision."""
    deal = DealLosses(losses[0].role, {}, {})
    for loss in losses:
        for by_theme, points in ((deal.by_theme, loss.points), (deal.normals, loss.normals)):
            by_theme[loss.theme] = by_theme.get(loss.theme, 0.0) + min(points, MOST_FOR_A_DECISION)
    return deal
