"""The bidding convention of the rules page: which bids a hand may make, and so what each bid shows."""

from collections.abc import Iterator
from typing import NamedTuple

from bots.schieber.choosing import count_boecke
from engine.cards import Card, Cards, Rank, Suit
from engine.games.schieber.rules import SEATS, team_of
from engine.games.sidi import BIDS, MATCH_BID, Auction, Bid, SidiView
from engine.modes import BUUR, NELL, Mode

STEP, FOR_A_CARD = 10, 20
"""The step between bids, and what each trump, or each Bock without trumps, adds to a first bid."""
LOWEST_BID, HIGHEST_OPENING, HIGHEST_BID = 40, 100, 150
FEWEST_BOECKE = 3
LEAST_SUPPORT = 20
"""The help that the first raise of a partner's mode needs."""
STRETCH = 20
"""By how much the lowest raise that beats the opponents may overstate a hand. A first bid never does."""
MATCH_IN_SIGHT = 130
"""A raise may go to a Match if the help would do for this bid."""


class Holding(NamedTuple):
    """What the convention counts in a hand, for one mode."""

    trumps: int = 0
    buur: bool = False
    nell: bool = False
    boecke: int = 0
    """With trumps, the other suits' Aces. Without, all the cards that run from the top of a suit."""

    @classmethod
    def of(cls, hand: Cards, mode: Mode) -> "Holding":
        if mode.trump is None:
            return cls(boecke=count_boecke(hand, mode))
        ranks = [card.rank for card in hand if card.suit == mode.trump]
        aces = sum(card.rank == Rank.ACE and card.suit != mode.trump for card in hand)
        return cls(len(ranks), BUUR in ranks, NELL in ranks, aces)

    @classmethod
    def shown_by(cls, first: Bid) -> "Holding":
        """Returns the least that a team's first bid in a mode stands for."""
        cards, is_odd = -(-min(first.amount, HIGHEST_BID) // FOR_A_CARD), bool(first.amount % FOR_A_CARD)
        return cls(cards, buur=not is_odd, nell=is_odd) if first.mode.trump else cls(boecke=cards)

    def full_amount(self, mode: Mode) -> int:
        """Returns the amount that counts every trump or Bock, or 0 if the hand has no first bid."""
        if mode.trump is None:
            return FOR_A_CARD * self.boecke if self.boecke >= FEWEST_BOECKE else 0
        amount = FOR_A_CARD * self.trumps - STEP * (not self.buur)
        return amount if (self.buur or self.nell) and amount >= LOWEST_BID else 0

    def first_amount(self, mode: Mode) -> int:
        """Returns the amount of the hand's first bid, where that is still free."""
        full = self.full_amount(mode)
        return min(full, HIGHEST_OPENING - full % FOR_A_CARD)

    def help(self, mode: Mode) -> int:
        """Returns by how much the hand may raise, in all."""
        if mode.trump is None:
            return FOR_A_CARD * self.boecke
        return STEP * (self.trumps + 2 * self.buur + self.nell + self.boecke) if self.trumps else 0


class Position(NamedTuple):
    """Where a seat stands in the auction, as far as that decides what it may bid in one mode."""

    mode: Mode
    standing: int = 0
    """The highest bid so far."""
    partner_holds: Mode | None = None
    """The mode of that bid, if it is the partner's."""
    ours: int = 0
    """The team's last bid in this mode."""
    theirs: bool = False
    """True if the opponents have bid this mode."""
    shown: int = 0
    """The help that the seat's own bids in this mode have used up."""
    promised: int = 0
    """The trumps that the seat's first bid showed, if it opened this mode."""
    has_bid: bool = False
    has_raised: bool = False

    def spare(self, holding: Holding) -> int:
        """Returns the help that the seat has not shown yet. For the opener each trump counts 20."""
        further = holding.trumps - self.promised if self.promised else 0
        return holding.help(self.mode) + STEP * further - self.shown

    def is_pressed(self, amount: int) -> bool:
        """True if a raise to this amount is the lowest over the opponents, and so may be stretched."""
        return amount - self.standing <= STEP and not self.partner_holds

    def amounts(self, holding: Holding) -> list[int]:
        """Returns the amounts that the convention lets the seat bid in this mode."""
        return self._raises(holding) if self.ours else self._first_bids(holding)

    def _first_bids(self, holding: Holding) -> list[int]:
        first, full = holding.first_amount(self.mode), holding.full_amount(self.mode)
        if not first or (self.partner_holds and self.has_bid) or (self.theirs and first < HIGHEST_OPENING):
            return []
        truthful = range(first, min(full, HIGHEST_BID) + 1, FOR_A_CARD)
        return [amount for amount in truthful if amount > self.standing][:1]

    def _raises(self, holding: Holding) -> list[int]:
        # Only one raise may go over the partner's own bid, so that partners cannot drive each other up.
        if self.partner_holds and (self.has_raised or self.partner_holds != self.mode):
            return []
        spare, is_answer = self.spare(holding), self.partner_holds and self.shown
        if spare < LEAST_SUPPORT and (is_answer or not self.shown):
            return []
        least, most = self.standing + (LEAST_SUPPORT if is_answer else STEP), self.ours + spare
        to_a_match = spare > 0 and most >= MATCH_IN_SIGHT and self.standing < MATCH_BID
        has_one_small_trump = holding.trumps == 1 and not (holding.buur or holding.nell)
        is_thin = has_one_small_trump or FOR_A_CARD * self.promised == LOWEST_BID
        if self.is_pressed(least) and least <= most + STRETCH and not is_thin:
            most = max(most, least)
        return [*range(least, min(most, HIGHEST_BID) + 1, STEP), *[MATCH_BID] * to_a_match]


def position_of(seat: int, mode: Mode, bids: list[tuple[int, Bid]]) -> Position:
    """Returns the seat's position after these bids, each with its bidder."""
    if not bids:
        return Position(mode)
    latest: dict[tuple[int, Mode], int] = {}
    shown, promised, has_raised = 0, 0, False
    for bidder, bid in bids:
        before = latest.get((team_of(bidder), bid.mode))
        latest[team_of(bidder), bid.mode] = bid.amount
        has_raised |= bidder == seat and before is not None
        if bidder != seat or bid.mode != mode:
            continue
        if before:
            shown += bid.amount - before
        else:
            shown, promised = Holding.shown_by(bid).help(mode), Holding.shown_by(bid).trumps
    (holder, standing), team = bids[-1], team_of(seat)
    return Position(
        mode,
        standing.amount,
        partner_holds=standing.mode if team_of(holder) == team else None,
        ours=latest.get((team, mode), 0),
        theirs=(1 - team, mode) in latest,
        shown=shown,
        promised=promised,
        has_bid=any(bidder == seat for bidder, _ in bids),
        has_raised=has_raised,
    )


def calls_with_their_past(auction: Auction) -> Iterator[tuple[int, str, list[tuple[int, Bid]]]]:
    """Yields each call's seat and action, and the bids before it."""
    bids: list[tuple[int, Bid]] = []
    for seat, action in auction.calls:
        yield seat, action, bids
        if action in BIDS:
            bids = [*bids, (seat, BIDS[action])]


def conventional_bids(view: SidiView) -> list[Bid]:
    """Returns the bids that would tell the truth about the viewer's hand."""
    assert view.seat is not None
    bids = view.auction.bids
    return [
        Bid(amount, mode)
        for mode in Mode
        for amount in position_of(view.seat, mode, bids).amounts(Holding.of(view.hand, mode))
    ]


def sure_match(view: SidiView) -> Bid | None:
    """Returns a legal bid of a Match that the hand takes by itself, whoever holds the other cards."""

    def runs(suit: Suit, mode: Mode) -> bool:
        held = [Card(suit, rank) in view.hand for rank in mode.ranking(suit)]
        # As many top cards as the others hold draw them all, and the rest follow.
        return all(held[: held.count(False)]) or (suit != mode.trump and all(held[: sum(held)]))

    sure = (Bid(MATCH_BID, mode) for mode in Mode if all(runs(suit, mode) for suit in Suit))
    return next((bid for bid in sure if bid.action in view.legal), None)


def declarer_of(auction: Auction, seat: int, mode: Mode) -> int:
    """Returns who of the seat's team bid the mode first, or the seat itself if neither did."""
    team = range(team_of(seat), SEATS, 2)
    return next((bidder for bidder, bid in auction.bids if bidder in team and bid.mode == mode), seat)
