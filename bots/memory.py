"""Tracks what a player can deduce from the cards seen so far, in any game with the Jass pack."""

from collections.abc import Iterator, Set
from math import prod

from engine.calling import WeisView
from engine.cards import BY_CODE, PACK, Card, Cards, Suit
from engine.modes import BUUR
from engine.play import TrickView
from engine.tricks import LenientTrick, Trick

SUIT_CARDS = {suit: frozenset(card for card in PACK if card.suit == suit) for suit in Suit}
BANNER_POINTS, GIFT = 10, 8
"""A losing card is a "gift" if it has at least `GIFT` more points than another that would do."""
LAST_SIGNAL = 4
"""A first discard is a signal to the partner while the hand has at least this many cards."""


def legal_cards(view: TrickView) -> Cards:
    return tuple(BY_CODE[code] for code in view.legal if code in BY_CODE)


def ruled_out(trick: Trick) -> Iterator[tuple[int, frozenset[Card]]]:
    """Yields each seat that did not follow suit, with the cards that it therefore cannot hold."""
    trump = trick.mode.trump
    for turn, (seat, card) in enumerate(trick.plays):
        led = trick.cards[0].suit
        if card.suit == led:
            continue
        if led == trump:
            yield seat, SUIT_CARDS[led] - {Card(led, BUUR)}
        elif card.suit != trump:
            yield seat, SUIT_CARDS[led]
        elif not Trick(trick.mode, trick.leader, trick.cards[:turn]).beaten_by(card):
            # Trumping shows no void. Undertrumping does, or where the rule is strict a hand of only trumps.
            lenient = isinstance(trick, LenientTrick)
            yield seat, SUIT_CARDS[led] if lenient else frozenset(PACK) - SUIT_CARDS[card.suit]


class CardMemory:
    """One seat's knowledge while the cards are played. `aside` is what it knows to be out of play."""

    def __init__(self, view: TrickView, aside: Cards = ()) -> None:
        assert view.seat is not None
        assert view.trick is not None
        self.seat, self.hand, self.trick, self.taken = view.seat, view.hand, view.trick, view.taken
        self.mode, self.trump = view.trick.mode, view.trick.mode.trump
        self.seats, self.tricks = range(view.trick.seats), (*view.taken, view.trick)
        self.unseen = set(PACK).difference(view.hand, aside, *(trick.cards for trick in self.tricks))
        self.may_hold = [set(view.hand if seat == view.seat else self.unseen) for seat in self.seats]
        for trick in self.tricks:
            for seat, cards in ruled_out(trick):
                self.may_hold[seat] -= cards
        for holder, shown in enumerate(view.weis_shown if isinstance(view, WeisView) else ()):
            for weis in shown:
                self.seen_with(holder, weis.cards)

    def seen_with(self, holder: int, cards: Cards) -> None:
        """Records that `holder` has these cards, so no other seat can."""
        for seat in self.seats:
            if seat != holder:
                self.may_hold[seat].difference_update(cards)

    def held(self, suit: Suit | None) -> Cards:
        """Returns the seat's own cards of a suit, strongest first."""
        cards = (card for card in self.hand if card.suit == suit)
        return tuple(sorted(cards, key=self.mode.strength, reverse=True))

    def possible(self, seat: int, suit: Suit | None) -> set[Card]:
        return self.may_hold[seat] & SUIT_CARDS[suit] if suit else set()

    def stronger_out(self, card: Card) -> int:
        """Returns how many unseen cards of its suit beat the card."""
        strength = self.mode.strength
        return sum(strength(other) > strength(card) for other in self.unseen & SUIT_CARDS[card.suit])

    def is_bock(self, card: Card) -> bool:
        return not self.stronger_out(card)

    def is_gift(self, card: Card, legal: Cards) -> bool:
        """Returns whether the card loses the open trick, and a much cheaper one would do as well.

        A lower card of its suit does. For a 10 or an Ace, so does any card that is no trump and no Bock.
        """
        points, strength = self.mode.points, self.mode.strength

        def would_do(other: Card) -> bool:
            if other.suit == card.suit and strength(other) < strength(card):
                return True
            return points(card) >= BANNER_POINTS and other.suit != self.trump and not self.is_bock(other)

        cheaper = (other for other in legal if points(other) + GIFT <= points(card))
        return not self.trick.beaten_by(card) and any(map(would_do, cheaper))

    def without_missed_shedding(self, legal: Cards) -> Cards:
        """Drops cheap losing cards where a dearer one would lose too, for a seat avoiding points."""
        points, strength = self.mode.points, self.mode.strength
        # Until Molotow has a trump, a card of another suit takes the trick.
        under = [
            card
            for card in legal
            if not self.trick.beaten_by(card) and (self.trump or card.suit == self.trick.cards[0].suit)
        ]

        def is_outdone(card: Card) -> bool:
            higher = (
                other for other in under if other.suit == card.suit and strength(other) > strength(card)
            )
            return any(points(other) >= points(card) + GIFT for other in higher)

        return tuple(card for card in legal if not is_outdone(card))

    def chance_of_none(self, seat: int, cards: Set[Card]) -> float:
        """Returns the chance that a seat yet to play to the open trick holds none of these cards."""
        pool, held = len(self.may_hold[seat]), len(self.hand)
        return prod(max(0, 1 - held / (pool - at)) for at in range(len(self.may_hold[seat] & cards)))

    def chance_to_take(self, card: Card, *, eager: float) -> float:
        """Returns the chance that the card wins. `eager` is how often a seat beats it by choice."""
        if not self.trick.beaten_by(card):
            return 0.0
        trick, strength, chance = self.trick.with_card(card), self.mode.strength, 1.0
        led = SUIT_CARDS[trick.cards[0].suit]
        higher = {other for other in SUIT_CARDS[card.suit] if strength(other) > strength(card)}
        for seat in trick.yet_to_play:
            void, can = self.chance_of_none(seat, led), 1 - self.chance_of_none(seat, higher)
            if card not in led:
                chance *= 1 - eager * can * void
                continue
            must = can * self.chance_of_none(seat, led - higher)
            chance *= max(0, 1 - must - eager * (can - must) - void * self.chance_to_trump(seat, card, eager))
        return chance

    def chance_to_trump(self, seat: int, card: Card, eager: float) -> float:
        """Returns the chance that a seat which is void in the card's suit trumps it."""
        if self.trump in (None, card.suit):
            return 0.0
        return eager * (1 - self.chance_of_none(seat, self.possible(seat, self.trump)))
