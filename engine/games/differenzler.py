"""Differenzler: each for themselves, trying to take exactly the points that they predicted in secret."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from engine.cards import BY_CODE, Card, Cards
from engine.dealing import read_hands, read_upcard, with_upcard
from engine.errors import Illegal, Reason
from engine.game import Json, spellings
from engine.modes import Mode
from engine.options import Options, Points, SeatOfFour
from engine.play import DEAL_POINTS, CardPlay, TrickView, view_fields
from engine.seats import with_entry
from engine.setups import MatchSetup
from engine.singles import SEATS, LowestWins, SeatsLine
from engine.tricks import LenientTrick

PREDICTIONS = {f"predict-{points}": points for points in range(DEAL_POINTS + 1)}
Deals = Literal[4, 8, 12]


class Rules(Options):
    deals: Deals = 4


class Setup(MatchSetup[Rules]):
    start: tuple[Points, Points, Points, Points] = (0, 0, 0, 0)
    chooser: SeatOfFour = 0


def differences(predictions: tuple[int, ...], points: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(abs(said - taken) for said, taken in zip(predictions, points, strict=True))


@dataclass(frozen=True, slots=True)
class DifferenzlerLine(SeatsLine):
    """A finished deal on the sheet. Everything is by seat."""

    trump: Mode
    predictions: tuple[int, ...]
    points: tuple[int, ...]

    @property
    def gained(self) -> tuple[int, ...]:
        return differences(self.predictions, self.points)


@dataclass(frozen=True, slots=True)
class Predicting:
    hands: tuple[Cards, ...]
    to_act: int

    def legal(self) -> tuple[str, ...]:
        return tuple(PREDICTIONS)


@dataclass(frozen=True, slots=True, kw_only=True)
class DifferenzlerView(TrickView):
    rules: Rules
    trick: LenientTrick | None = None
    taken: tuple[LenientTrick, ...] = ()
    sheet: tuple[DifferenzlerLine, ...] = ()
    forehand: int = 0
    upcard: Card | None = None
    """The dealer's last card, whose suit is trump."""
    predicted: tuple[bool, ...] = (False,) * SEATS
    prediction: int | None = None
    """The viewer's own. The others' are on the sheet once the deal is over."""
    points: tuple[int, ...] = (0,) * SEATS

    @property
    def mode(self) -> Mode | None:
        return Mode(self.upcard.suit) if self.upcard else None

    @property
    def dealer(self) -> int:
        return (self.forehand - 1) % SEATS


@dataclass(frozen=True, slots=True)
class Differenzler(LowestWins[Rules]):
    name: ClassVar[str] = "differenzler"
    setup_type: ClassVar[type[Setup]] = Setup
    view_type: ClassVar[type[DifferenzlerView]] = DifferenzlerView
    actions: ClassVar[dict[str, str]] = spellings(*PREDICTIONS, *BY_CODE)
    actions_in_words: ClassVar[str] = "a card, or a prediction from predict-0 to predict-157"

    setup: Setup
    phase: Predicting | CardPlay | None = None
    forehand: int = 0
    upcard: Card | None = None
    predictions: tuple[int | None, ...] = (None,) * SEATS
    sheet: tuple[DifferenzlerLine, ...] = ()

    @property
    def deals_left(self) -> int:
        return self.rules.deals - len(self.sheet)

    @property
    def score(self) -> tuple[int, ...]:
        return self.sheet[-1].after if self.sheet else self.setup.start

    @property
    def to_act(self) -> int | None:
        return self.phase.to_act if self.phase else None

    def legal(self) -> tuple[str, ...]:
        return self.phase.legal() if self.phase else ()

    def view(self, seat: int | None) -> DifferenzlerView:
        if self.phase is None:
            return DifferenzlerView(seat, None, (), rules=self.rules, score=self.score)
        return DifferenzlerView(
            **view_fields(seat, self.to_act, self.phase),
            rules=self.rules,
            score=self.score,
            winners=self.winners,
            sheet=self.sheet,
            forehand=self.forehand,
            upcard=self.upcard,
            predicted=tuple(said is not None for said in self.predictions),
            prediction=None if seat is None else self.predictions[seat],
            points=self.phase.points if isinstance(self.phase, CardPlay) else (0,) * SEATS,
        )

    def share_out(self, shuffled: Cards) -> Json:
        return with_upcard(shuffled, SEATS, (self._next_forehand - 1) % SEATS)

    @property
    def _next_forehand(self) -> int:
        return (self.setup.chooser + len(self.sheet)) % SEATS

    def _deal(self, dealt: Json) -> Self:
        hands, forehand = read_hands(dealt, SEATS), self._next_forehand
        upcard = read_upcard(dealt, hands[forehand - 1])
        return type(self)(self.setup, Predicting(hands, forehand), forehand, upcard, sheet=self.sheet)

    def _act(self, seat: int, action: str) -> Self:
        if not isinstance(self.phase, CardPlay):
            return self._predict(seat, action)
        play = self.phase.play(action)
        if not play.complete:
            return replace(self, phase=play)
        predictions = tuple(said for said in self.predictions if said is not None)
        line = DifferenzlerLine(play.mode, predictions, play.points, before=self.score)
        return replace(self, phase=play, sheet=(*self.sheet, line))

    def _predict(self, seat: int, action: str) -> Self:
        assert self.phase is not None
        assert self.upcard is not None
        if action not in PREDICTIONS:
            raise Illegal(Reason.PREDICT_FIRST, seat, action)
        predictions, hands = with_entry(self.predictions, seat, PREDICTIONS[action]), self.phase.hands
        if None in predictions:
            return replace(self, phase=Predicting(hands, (seat + 1) % SEATS), predictions=predictions)
        first = LenientTrick(Mode(self.upcard.suit), self.forehand)
        return replace(self, phase=CardPlay(hands=hands, trick=first), predictions=predictions)
