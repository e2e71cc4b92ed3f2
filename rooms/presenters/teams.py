"""Shared regions for games in which two teams score as in Schieber."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, TypeVar

from django.utils.translation import gettext as _

from engine.games.schieber.scoring import Source, Tally
from engine.games.schieber.view import TeamView
from rooms.common.regions import Region
from rooms.presenters import weis
from rooms.presenters.building_blocks import Cell, final_score, named, paragraph, words
from rooms.presenters.two_sides import TwoSidesRegions, blank_if_zero

ViewT = TypeVar("ViewT", bound=TeamView)


class TeamRegions(TwoSidesRegions[ViewT]):
    has_schneider: ClassVar[bool] = True

    @abstractmethod
    def target_of(self, team: int) -> int: ...

    def calls(self, seat: int) -> Iterator[Region]:
        return weis.calls(self.view, seat)

    def gains(self) -> Iterable[Sequence[int]]:
        return (line.gained for line in self.view.sheet)

    def finished_deals(self) -> Iterable[tuple[Cell, Sequence[Cell], Sequence[int]]]:
        lines = self.view.sheet[: self.deals_counted()]
        return ((named(line.call, line.multiplier), line.gained, line.after) for line in lines)

    def deals_counted(self) -> int:
        view = self.view
        return len(view.sheet) - (view.trick is not None and view.to_act is not None)

    def count_up_of(self, index: int) -> tuple[Region, ...]:
        line = self.view.sheet[index]
        labels = _("Stöck"), _("Weis"), _("Cards"), _("Last trick"), _("Match!"), _("Laid away"), _("Folded")
        parts = (
            (label, both if name == "cards" else blank_if_zero(both))
            for name, label, *both in zip(Tally._fields, labels, *line.tallies, strict=True)
        )
        return (self.breakdown(named(line.call), parts, line.gained, line.after, line.multiplier),)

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
        is_schneider = self.has_schneider and outcome.schneider
        schneider = _("Schneider: the losers are below half the target.") if is_schneider else ""
        how = paragraph((words(reached + " "), words(schneider, "strong")))
        return final_score(*self.labelled(view.sheet[-1].after)), how
