"""One deal: nine tricks with Weis, robbing and drawing, and nine that play the hands out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.calling import StoeckPlay, best_caller, stoeck_holder_of
from engine.cards import Card, Cards
from engine.dealing import read_hands_and_stock
from engine.errors import Illegal, Reason
from engine.game import Json
from engine.games.schieber.scoring import Addition, Source, Tally, trick_points
from engine.games.schmaus.rules import HAND, ROB, SEATS, TRICKS_WITH_STOCK, trump_six
from engine.games.schmaus.tricks import SchmausTrick
from engine.games.schmaus.weis import best_open_weis
from engine.modes import Mode
from engine.play import CardPlay, without
from engine.seats import round_from, with_entry
from engine.tricks import Trick
from engine.weis import STOECK_POINTS, Weis, stoeck_cards


class Robbery(NamedTuple):
    """The swap of the trump 6 for the upcard. A deal has at most one."""

    seat: int
    card: Card
    trick: int
    """How many tricks had been taken by then."""


@dataclass(frozen=True, slots=True)
class WeisRound:
    """The Weis called in one trick, by seat. A Weis that does not score is a secret."""

    called: tuple[Weis | None, ...] = (None,) * SEATS
    scorer: int | None = None
    """Whose Weis is the better, once both have played."""

    @property
    def scored(self) -> Weis | None:
        return None if self.scorer is None else self.called[self.scorer]


@dataclass(frozen=True, slots=True, kw_only=True)
class Playing(StoeckPlay):
    trick: SchmausTrick
    forehand: int
    stock: Cards
    """In the order of drawing, so the upcard is last."""
    turned_up: Card
    robbery: Robbery | None = None
    drawn: tuple[Card | None, ...] = (None,) * SEATS
    """The card that each seat has drawn since it last played."""
    weis_rounds: tuple[WeisRound, ...] = ()
    """One for each of the first nine tricks that has a card."""

    @classmethod
    def read(cls, dealt: Json, forehand: int) -> "Playing":
        hands, (upcard, *face_down) = read_hands_and_stock(dealt, SEATS, HAND)
        mode = Mode(upcard.suit)
        return cls(
            hands=hands,
            trick=SchmausTrick(mode, forehand),
            stoeck_holder=stoeck_holder_of(hands, mode),
            forehand=forehand,
            stock=(*face_down, upcard),
            turned_up=upcard,
        )

    def scored_by(self, seat: int) -> tuple[Weis, ...]:
        return tuple(one.scored for one in self.weis_rounds if one.scored and one.scorer == seat)

    def open_weis(self, seat: int) -> Weis | None:
        """Returns the Weis that the seat would call with the hand that it holds now."""
        return best_open_weis(self.hands[seat], self.mode, self.scored_by(seat)) if self.stock else None

    def legal(self) -> tuple[str, ...]:
        may_rob = self.stock and trump_six(self.turned_up) in self.hands[self.trick.to_play]
        return (*CardPlay.legal(self), ROB) if may_rob else CardPlay.legal(self)

    def rob(self) -> "Playing":
        seat, six = self.trick.to_play, trump_six(self.turned_up)
        if ROB not in self.legal():
            raise Illegal(Reason.NO_TRUMP_SIX if self.stock else Reason.STOCK_GONE, seat, ROB)
        return replace(
            self._holding(seat, (*without(self.hands[seat], six), self.turned_up)),
            stock=(*self.stock[:-1], six),
            robbery=Robbery(seat, self.turned_up, len(self.taken)),
        )

    def play(self, action: str) -> "Playing":
        seat, after = self.trick.to_play, CardPlay.play(self, action)
        after = replace(after, drawn=with_entry(self.drawn, seat, None))
        if not self.stock:
            return after
        after = replace(after, weis_rounds=self._with_call(seat))
        return after if after.trick.cards else after._draw()

    def made_match(self, seat: int) -> bool:
        return self.complete and all(trick.taker == seat for trick in self.taken[TRICKS_WITH_STOCK:])

    def additions(self) -> Iterator[Addition]:
        """Yields the points that the last card played brings, in the order in which they count."""
        if self.trick.cards or not self.taken:
            return
        trick, holder = self.taken[-1], self.stoeck_holder
        if (
            holder is not None
            and self.stoeck_announced
            and dict(trick.plays)[holder] in stoeck_cards(self.mode)
        ):
            yield Addition(Source.STOECK, holder, Tally(stoeck=STOECK_POINTS))
        weis = self.weis_rounds[-1] if len(self.taken) <= TRICKS_WITH_STOCK else WeisRound()
        if weis.scorer is not None and weis.scored:
            yield Addition(Source.WEIS, weis.scorer, Tally(weis=weis.scored.points))
        swept = self.made_match(trick.taker)
        yield Addition(Source.TRICK, trick.taker, trick_points(trick.points, last=self.complete, match=swept))

    def _after(self, trick: Trick) -> SchmausTrick:
        return SchmausTrick(self.mode, trick.taker, must_follow=len(self.taken) + 1 >= TRICKS_WITH_STOCK)

    def _with_call(self, seat: int) -> tuple[WeisRound, ...]:
        """Returns the Weis rounds with the call of the seat that is about to play."""
        if not self.trick.cards:
            return (*self.weis_rounds, WeisRound(with_entry(WeisRound().called, seat, self.open_weis(seat))))
        called = with_entry(self.weis_rounds[-1].called, seat, self.open_weis(seat))
        return (*self.weis_rounds[:-1], WeisRound(called, best_caller(called, self.trick)))

    def _draw(self) -> "Playing":
        deal = self
        for seat, card in zip(round_from(self.trick.leader, SEATS), self.stock, strict=False):
            deal = deal._holding(seat, (*deal.hands[seat], card))
            deal = replace(deal, drawn=with_entry(deal.drawn, seat, card))
        return replace(deal, stock=self.stock[SEATS:])

    def _holding(self, seat: int, hand: Cards) -> "Playing":
        """Returns the deal with a seat's new hand. A Stöck that has been together once remains."""
        hands = with_entry(self.hands, seat, tuple(sorted(hand)))
        holder = stoeck_holder_of(hands, self.mode) if self.stoeck_holder is None else self.stoeck_holder
        return replace(self, hands=hands, stoeck_holder=holder)
