"""Trick-taking, which every game uses, and one seat's view of it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from engine.cards import BY_CODE, Card, Cards
from engine.errors import Illegal, Reason
from engine.game import View
from engine.modes import Mode
from engine.seats import with_entry
from engine.tricks import Trick
from engine.turning import Call

LAST_TRICK_POINTS = 5
DEAL_POINTS = 157
MATCH_POINTS = 100


def held_card(hand: Cards, seat: int, action: str, *, not_a_card: Reason = Reason.NOT_NOW) -> Card:
    """Returns the card that an action names. Raises Illegal if it is no card or not in the hand."""
    card = BY_CODE.get(action)
    if card is None:
        raise Illegal(not_a_card, seat, action)
    if card not in hand:
        raise Illegal(Reason.NOT_IN_HAND, seat, action)
    return card


def without(hand: Cards, *gone: Card) -> Cards:
    return tuple(card for card in hand if card not in gone)


@dataclass(frozen=True, slots=True, kw_only=True)
class CardPlay:
    hands: tuple[Cards, ...]
    trick: Trick
    """The open trick; it has no cards yet when the one before has just been taken."""
    taken: tuple[Trick, ...] = ()

    @property
    def mode(self) -> Mode:
        return self.trick.mode

    @property
    def complete(self) -> bool:
        return not any(self.hands)

    @property
    def to_act(self) -> int | None:
        return None if self.complete else self.trick.to_play

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat has taken so far, the last trick's 5 included."""
        points = [0] * len(self.hands)
        for trick in self.taken:
            points[trick.taker] += trick.points
        if self.complete:
            points[self.trick.leader] += LAST_TRICK_POINTS
        return tuple(points)

    def made_match(self, seat: int) -> bool:
        """True if the seat's side has made a Match, in a game that has one."""
        return False

    def legal(self) -> tuple[str, ...]:
        return tuple(card.code for card in self.trick.legal(self.hands[self.trick.to_play]))

    def play(self, action: str) -> Self:
        seat = self.trick.to_play
        hand = self.hands[seat]
        card = held_card(hand, seat, action, not_a_card=Reason.CARDS_NOW)
        if reason := self.trick.objection(card, hand):
            raise Illegal(reason, seat, action)
        hands, trick = with_entry(self.hands, seat, without(hand, card)), self.trick.with_card(card)
        if trick.complete:
            return replace(self, hands=hands, trick=self._after(trick), taken=(*self.taken, trick))
        return replace(self, hands=hands, trick=trick)

    def _after(self, trick: Trick) -> Trick:
        return trick.next()


@dataclass(frozen=True, slots=True, kw_only=True)
class TrickView(View):
    score: tuple[int, ...]
    """The score on the slate, which leaves out anything that is still secret."""
    winners: tuple[int, ...] = ()
    dealt: bool = False
    """False only before the match's first deal."""
    hand: Cards = ()
    cards_held: tuple[int, ...] = (0, 0, 0, 0)
    trick: Trick | None = None
    """The open trick, perhaps still empty; None until the first card is due."""
    taken: tuple[Trick, ...] = ()

    @property
    def mode(self) -> Mode | None:
        return self.trick.mode if self.trick else None

    @property
    def call(self) -> Call | None:
        """The mode named for the whole deal. In Slalom and Guschti, `mode` is only the current trick's."""
        return Call(self.mode) if self.mode else None


def view_fields(seat: int | None, to_act: int | None, phase: Any) -> dict[str, Any]:
    """Returns the `TrickView` fields for a seat, from a phase that has `hands` and `legal`."""
    seen = {
        "seat": seat,
        "to_act": to_act,
        "dealt": True,
        "legal": phase.legal() if seat is not None and seat == to_act else (),
        "hand": () if seat is None else phase.hands[seat],
        "cards_held": tuple(map(len, phase.hands)),
    }
    if isinstance(phase, CardPlay):
        seen["trick"], seen["taken"] = phase.trick, phase.taken
    return seen
