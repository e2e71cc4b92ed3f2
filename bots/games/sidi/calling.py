"""Picks a call from what each contract seems to be worth. Normal estimates that, and Hard simulates it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bots.games.sidi.convention import LEAST_SUPPORT, Holding, conventional_bids, position_of, sure_match
from bots.games.sidi.trust import is_credible_match
from engine.games.schieber.rules import team_of
from engine.games.sidi import DOUBLE, MATCH_BID, PASS, Bid, Contract, SidiView

DOUBLED_IF_MADE, DOUBLED_IF_FAILED = 0.15, 0.6
"""How often a contract that is not doubled yet is taken to end up so."""
LEAST_CHANCE, LEAST_OVER_THE_PARTNER, LEAST_FOR_A_MATCH = 0.4, 0.7, 0.65
"""The chances that a bid needs. A bolder sacrifice can pay, but no partner would thank for it."""
MOST_CHANCE_TO_DOUBLE = 0.42
FOR_SHOWING_MORE = 2
"""What each point that a first bid shows adds to its worth, when the hand has a choice of modes."""
# What a call must gain over a pass, in points of lead:
TO_SUPPORT = -10
"""Good support may cost a little, since it tells the partner something and leaves the opponents less room."""
TO_OVERCALL, TO_CHANGE_THE_MODE, TO_BID_AGAIN, TO_DOUBLE = -10, 5, 12, 8


class Outlook(NamedTuple):
    chance: float
    """The chance that the bidders make the contract."""
    worth: float
    """What the deal then brings the viewer's team, in points of lead."""


Judge = Callable[[Contract], Outlook]


def best_call(view: SidiView, judge: Judge) -> str:
    """Returns the call that gains most, among those that the convention allows."""
    assert view.seat is not None
    if sure := sure_match(view):
        return sure.action
    standing, bids = view.auction.standing, conventional_bids(view)
    if standing is None and len(bids) < 2:
        return bids[0].action if bids else PASS
    outlooks = {bid: judge(Contract(view.seat, *bid)) for bid in bids}
    if standing is None:
        return _most_telling(view, outlooks).action
    if not bids and DOUBLE not in view.legal:
        return PASS
    left, is_lost = judge(standing), wins_the_match(view, standing) and DOUBLE in view.legal
    # Where the opponents' contract would end the match, half the chance is better than none.
    sound = [bid for bid in bids if outlooks[bid].chance >= _least_chance(view, bid) / (1 + is_lost)]
    firsts = {
        bid: outlooks[bid] for bid in sound if not position_of(view.seat, bid.mode, view.auction.bids).ours
    }
    tried = [bid for bid in sound if bid not in firsts or bid == _most_telling(view, firsts)]
    worths = {PASS: left.worth} | {bid.action: outlooks[bid].worth - _gain_needed(view, bid) for bid in tried}
    may_fail = left.chance < MOST_CHANCE_TO_DOUBLE and not is_credible_match(view, standing)
    if DOUBLE in view.legal and (may_fail or is_lost):
        worths[DOUBLE] = judge(replace(standing, doubled_by=view.seat)).worth - TO_DOUBLE
    return max(worths, key=worths.__getitem__)


def _most_telling(view: SidiView, firsts: dict[Bid, Outlook]) -> Bid:
    """Returns the best of these first bids, favouring the mode in which the hand has more to show."""

    def appeal(bid: Bid) -> float:
        return firsts[bid].worth + FOR_SHOWING_MORE * Holding.of(view.hand, bid.mode).first_amount(bid.mode)

    return max(firsts, key=appeal)


def wins_the_match(view: SidiView, contract: Contract) -> bool:
    """Returns whether the bidders win the match if they make the contract, even undoubled and only just."""
    reached = view.score[contract.team] + 2 * contract.amount
    return reached >= view.rules.target and reached > view.score[1 - contract.team] + MATCH_BID // 2


def doubling_chances(view: SidiView, contract: Contract) -> tuple[float, float]:
    """Returns the chances that the contract is played doubled, if it is made and if it fails."""
    assert view.seat is not None
    if contract.doubled:
        return 1, 1
    is_open = view.contract is None and contract.team == team_of(view.seat)
    return (DOUBLED_IF_MADE, DOUBLED_IF_FAILED) if is_open else (0, 0)


def _least_chance(view: SidiView, bid: Bid) -> float:
    least = LEAST_CHANCE if DOUBLE in view.legal else LEAST_OVER_THE_PARTNER
    return LEAST_FOR_A_MATCH if bid.amount == MATCH_BID else least


def _gain_needed(view: SidiView, bid: Bid) -> int:
    assert view.seat is not None
    position = position_of(view.seat, bid.mode, view.auction.bids)
    if position.shown:
        return TO_BID_AGAIN
    if position.ours:
        return TO_SUPPORT if Holding.of(view.hand, bid.mode).help(bid.mode) > LEAST_SUPPORT else 0
    return TO_CHANGE_THE_MODE if position.partner_holds else TO_OVERCALL
