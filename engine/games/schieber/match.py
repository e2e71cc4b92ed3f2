"""A match: deal after deal until a team reaches the target, or a tournament's deals are played."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from engine.cards import BY_CODE, Cards
from engine.dealing import first_forehand, in_turn, read_hands
from engine.game import Game, Json, spellings
from engine.games.schieber.deal import Choosing, Playing
from engine.games.schieber.rules import CALLS, SCHIEBE, SEATS, TEAMS, Rules, Setup
from engine.games.schieber.scoring import Outcome, Score, SheetLine, counted
from engine.games.schieber.strokes import berg_reached, feats_on, strokes_for
from engine.games.schieber.view import SchieberView, view_of
from engine.seats import highest
from engine.setups import GameWithSetup


@dataclass(frozen=True, slots=True)
class Schieber(GameWithSetup[Rules]):
    name: ClassVar[str] = "schieber"
    setup_type: ClassVar[type[Setup]] = Setup
    view_type: ClassVar[type[SchieberView]] = SchieberView
    actions: ClassVar[dict[str, str]] = spellings(SCHIEBE, *CALLS, *BY_CODE)
    actions_in_words: ClassVar[str] = "a card, a mode or schiebe"

    setup: Setup
    phase: Choosing | Playing | None = None
    sheet: tuple[SheetLine, ...] = ()
    """A line for each deal whose mode is chosen, the one in play included."""
    outcome: Outcome | None = None
    """How the target was reached."""

    @property
    def full_rules(self) -> Json:
        return self.rules.stated()

    @property
    def sides(self) -> tuple[int, ...]:
        return TEAMS

    @property
    def score(self) -> Score:
        return self.sheet[-1].after if self.sheet else self.setup.start

    @property
    def winners(self) -> tuple[int, ...]:
        if 0 < self.rules.tournament == len(self.sheet) and self.to_act is None:
            return highest(self.score)
        return (self.outcome.winner,) if self.outcome else ()

    @property
    def to_act(self) -> int | None:
        return self.phase.to_act if self.phase and not self.outcome else None

    def legal(self) -> tuple[str, ...]:
        return self.phase.legal() if self.phase and self.to_act is not None else ()

    def view(self, seat: int | None) -> SchieberView:
        return view_of(self.setup, self.phase, self.sheet, self.outcome, self.winners, seat=seat)

    def share_out(self, shuffled: Cards) -> Json:
        return in_turn(shuffled, SEATS)

    def verdict(self) -> dict[str, Any]:
        strokes = strokes_for(feats_on(self.sheet, self.winners, self.outcome))
        return Game.verdict(self) | ({"striche": list(strokes)} if self.rules.striche else {})

    def _who_won(self) -> Json:
        if self.rules.tournament:
            return Game._who_won(self)
        return {"winner": self.outcome.winner if self.outcome else None}

    def _deal(self, dealt: Json) -> Self:
        hands = read_hands(dealt, SEATS)
        chooser = (
            (self.phase.chooser + 1) % SEATS if self.phase else first_forehand(hands, self.setup.chooser)
        )
        return replace(self, phase=Choosing(hands, chooser, self.rules))

    def _act(self, seat: int, action: str) -> Self:
        if isinstance(self.phase, Playing):
            return self._count(self.phase.play(action))
        assert self.phase is not None
        phase = self.phase.choose(action)
        if isinstance(phase, Choosing):
            return replace(self, phase=phase)
        call = phase.call
        multiplier = self.rules.multiplier(*call)
        line = SheetLine(call.mode, multiplier, phase.chooser, phase.pushed, self.score, turning=call.turning)
        return replace(self, phase=phase, sheet=(*self.sheet, line))

    def _count(self, deal: Playing) -> Self:
        if deal.trick.cards:
            return type(self)(self.setup, deal, self.sheet)
        targets = self.rules.targets
        line, outcome = counted(self.sheet[-1], deal.additions(), targets)
        if self.rules.striche:
            berg = berg_reached(self.sheet[-1], deal.additions(), targets[0]) if targets else None
            line = replace(line, berg_by=line.berg_by if berg is None else berg, match_by=deal.match_by)
        return type(self)(self.setup, deal, (*self.sheet[:-1], line), outcome)
