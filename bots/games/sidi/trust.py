"""How far another seat's bid is to be believed."""

from bots.games.sidi.convention import Holding, position_of
from engine.games.sidi import MATCH_BID, Contract, SidiView
from engine.play import DEAL_POINTS

FAR_SHORT, RECENT_CONTRACTS = 40, 5
STRONG_BID = 80
TRUMPS_FOR_A_TRICK = 4


def wildness(view: SidiView, seat: int) -> float:
    """Returns from 0 to 1 how little the seat's bids are to be trusted, after its last contracts."""
    own = [line for line in view.sheet if line.contract.seat == seat][-RECENT_CONTRACTS:]
    missed = (min(line.contract.amount, DEAL_POINTS) - line.result.cards[line.contract.team] for line in own)
    # One bad miss can happen to anyone.
    return min(max(sum(points >= FAR_SHORT for points in missed) - 1, 0) / 2, 1)


def has_a_trump_trick(held: Holding) -> bool:
    return held.buur or (held.nell and held.trumps > 1) or held.trumps >= TRUMPS_FOR_A_TRICK


def is_credible_match(view: SidiView, standing: Contract) -> bool:
    """Returns whether the standing bid is a well-founded Match, against which the viewer has no trick.

    Its bidder knows far more than the convention can show, so an estimate would double it too often.
    """
    if standing.amount != MATCH_BID or wildness(view, standing.seat):
        return False
    held = Holding.of(view.hand, standing.mode)
    if has_a_trump_trick(held) or (standing.mode.trump is None and held.boecke):
        return False
    return position_of(standing.seat, standing.mode, view.auction.bids[:-1]).ours >= STRONG_BID
