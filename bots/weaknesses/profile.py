"""Compares a player's losses with Normal's, and with their own earlier ones, as far as the margins allow.

Normal's are those that it would have made in the same positions, so the luck of the cards cancels.
"""

from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from statistics import NormalDist, fmean, pstdev
from typing import NamedTuple

from bots.puzzles import Theme
from bots.weaknesses.losses import DealLosses, Role

ENOUGH_DEALS = 20
"""Losses are rare and large, so fewer deals give no margin to trust."""
FALSE_ALARMS = 0.05
"""The chance that luck alone makes any one of the themes look worse than Normal's."""
SURE = NormalDist().inv_cdf(1 - FALSE_ALARMS / len(Theme))
"""The standard errors by which two means must differ."""
LEAST_MARGIN = 0.5
"""A smaller gap, in points a deal, is not worth a word."""


class Verdict(StrEnum):
    BETTER = "better"
    WORSE = "worse"


class Figure(NamedTuple):
    """The points that a player loses in a deal. A verdict is None where chance could explain the gap."""

    deals: int
    own: float
    normal: float
    margin: float
    """The gap to Normal that chance could explain."""
    against_normal: Verdict | None
    trend: Verdict | None
    """The newer half of the deals against the older."""

    @property
    def excess(self) -> float:
        return self.own - self.normal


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


def profile_of(deals: Sequence[DealLosses]) -> Profile:
    """Returns the profile of a player's deals, given oldest first. There must be at least one."""
    by_role = {role: [deal for deal in deals if deal.role is role] for role in Role}
    return Profile(
        total=_total(deals),
        themes={theme: _in_theme(deals, theme) for theme in Theme},
        roles={role: _total(own) for role, own in by_role.items() if own},
    )


def _total(deals: Sequence[DealLosses]) -> Figure:
    own = [sum(deal.by_theme.values()) for deal in deals]
    return _figure(own, [sum(deal.normals.values()) for deal in deals])


def _in_theme(deals: Sequence[DealLosses], theme: Theme) -> Figure:
    own = [deal.by_theme.get(theme, 0.0) for deal in deals]
    return _figure(own, [deal.normals.get(theme, 0.0) for deal in deals])


def _figure(own: Sequence[float], normals: Sequence[float]) -> Figure:
    deals, half, against_normal, trend = len(own), len(own) // 2, None, None
    gaps = [mine - its for mine, its in zip(own, normals, strict=True)]
    margin = max(SURE * pstdev(gaps) / sqrt(deals), LEAST_MARGIN)
    if deals >= ENOUGH_DEALS:
        against_normal = _verdict(fmean(own) - fmean(normals), margin)
    if half >= ENOUGH_DEALS:
        change_margin = max(SURE * pstdev(own) * sqrt(2 / half), LEAST_MARGIN)
        trend = _verdict(fmean(own[-half:]) - fmean(own[:half]), change_margin)
    return Figure(deals, fmean(own), fmean(normals), margin, against_normal, trend)


def _verdict(excess: float, margin: float) -> Verdict | None:
    if abs(excess) <= margin:
        return None
    return Verdict.WORSE if excess > 0 else Verdict.BETTER
