"""A match: deal after deal until a player reaches the target, in the order Stöck, Wys, Stich."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.cards import BY_CODE, Cards
from engine.dealing import with_stock
from engine.game import Json, spellings
from engine.games.schieber.scoring import Outcome, Score, SheetLine, counted
from engine.games.schmaus.deal import Playing
from engine.games.schmaus.rules import HAND, ROB, SEATS, Rules, Setup
from engine.games.schmaus.view import SchmausView, deal_fields
from engine.play import view_fields
from engine.seats import round_from
from engine.setups import GameWithSetup


@dataclass(frozen=True, slots=True)
class Schmaus(GameWithSetup[Rules]):
    name: ClassVar[str] = "schmaus"
    setup_type: ClassVar[type[Setup]] = Setup
    view_type: ClassVar[type[SchmausView]] = SchmausView
    actions: ClassVar[dict[str, str]] = spellings(ROB, *BY_CODE)
    actions_in_words: ClassVar[str] = "a card or rob"

    setup: Setup
    phase: Playing | None = None
    sheet: tuple[SheetLine, ...] = ()
    """A line for each deal, the one in play included."""
    outcome: Outcome | None = None

    @property
    def sides(self) -> tuple[int, ...]:
        return round_from(0, SEATS)

    @property
    def score(self) -> Score:
        return self.sheet[-1].after if self.sheet else self.setup.start

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.outcome.winner,) if self.outcome else ()

    @property
    def to_act(self) -> int | None:
        return self.phase.to_act if self.phase and not self.outcome else None

    def legal(self) -> tuple[str, ...]:
        return self.phase.legal() if self.phase and self.to_act is not None else ()

    def view(self, seat: int | None) -> SchmausView:
        if (deal := self.phase) is None:
            return SchmausView(seat, None, (), rules=self.rules, score=self.score)
        return SchmausView(
            **view_fields(seat, self.to_act, deal),
            **deal_fields(deal, seat, self.outcome),
            rules=self.rules,
            score=self.score,
            winners=self.winners,
            sheet=self.sheet,
            outcome=self.outcome,
        )

    def share_out(self, shuffled: Cards) -> Json:
        return with_stock(shuffled, SEATS, HAND)

    def _deal(self, dealt: Json) -> Self:
        forehand = (self.phase.forehand + 1) % SEATS if self.phase else self.setup.chooser
        deal = Playing.read(dealt, forehand)
        return replace(
            self, phase=deal, sheet=(*self.sheet, SheetLine(deal.mode, 1, forehand, False, self.score))
        )

    def _act(self, seat: int, action: str) -> Self:
        assert self.phase is not None
        if action == ROB:
            return replace(self, phase=self.phase.rob())
        deal, target = self.phase.play(action), self.rules.target
        line, outcome = counted(self.sheet[-1], deal.additions(), (target, target))
        return replace(self, phase=deal, sheet=(*self.sheet[:-1], line), outcome=outcome)
