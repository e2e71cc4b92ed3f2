"""Molotow: each for themselves, avoiding points. The first card that cannot follow suit makes trump."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.calling import WeisPlay, WeisView, stoeck_holder_of
from engine.cards import BY_CODE, Cards
from engine.dealing import first_forehand, in_turn, read_hands
from engine.game import Json, spellings
from engine.modes import Mode
from engine.options import Options, Points, SeatOfFour
from engine.play import view_fields
from engine.seats import added
from engine.setups import MatchSetup
from engine.singles import SEATS, LowestWins, SeatsLine
from engine.tricks import LenientTrick, Trick
from engine.weis import STOECK_POINTS, find_weis, total

DEALS = 8


class Setup(MatchSetup[Options]):
    start: tuple[Points, Points, Points, Points] = (0, 0, 0, 0)
    chooser: SeatOfFour | None = None


def tischweis(trick: Trick) -> int:
    """Returns the points of the Weis that a trick's cards form."""
    return total(find_weis(trick.cards, Mode.OBENABE))


@dataclass(frozen=True, slots=True)
class MolotowLine(SeatsLine):
    """A deal on the sheet. Everything is by seat; Weis and Stöck are negative."""

    mode: Mode
    cards: tuple[int, ...]
    tischweis: tuple[int, ...]
    weis: tuple[int, ...]
    stoeck: tuple[int, ...]

    @property
    def gained(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.cards, self.tischweis, self.weis, self.stoeck, strict=True)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Playing(WeisPlay):
    forehand: int
    trump_by: int | None = None
    tischweis: tuple[int, ...] = (0,) * SEATS

    def play(self, action: str) -> "Playing":
        seat, card, led = self.trick.to_play, BY_CODE.get(action), self.trick.cards[:1]
        after = WeisPlay.play(self, action)
        if self.trump_by is None and card and led and card.suit != led[0].suit:
            trump = Mode(card.suit)
            # The tricks already taken stay with their takers, at the new values.
            taken = tuple(replace(trick, values=trump) for trick in self.taken)
            under_trump = replace(self, trick=replace(self.trick, mode=trump), taken=taken, trump_by=seat)
            holder = stoeck_holder_of(after.hands, trump)
            after = replace(WeisPlay.play(under_trump, action), stoeck_holder=holder)
        if after.trick.cards:
            return after
        return replace(
            after,
            tischweis=added(self.tischweis, _only_for_seat(after.trick.leader, tischweis(after.taken[-1]))),
        )

    def line(self, before: tuple[int, ...]) -> MolotowLine:
        """Returns the deal's public score so far. By its end any Stöck has been announced."""
        best = self.best_weis_seat
        weis = _only_for_seat(best, 0 if best is None else -total(self.weis[best]))
        stoeck = _only_for_seat(self.stoeck_holder, -STOECK_POINTS * self.stoeck_announced)
        return MolotowLine(self.mode, self.points, self.tischweis, weis, stoeck, before=before)


def _only_for_seat(seat: int | None, points: int) -> tuple[int, ...]:
    """Returns a tuple by seat with these points for one seat and 0 for the others."""
    return tuple(points if one == seat else 0 for one in range(SEATS))


@dataclass(frozen=True, slots=True, kw_only=True)
class MolotowView(WeisView):
    trick: LenientTrick | None = None
    taken: tuple[LenientTrick, ...] = ()
    sheet: tuple[MolotowLine, ...] = ()
    """The finished deals."""
    so_far: MolotowLine | None = None
    trump_by: int | None = None


@dataclass(frozen=True, slots=True)
class Molotow(LowestWins[Options]):
    name: ClassVar[str] = "molotow"
    setup_type: ClassVar[type[Setup]] = Setup
    view_type: ClassVar[type[MolotowView]] = MolotowView
    actions: ClassVar[dict[str, str]] = spellings(*BY_CODE)
    actions_in_words: ClassVar[str] = "a card"

    setup: Setup
    phase: Playing | None = None
    sheet: tuple[MolotowLine, ...] = ()

    @property
    def deals_left(self) -> int:
        return DEALS - len(self.sheet)

    @property
    def score(self) -> tuple[int, ...]:
        return self.sheet[-1].after if self.sheet else self.setup.start

    @property
    def to_act(self) -> int | None:
        return self.phase.to_act if self.phase else None

    def legal(self) -> tuple[str, ...]:
        return self.phase.legal() if self.phase else ()

    def view(self, seat: int | None) -> MolotowView:
        if (deal := self.phase) is None:
            return MolotowView(seat, None, (), score=self.score)
        return MolotowView(
            **view_fields(seat, self.to_act, deal),
            **deal.weis_fields(seat, [deal.best_weis_seat]),
            stoeck_by=deal.stoeck_holder if deal.stoeck_announced else None,
            score=self.score,
            winners=self.winners,
            sheet=self.sheet,
            so_far=self.sheet[-1] if deal.complete else deal.line(self.score),
            trump_by=deal.trump_by,
        )

    def share_out(self, shuffled: Cards) -> Json:
        return in_turn(shuffled, SEATS)

    def _deal(self, dealt: Json) -> Self:
        hands = read_hands(dealt, SEATS)
        forehand = (
            (self.phase.forehand + 1) % SEATS if self.phase else first_forehand(hands, self.setup.chooser)
        )
        weis = tuple(find_weis(hand, Mode.OBENABE) for hand in hands)
        first = LenientTrick(Mode.OBENABE, forehand)
        return replace(self, phase=Playing(hands=hands, trick=first, weis=weis, forehand=forehand))

    def _act(self, seat: int, action: str) -> Self:
        assert self.phase is not None
        deal = self.phase.play(action)
        sheet = (*self.sheet, deal.line(self.score)) if deal.complete else self.sheet
        return replace(self, phase=deal, sheet=sheet)
