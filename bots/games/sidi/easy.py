"""Easy: shows its hand once, supports by the smallest step, seldom doubles, and plays as Schieber's Easy."""

from random import Random

from bots.games.sidi.convention import Holding, conventional_bids, position_of
from bots.games.sidi.judging import estimate
from bots.games.sidi.trust import is_credible_match
from bots.memory import legal_cards
from bots.schieber.easy import card_for
from engine.games.schieber.rules import TEAMS
from engine.games.sidi import DOUBLE, PASS, Bid, Contract, SidiView

PLAINLY_LOST, SAFE_TO_SUPPORT = 0.15, 0.7
"""The chances of a contract below which Easy doubles it, and from which it raises to it."""


def play(view: SidiView, rng: Random) -> str:
    if view.trick:
        return card_for(view.trick, legal_cards(view), TEAMS).code
    standing = view.auction.standing
    if standing and DOUBLE in view.legal and estimate(view, standing).chance < PLAINLY_LOST:
        return PASS if is_credible_match(view, standing) else DOUBLE
    bids = conventional_bids(view)
    if supports := [bid for bid in bids if _is_safe_support(view, bid)]:
        return min(supports).action
    firsts = [bid for bid in bids if _is_plain_first_bid(view, bid)]
    return max(firsts).action if firsts else PASS


def _is_safe_support(view: SidiView, bid: Bid) -> bool:
    assert view.seat is not None
    position = position_of(view.seat, bid.mode, view.auction.bids)
    is_support = position.ours > 0 and not position.shown
    return is_support and estimate(view, Contract(view.seat, *bid)).chance >= SAFE_TO_SUPPORT


def _is_plain_first_bid(view: SidiView, bid: Bid) -> bool:
    assert view.seat is not None
    is_first = not position_of(view.seat, bid.mode, view.auction.bids).ours
    return is_first and bid.amount == Holding.of(view.hand, bid.mode).first_amount(bid.mode)
