"""What a Schmaus player can deduce: the opponent's known cards, and the Weis that may still come."""

from collections.abc import Iterator

from bots.games.schmaus import worth
from bots.memory import CardMemory, legal_cards
from engine.cards import PACK, Card, Cards, Rank, Suit
from engine.games.schmaus import SEATS, SchmausView
from engine.games.schmaus.weis import FOURS, SUIT_ORDER, is_open
from engine.weis import RUN_POINTS, STOECK_POINTS, Weis, fours_in, stoeck_cards


def _runs_of(suit: Suit) -> Iterator[Weis]:
    cards = tuple(Card(suit, rank) for rank in Rank)
    for length, points in RUN_POINTS.items():
        yield from (Weis(points, cards[low : low + length]) for low in range(len(cards) - length + 1))


EVERY_WEIS = (*fours_in(PACK, FOURS), *(run for suit in SUIT_ORDER for run in _runs_of(suit)))
_CARDS_OF = tuple(frozenset(weis.cards) for weis in EVERY_WEIS)


class SchmausMemory(CardMemory):
    def __init__(self, view: SchmausView) -> None:
        super().__init__(view, aside=(view.upcard,) if view.upcard else ())
        self.view, self.opponent = view, 1 - self.seat
        # A card of another suit shows no void while there is a stock, and after that all unseen are theirs.
        self.may_hold[self.opponent] = set(self.unseen)
        self.playable = legal_cards(view)
        seen = {card for weis in view.weis_shown[self.opponent] for card in weis.cards}
        if view.robbery and view.robbery.seat == self.opponent:
            seen.add(view.robbery.card)
        self.theirs = self.unseen & seen if view.stock_size else self.unseen
        """The cards that the opponent is known to hold."""
        self.drawable = self.unseen - self.theirs
        heard = view.weis_calls[self.opponent]
        self.leaders_call = heard if heard and self.trick.cards else 0
        """The points that the opponent has called in the open trick."""

    def answers_to(self, lead: Card) -> Cards:
        """Returns what the opponent may play to this lead, once the stock is gone."""
        return self.trick.with_card(lead).legal(tuple(self.theirs))

    def weis_in_reach(self, *, lacking: int) -> Iterator[tuple[Weis, int]]:
        """Yields each Weis that a later trick may bring, with how many cards it lacks, at most `lacking`."""
        view, hand = self.view, set(self.hand)
        if view.stock_size <= SEATS:
            return
        scored = view.weis_shown[self.seat]
        # This trick's call is taken to score, unless the leader's is known to be as high.
        scored += tuple(weis for weis in view.own_weis if weis.points > self.leaders_call)
        for weis, cards in zip(EVERY_WEIS, _CARDS_OF, strict=True):
            missing = cards - hand
            if len(missing) <= lacking and missing <= self.drawable and is_open(weis, scored):
                yield weis, len(missing)

    def stoeck_in_reach(self) -> Card | None:
        """Returns the Stöck card in the hand, if the other one may yet be drawn."""
        first, second = stoeck_cards(self.mode)
        pairs = ((first, second), (second, first))
        return next((held for held, other in pairs if held in self.hand and other in self.drawable), None)

    def weis_worths(self) -> dict[Card, float]:
        """Returns the points in Weis and Stöck that each card of the hand may be expected to bring."""
        worths = dict.fromkeys(self.hand, 0.0)
        # The last card drawn comes too late for a Weis.
        chance = (self.view.stock_size // SEATS - 1) / max(len(self.drawable), 1)
        for weis, missing in self.weis_in_reach(lacking=len(worth.WEIS_WEIGHTS) - 1):
            for card in worths.keys() & weis.cards:
                worths[card] += worth.WEIS_WEIGHTS[missing] * weis.points * chance**missing
        if held := self.stoeck_in_reach():
            worths[held] += STOECK_POINTS * chance
        return worths
