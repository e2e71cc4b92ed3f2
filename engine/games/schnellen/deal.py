"""A deal up to its first card: bidding, trump, stepping out and exchanging."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations

from engine.cards import BY_CODE, Card, Cards, Rank, Suit, card
from engine.dealing import codes, read_hands_and_stock
from engine.errors import Illegal, Reason
from engine.game import Json
from engine.games.schnellen.rules import (
    BIDS,
    EXCHANGE,
    FREE_EXCHANGE,
    HIGHEST_BID_FOR_A_NEW_DEAL,
    KEEP,
    MUST_PLAY_FROM,
    OUT,
    PASS,
    PLAY,
    REDEAL,
    TRICKS,
    TRUMPS,
    Rules,
    exchanging,
)
from engine.games.schnellen.tricks import PACK, WELI, SchnellenTrick
from engine.modes import Mode
from engine.play import CardPlay, without
from engine.seats import round_from, with_entry


class Stage(StrEnum):
    BIDDING = "bidding"
    NAMING = "naming"
    LAYING_AWAY = "laying-away"
    STAYING = "staying"
    EXCHANGING = "exchanging"
    PLAYING = "playing"
    THROWN_IN = "thrown-in"


@dataclass(frozen=True, slots=True)
class Said:
    """One seat's announcements in this deal."""

    bid: int | None = None
    """0 is a pass."""
    stays: bool | None = None
    exchanged: int | None = None


@dataclass(frozen=True, slots=True)
class Opening:
    """The state of a deal before its first card."""

    rules: Rules
    score: tuple[int, ...]
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards
    said: tuple[Said, ...]
    laid_away: tuple[Cards, ...]
    stage: Stage = Stage.BIDDING
    to_act: int | None = None
    upcard: Card | None = None
    mode: Mode | None = None
    bidder: int | None = None

    @classmethod
    def read(cls, dealt: Json, rules: Rules, score: tuple[int, ...], dealer: int) -> "Opening":
        seats = rules.players
        hands, stock = read_hands_and_stock(dealt, seats, TRICKS, PACK)
        deal = cls(rules, score, dealer, hands, stock, said=(Said(),) * seats, laid_away=((),) * seats)
        if rules.bidding:
            return deal._ask_for_bids()
        deal = replace(deal._draw(dealer, 1), upcard=stock[0], to_act=dealer)
        if stock[0] == WELI:
            return replace(deal, stage=Stage.NAMING)
        return replace(deal, stage=Stage.LAYING_AWAY, mode=Mode(stock[0].suit))

    @property
    def order(self) -> tuple[int, ...]:
        """The seats, from forehand to the dealer."""
        return round_from(self.dealer + 1, self.rules.players)

    @property
    def highest_bid(self) -> int:
        return max((said.bid for said in self.said if said.bid), default=0)

    @property
    def players(self) -> tuple[int, ...]:
        """Those who stay in, from the bidder or else from forehand."""
        order = self.order if self.bidder is None else round_from(self.bidder, self.rules.players)
        return tuple(seat for seat in order if self.said[seat].stays)

    @property
    def forced(self) -> bool:
        if not self.rules.force:
            return False
        if self.upcard is None:
            return self.mode is Mode.EICHELN
        return self.upcard.rank == Rank.SEVEN or self.upcard.suit == Suit.EICHELN

    def legal(self) -> tuple[str, ...]:
        if (seat := self.to_act) is None:
            return ()
        if self.stage is Stage.BIDDING:
            return self._bids_of(seat)
        if self.stage is Stage.NAMING and not self.rules.bidding:
            return tuple(suit.value for suit in Suit)
        if self.stage is Stage.NAMING:
            return (*TRUMPS, REDEAL) if self.highest_bid <= HIGHEST_BID_FOR_A_NEW_DEAL else tuple(TRUMPS)
        if self.stage is Stage.LAYING_AWAY:
            exchanged = self.said[seat].exchanged is not None
            return tuple(codes(one for one in self.hands[seat] if exchanged or one != self.upcard))
        return (PLAY, OUT) if self.stage is Stage.STAYING else self._exchanges_of(seat)

    def act(self, seat: int, action: str) -> "Opening":
        if action not in self.legal():
            raise Illegal(self._why_not(seat, action), seat, action)
        if self.stage is Stage.BIDDING:
            bidder = seat if action in BIDS else self.bidder
            return replace(self._say(seat, bid=BIDS.get(action, 0)), bidder=bidder)._ask_for_bids()
        if action == REDEAL:
            return replace(self, stage=Stage.THROWN_IN, to_act=None)
        if self.stage is Stage.NAMING:
            named = replace(self, mode=TRUMPS[action], stage=Stage.LAYING_AWAY)
            return named._ask_who_stays() if self.rules.bidding else named
        if self.stage is Stage.LAYING_AWAY:
            return self._lay_away(seat, (BY_CODE[action],))._ask_who_stays()
        if self.stage is Stage.STAYING:
            return self._say(seat, stays=action == PLAY)._ask_who_stays()
        return self._exchange(seat, tuple(map(card, action.split("-")[1:])))

    def first_trick(self) -> CardPlay:
        assert self.mode is not None
        players = self.players
        leader = next((seat for seat in players if self.said[seat].exchanged != TRICKS), players[0])
        trick = SchnellenTrick(
            self.mode, leader, (), len(players), players=players, follow_first=self.rules.follow_first
        )
        return CardPlay(
            hands=tuple(hand if at in players else () for at, hand in enumerate(self.hands)), trick=trick
        )

    def _bids_of(self, seat: int) -> tuple[str, ...]:
        least = self.highest_bid + (seat != self.dealer)
        return (*(action for action, tricks in BIDS.items() if tricks >= least), PASS)

    def _exchanges_of(self, seat: int) -> tuple[str, ...]:
        assert self.mode is not None
        assert self.mode.trump is not None
        hand, ace = self.hands[seat], Card(self.mode.trump, Rank.ACE)
        offers = [some for count in range(FREE_EXCHANGE + 1) for some in combinations(hand, count)]
        offers += [without(hand, ace), hand] if ace in hand else [hand]
        return tuple(exchanging(some) for some in offers if _drawn_for(some) <= len(self.stock))

    def _may_step_out(self, seat: int) -> bool:
        if seat in (self.dealer, self.bidder) or self.score[seat] <= MUST_PLAY_FROM or self.forced:
            return False
        *before, last, _ = self.order
        return seat != last or any(self.said[other].stays for other in before)

    def _ask_for_bids(self) -> "Opening":
        """Moves on to the next seat that can bid. Here and below, a seat with no choice is skipped."""
        for seat in self.order:
            if self.said[seat].bid is None and len(self._bids_of(seat)) > 1:
                return replace(self, to_act=seat)
        return replace(
            self, stage=Stage.THROWN_IN if self.bidder is None else Stage.NAMING, to_act=self.bidder
        )

    def _ask_who_stays(self) -> "Opening":
        deal = self
        for seat in self.order:
            if deal.said[seat].stays is None:
                if deal._may_step_out(seat):
                    return replace(deal, stage=Stage.STAYING, to_act=seat)
                deal = deal._say(seat, stays=True)
        return deal._ask_who_exchanges()

    def _ask_who_exchanges(self) -> "Opening":
        if self.rules.exchanging and self.mode and self.mode.trump and self.stock:
            for seat in self.players:
                if self.said[seat].exchanged is None:
                    return replace(self, stage=Stage.EXCHANGING, to_act=seat)
        return replace(self, stage=Stage.PLAYING, to_act=None)

    def _exchange(self, seat: int, gone: Cards) -> "Opening":
        deal = self._say(seat, exchanged=len(gone))._lay_away(seat, gone)._draw(seat, _drawn_for(gone))
        return replace(deal, stage=Stage.LAYING_AWAY) if len(gone) == TRICKS else deal._ask_who_exchanges()

    def _say(self, seat: int, **words: int | bool) -> "Opening":
        return replace(self, said=with_entry(self.said, seat, replace(self.said[seat], **words)))  # type: ignore[arg-type]

    def _lay_away(self, seat: int, gone: Cards) -> "Opening":
        hands = with_entry(self.hands, seat, without(self.hands[seat], *gone))
        return replace(
            self, hands=hands, laid_away=with_entry(self.laid_away, seat, self.laid_away[seat] + gone)
        )

    def _draw(self, seat: int, count: int) -> "Opening":
        hand = tuple(sorted(self.hands[seat] + self.stock[:count]))
        return replace(self, hands=with_entry(self.hands, seat, hand), stock=self.stock[count:])

    def _why_not(self, seat: int, action: str) -> Reason:
        if self.stage is Stage.BIDDING:
            return Reason.BID_HIGHER if action in BIDS else Reason.BID_FIRST
        if self.stage is Stage.NAMING:
            return Reason.CHOOSE_FIRST if action in BY_CODE else Reason.NOT_NOW
        if self.stage is Stage.STAYING:
            return Reason.DECIDE_FIRST
        if self.stage is Stage.EXCHANGING:
            return Reason.NO_SUCH_EXCHANGE if action.startswith((EXCHANGE, KEEP)) else Reason.EXCHANGE_FIRST
        if action not in BY_CODE:
            return Reason.LAY_AWAY_FIRST
        return Reason.KEEP_UPCARD if BY_CODE[action] in self.hands[seat] else Reason.NOT_IN_HAND


def _drawn_for(gone: Cards) -> int:
    """Returns how many cards replace these: one extra if all five are exchanged."""
    return len(gone) + (len(gone) == TRICKS)
