"""Schmaus's tricks: any card while there is a stock, and then follow suit, or else trump."""

from dataclasses import dataclass, replace
from typing import Self

from engine.cards import Card, Cards
from engine.errors import Reason
from engine.games.schmaus.rules import SEATS
from engine.modes import BUUR
from engine.tricks import Trick


@dataclass(frozen=True, slots=True)
class SchmausTrick(Trick):
    seats: int = SEATS
    must_follow: bool = False
    """True in the last nine tricks."""

    def with_card(self, card: Card) -> Self:
        return replace(self, cards=(*self.cards, card))

    def objection(self, card: Card, hand: Cards) -> Reason | None:
        if not (self.must_follow and self.cards) or card.suit == self.cards[0].suit:
            return None
        led, trump = self.cards[0].suit, self.mode.trump
        if led != trump and any(held.suit == led for held in hand):
            return Reason.FOLLOW
        if card.suit != trump and any(held.suit == trump and held.rank != BUUR for held in hand):
            return Reason.FOLLOW_TRUMP if led == trump else Reason.MUST_TRUMP
        return None
