"""Compares a player's losses with Normal's, and with their own earlier ones, as far as the margins allow."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean
from typing import NamedTuple

from pydantic import BaseModel

from bots.puzzles import Theme
from bots.weaknesses.losses import DealLosses, Role

NORMALS_LOSSES = Path(__file__).with_name("normal.json")
ENOUGH_DEALS = 20
"""Losses are rare and large, so fewer deals give no margin to trust."""
FALSE_ALARMS = 0.05
"""The chance that luck alone makes any one of the themes look worse than Normal's."""
SURE = NormalDist().inv_cdf(1 - FALSE_ALARMS / len(Theme))
"""The standard errors by which two means must differ."""


class Sample(NamedTuple):
    """The points lost in a deal, over some deals."""

    deals: int
    mean: float
    deviation: float
    skewness: float

    @classmethod
    def of(cls, points: Sequence[float]) -> "Sample":
        """Sums the points up. There must be at least one."""
        mean = fmean(points)
        deviation = sqrt(fmean((one - mean) ** 2 for one in points))
        skewness = fmean(((one - mean) / deviation) ** 3 for one in points) if deviation else 0.0
        return cls(len(points), mean, deviation, skewness)

    def margin_over(self, deals: int) -> float:
        """Returns how far from this mean luck can take the mean of so many other deals of the same player.

        Most deals lose nothing and a few lose much, so the bound has Cornish and Fisher's term for skewness.
        """
        errors = SURE + max(self.skewness, 0) * (SURE**2 - 1) / (6 * sqrt(deals))
        return errors * self.deviation * sqrt(1 / deals + 1 / self.deals)


class Baseline(BaseModel):
    """Normal's losses, and how they were measured."""

    method: str
    review_version: int
    total: Sample
    themes: dict[Theme, Sample]
    roles: dict[Role, Sample]


@cache
def normals_losses() -> Baseline:
    return Baseline.model_validate_json(NORMALS_LOSSES.read_text(encoding="utf-8"))


def baseline_from(deals: Sequence[DealLosses], *, method: str, review_version: int) -> Baseline:
    return Baseline(
        method=method,
        review_version=review_version,
        total=Sample.of([deal.total for deal in deals]),
        themes={theme: Sample.of(_in_theme(deals, theme)) for theme in Theme},
        roles={role: Sample.of(_in_role(deals, role)) for role in Role},
    )


class Verdict(StrEnum):
    BETTER = "better"
    WORSE = "worse"


class Figure(NamedTuple):
    """The points that a player loses in a deal. A verdict is None where chance could explain the gap."""

    own: Sample
    normal: Sample
    against_normal: Verdict | None
    trend: Verdict | None
    """The newer half of the deals against the older."""

    @property
    def excess(self) -> float:
        return self.own.mean - self.normal.mean

    @property
    def margin(self) -> float:
        """The gap to Normal that chance could explain."""
        return self.normal.margin_over(self.own.deals)


class Profile(NamedTuple):
    total: Figure
    themes: dict[Theme, Figure]
    roles: dict[Role, Figure]
    """Only those that the player has had."""

    @property
    def weakest(self) -> Theme | None:
        """Of the themes that are surely worse than Normal's, the one that costs most beyond that."""
        return self._furthest(Verdict.WORSE)

    @property
    def strongest(self) -> Theme | None:
        return self._furthest(Verdict.BETTER)

    def _furthest(self, verdict: Verdict) -> Theme | None:
        themes = (theme for theme, figure in self.themes.items() if figure.against_normal is verdict)
        return max(themes, key=lambda theme: abs(self.themes[theme].excess), default=None)


def profile_of(deals: Sequence[DealLosses], normal: Baseline) -> Profile:
    """Returns the profile of a player's deals, given oldest first. There must be at least one."""
    return Profile(
        total=_figure([deal.total for deal in deals], normal.total),
        themes={theme: _figure(_in_theme(deals, theme), normal.themes[theme]) for theme in Theme},
        roles={role: _figure(lost, normal.roles[role]) for role in Role if (lost := _in_role(deals, role))},
    )


def _in_theme(deals: Sequence[DealLosses], theme: Theme) -> list[float]:
    return [deal.by_theme.get(theme, 0.0) for deal in deals]


def _in_role(deals: Sequence[DealLosses], role: Role) -> list[float]:
    return [deal.total for deal in deals if deal.role is role]


def _figure(points: Sequence[float], normal: Sample) -> Figure:
    own, half, against_normal, trend = Sample.of(points), len(points) // 2, None, None
    if own.deals >= ENOUGH_DEALS:
        against_normal = _verdict(own.mean - normal.mean, normal.margin_over(own.deals))
    if half >= ENOUGH_DEALS:
        # A run with hardly a loss has hardly a deviation, and would make any change look sure.
        error = max(own.deviation, normal.deviation) * sqrt(2 / half)
        trend = _verdict(fmean(points[-half:]) - fmean(points[:half]), SURE * error)
    return Figure(own, normal, against_normal, trend)


def _verdict(excess: float, margin: float) -> Verdict | None:
    if abs(excess) <= margin:
        return None
    return Verdict.WORSE if excess > 0 else Verdict.BETTER
