"""Shared regions for games in which two teams score as in Schieber."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import TypeVar

from django.utils.translation import gettext as _

from engine.games.schieber.scoring import Source, Tally
from engine.games.schieber.view import TeamView
from rooms.common.regions import Region, region
from rooms.presenters import weis
from rooms.presenters.building_blocks import Cell, deal_link, figures, final_score, named, paragraph, words
from rooms.presenters.regions import GameRegions
from rooms.presenters.slate import chalked

ViewT = TypeVar("ViewT", bound=TeamView)
T = TypeVar("T")


class TeamRegions(GameRegions[ViewT]):
    @abstractmethod
    def our_team(self) -> int: ...

    @abstractmethod
    def team_names(self) -> tuple[str, str]:
        """Returns both teams' names, the viewer's first."""

    @abstractmethod
    def aim(self) -> str:
        """Returns the caption under the slate, such as "to 1000"."""

    @abstractmethod
    def target_of(self, team: int) -> int: ...

    def strokes_of(self, team: int) -> int:
        return 0

    def ours_first(self, pair: Sequence[T]) -> tuple[T, T]:
        ours = self.our_team()
        return pair[ours], pair[1 - ours]

    def labelled(self, score: Sequence[int]) -> list[tuple[str, int]]:
        """Returns each team's name and points, the viewer's team first."""
        return list(zip(self.team_names(), self.ours_first(score), strict=True))

    def calls(self, seat: int) -> Iterator[Region]:
        return weis.calls(self.view, seat)

    def slate(self) -> Region:
        deals = [line.gained for line in self.view.sheet]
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
        view, turn = self.view, self.ours_first
        lines = view.sheet[: self.deals_counted()]
        if not lines:
            return paragraph(_("No deal has been counted yet."))
        rows = (
            (
                deal_link(index, named(line.call, line.multiplier)),
                *turn(line.gained),
                "{} : {}".format(*turn(line.after)),
            )
            for index, line in enumerate(lines)
        )
        return figures((_("Deal"), *self.team_names(), _("Total")), rows)

    def deals_counted(self) -> int:
        view = self.view
        return len(view.sheet) - (view.trick is not None and view.to_act is not None)

    def count_up_of(self, index: int) -> tuple[Region, ...]:
        line, turn = self.view.sheet[index], self.ours_first
        labels = (
            Tally._fields,
            (_("Stöck"), _("Weis"), _("Cards"), _("Last trick"), _("Match!"), _("Laid away"), _("Folded")),
        )
        rows: list[tuple[Cell, ...]] = [
            (label, *(points if name == "cards" else points or "" for points in both))
            for name, label, *both in zip(*labels, *turn(line.tallies), strict=True)
            if any(both)
        ]
        this_deal = _("This deal") + (f" ×{line.multiplier}" if line.multiplier > 1 else "")
        foot = (this_deal, *turn(line.gained)), (_("Total"), *turn(line.after))
        return (figures((named(line.call), *self.team_names()), rows, foot),)

    def result(self) -> tuple[Region, ...]:
        view, outcome = self.view, self.view.outcome
        assert outcome is not None
        reached = {
            Source.STOECK: _("Stöck reached %(target)s: it counts before Weis and trick."),
            Source.WEIS: _("Weis reached %(target)s: it counts before the trick."),
            Source.TRICK: _("Trick %(tricks)s of the last deal reached %(target)s."),
            Source.LAID_AWAY: _("The cards laid away reached %(target)s."),
            Source.FOLD: _("The King folded, which took the Bauern to %(target)s."),
        }[outcome.decided_by] % {"target": self.target_of(outcome.winner), "tricks": len(view.taken)}
        schneider = _("Schneider: the losers are below half the target.") if outcome.schneider else ""
        how = paragraph((words(reached + " "), words(schneider, "strong")))
        return final_score(*self.labelled(view.sheet[-1].after)), how
