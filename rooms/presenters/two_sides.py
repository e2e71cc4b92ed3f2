"""Shared regions for games in which two sides race to a target on a chalk slate."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

from django.utils.translation import gettext as _

from engine.games.schieber.rules import team_of
from rooms.common.regions import Region, region
from rooms.presenters.building_blocks import Cell, deal_link, figures, paragraph, scores
from rooms.presenters.regions import GameRegions, ViewT
from rooms.presenters.slate import chalked

T = TypeVar("T")


class TwoSidesRegions(GameRegions[ViewT]):
    @abstractmethod
    def aim(self) -> str:
        """Returns the caption under the slate, such as "to 1000"."""

    @abstractmethod
    def gains(self) -> Iterable[Sequence[int]]:
        """Returns what the two sides gained in each deal that is on the slate."""

    @abstractmethod
    def finished_deals(self) -> Iterable[tuple[Cell, Sequence[Cell], Sequence[int]]]:
        """Returns the sheet's rows: each finished deal's name, a cell for each side, and the score after."""

    def our_team(self) -> int:
        return team_of(self.me)

    def team_names(self) -> tuple[str, str]:
        """Returns both sides' names, the viewer's first."""
        return self.we_and_they()

    def strokes_of(self, team: int) -> int:
        return 0

    def ours_first(self, pair: Sequence[T]) -> tuple[T, T]:
        ours = self.our_team()
        return pair[ours], pair[1 - ours]

    def labelled(self, score: Sequence[int]) -> list[tuple[str, int]]:
        """Returns each side's name and points, the viewer's side first."""
        return list(zip(self.team_names(), self.ours_first(score), strict=True))

    def score(self) -> Region:
        ours, theirs = self.labelled(self.view.score)
        return scores(ours, theirs, self.aim())

    def slate(self) -> Region:
        deals = list(self.gains())
        sides = tuple(
            region("presenters/scores#slate_side").filled(
                name=name, **chalked((deal[team] for deal in deals), self.strokes_of(team))
            )
            for name, team in zip(self.team_names(), self.ours_first((0, 1)), strict=True)
        )
        return region("presenters/scores#slate").filled(sides=sides, aim=self.aim())

    def sheet(self) -> Cell:
        return self.deal_by_deal()

    def deal_by_deal(self) -> Region:
        rows = [
            (deal_link(index, name), *self.ours_first(cells), "{} : {}".format(*self.ours_first(after)))
            for index, (name, cells, after) in enumerate(self.finished_deals())
        ]
        if not rows:
            return paragraph(_("No deal has been counted yet."))
        return figures((_("Deal"), *self.team_names(), _("Total")), rows)

    def breakdown(
        self,
        name: Cell,
        parts: Iterable[tuple[str, Sequence[Cell]]],
        gained: Sequence[int],
        after: Sequence[int],
        multiplier: int = 1,
    ) -> Region:
        """Returns a deal's table of points, with a row for each part in which a side has any."""
        turn = self.ours_first
        rows = ((label, *turn(cells)) for label, cells in parts if any(cells))
        this_deal = _("This deal") + (f" ×{multiplier}" if multiplier > 1 else "")
        foot = (this_deal, *turn(gained)), (_("Total"), *turn(after))
        return figures((name, *self.team_names()), rows, foot)


def blank_if_zero(points: Iterable[int]) -> list[Cell]:
    return [one or "" for one in points]
