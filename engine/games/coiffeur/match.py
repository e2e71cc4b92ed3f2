"""A match: a row is chosen, the cards are played as in Schieber, and the choosing team scores."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.cards import BY_CODE, Cards
from engine.dealing import first_forehand, in_turn, read_hands
from engine.errors import Illegal, Reason
from engine.game import Json, spellings
from engine.games import schieber
from engine.games.coiffeur.board import PASS, Row, Rules, choices_on
from engine.games.schieber.deal import Playing
from engine.games.schieber.rules import SEATS, TEAMS, team_of
from engine.options import Points, SeatOfFour
from engine.play import TrickView, view_fields
from engine.seats import highest, round_from
from engine.setups import GameWithSetup, MatchSetup
from engine.turning import Call

_NO_WEIS = schieber.Rules(weis=False)


class Setup(MatchSetup[Rules]):
    start: tuple[Points, Points] = (0, 0)
    chooser: SeatOfFour | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """A row that a team has played, or is playing."""

    seat: int
    factor: int
    call: Call
    points: int = 0

    @property
    def team(self) -> int:
        return team_of(self.seat)

    @property
    def gained(self) -> int:
        return self.points * self.factor


def open_rows(rules: Rules, sheet: tuple[Entry, ...], team: int) -> tuple[Row, ...]:
    played = {entry.factor for entry in sheet if entry.team == team}
    return tuple(row for row in rules.board if row.factor not in played)


@dataclass(frozen=True, slots=True)
class Choosing:
    hands: tuple[Cards, ...]
    asked: tuple[int, ...]
    """From forehand, the seats whose team has a row left."""
    offers: tuple[tuple[str, ...], ...]
    """Each team's open choices."""
    passes: int = 0

    @property
    def to_act(self) -> int:
        return self.asked[self.passes % len(self.asked)]

    def legal(self) -> tuple[str, ...]:
        offers = self.offers[team_of(self.to_act)]
        return (*offers, PASS) if self.passes < len(self.asked) else offers


@dataclass(frozen=True, slots=True, kw_only=True)
class CoiffeurView(TrickView):
    rules: Rules
    sheet: tuple[Entry, ...] = ()
    """The finished deals."""
    entry: Entry | None = None
    """This deal's row, with the choosing team's points so far."""
    forehand: int | None = None
    passed: tuple[int, ...] = ()

    @property
    def call(self) -> Call | None:
        return self.entry.call if self.entry else None

    def open_rows(self, team: int) -> tuple[Row, ...]:
        return open_rows(self.rules, self.sheet, team)


@dataclass(frozen=True, slots=True)
class Coiffeur(GameWithSetup[Rules]):
    name: ClassVar[str] = "coiffeur"
    setup_type: ClassVar[type[Setup]] = Setup
    view_type: ClassVar[type[CoiffeurView]] = CoiffeurView
    actions: ClassVar[dict[str, str]] = spellings(PASS, *choices_on(8), *choices_on(10), *BY_CODE)
    actions_in_words: ClassVar[str] = "a card, a row or pass"

    setup: Setup
    phase: Choosing | Playing | None = None
    forehand: int | None = None
    passed: tuple[int, ...] = ()
    entry: Entry | None = None
    sheet: tuple[Entry, ...] = ()

    @property
    def sides(self) -> tuple[int, ...]:
        return TEAMS

    @property
    def score(self) -> tuple[int, ...]:
        return tuple(
            start + sum(entry.gained for entry in self.sheet if entry.team == team)
            for team, start in enumerate(self.setup.start)
        )

    @property
    def winners(self) -> tuple[int, ...]:
        return highest(self.score) if len(self.sheet) == 2 * self.rules.rows else ()

    @property
    def to_act(self) -> int | None:
        return self.phase.to_act if self.phase else None

    def legal(self) -> tuple[str, ...]:
        return self.phase.legal() if self.phase else ()

    def view(self, seat: int | None) -> CoiffeurView:
        if self.phase is None:
            return CoiffeurView(seat, None, (), rules=self.rules, score=self.score)
        return CoiffeurView(
            **view_fields(seat, self.to_act, self.phase),
            rules=self.rules,
            score=self.score,
            winners=self.winners,
            sheet=self.sheet,
            entry=self.entry,
            forehand=self.forehand,
            passed=self.passed,
        )

    def share_out(self, shuffled: Cards) -> Json:
        return in_turn(shuffled, SEATS)

    def _deal(self, dealt: Json) -> Self:
        hands = read_hands(dealt, SEATS)
        if self.forehand is None:
            forehand = first_forehand(hands, self.setup.chooser)
        else:
            forehand = (self.forehand + 1) % SEATS
        rows = [open_rows(self.rules, self.sheet, team) for team in (0, 1)]
        offers = tuple(
            tuple(action for action, choice in self.rules.choices.items() if choice.row in left)
            for left in rows
        )
        asked = tuple(seat for seat in round_from(forehand, SEATS) if offers[team_of(seat)])
        return type(self)(self.setup, Choosing(hands, asked, offers), forehand, sheet=self.sheet)

    def _act(self, seat: int, action: str) -> Self:
        if isinstance(self.phase, Choosing):
            return self._choose(self.phase, action)
        assert self.phase is not None
        assert self.entry is not None
        deal, entry = self.phase.play(action), self.entry
        taken = sum(addition.points.total for addition in deal.additions() if addition.team == entry.team)
        entry = replace(entry, points=entry.points + taken)
        return replace(
            self, phase=deal, entry=entry, sheet=(*self.sheet, entry) if deal.complete else self.sheet
        )

    def _choose(self, phase: Choosing, action: str) -> Self:
        seat = phase.to_act
        if action not in phase.legal():
            raise Illegal(self._why_not(action), seat, action)
        if action == PASS:
            return replace(self, phase=replace(phase, passes=phase.passes + 1), passed=(*self.passed, seat))
        row, call = self.rules.choices[action]
        deal = Playing.begin(phase.hands, call, seat, _NO_WEIS)
        return replace(self, phase=deal, entry=Entry(seat, row.factor, call))

    def _why_not(self, action: str) -> Reason:
        if action == PASS:
            return Reason.ALL_HAVE_PASSED
        if action in BY_CODE:
            return Reason.CHOOSE_FIRST
        return Reason.ROW_PLAYED if action in self.rules.choices else Reason.NOT_PLAYED_HERE
