"""Estimates a contract by a rule of thumb, from the seat's own cards and what the others' bids showed."""

from statistics import NormalDist
from typing import NamedTuple

from bots.games.sidi.calling import Outlook, doubling_chances
from bots.games.sidi.convention import HIGHEST_OPENING, STEP, Holding, position_of
from bots.games.sidi.trust import has_a_trump_trick, wildness
from bots.schieber.choosing import hand_leads
from engine.games.schieber.rules import team_of
from engine.games.sidi import MATCH_BID, Contract, SidiView
from engine.play import DEAL_POINTS
from engine.turning import Call

MOST_BELIEVED, MOST_RAISE_BELIEVED = HIGHEST_OPENING + 2 * STEP, 50
"""Few hands are better than this first bid or raise, so a higher one is not taken at its word."""
ANY_HAND = 20
"""The first bid that an average hand would be worth."""
MATCH_FROM = 165
"""The points, as if there were no end to them, from which a team takes every trick."""


class Terms(NamedTuple):
    """The terms of the bidders' points."""

    base: float
    own_cards: float
    """The lead that the viewer's hand promises in the mode."""
    opened: float
    """1 if another seat of the bidders made the first bid in the mode."""
    first_bid: float
    raises: float
    """What the other seats of the bidders added to it."""
    pressed_raises: float
    """How many of those raises only just beat the opponents, and may have been stretched."""


WEIGHTS = {
    (True, True): (Terms(81, 0.46, -17, 0.92, 0.91, -12), 26),
    (True, False): (Terms(56, -0.29, 0, 0.56, 0.59, -7), 26),
    (False, True): (Terms(80, 0.56, -16, 0.76, 0.84, -9), 30),
    (False, False): (Terms(66, -0.35, 0, 0.52, 0.47, -3), 30),
}
"""Each term's weight and the standard error, by whether there are trumps and the viewer's team bids.

They are a least-squares fit to simulated deals.
"""


def terms_of(view: SidiView, contract: Contract) -> Terms:
    call = Call(contract.mode)
    opened = first = raises = pressed_raises = 0.0
    bids = view.auction.bids
    for at, (seat, (amount, mode)) in enumerate(bids):
        if seat == view.seat or team_of(seat) != contract.team or mode != contract.mode:
            continue
        position, trust = position_of(seat, mode, bids[:at]), 1 - wildness(view, seat)
        if position.ours:
            raises = min(raises + trust * (amount - position.ours), MOST_RAISE_BELIEVED)
            pressed_raises += position.is_pressed(amount)
        else:
            opened, first = 1, ANY_HAND + trust * (min(amount, MOST_BELIEVED) - ANY_HAND)
    own = hand_leads(view.hand, [call])[call]
    return Terms(1, own, opened, first, raises, pressed_raises)


def estimate(view: SidiView, contract: Contract) -> Outlook:
    assert view.seat is not None
    is_ours = contract.team == team_of(view.seat)
    weights, error = WEIGHTS[contract.mode.trump is not None, is_ours]
    points = sum(weight * term for weight, term in zip(weights, terms_of(view, contract), strict=True))
    chance = 1 - NormalDist(points, error).cdf(
        MATCH_FROM if contract.amount == MATCH_BID else contract.amount
    )
    if (
        contract.amount == MATCH_BID
        and not is_ours
        and has_a_trump_trick(Holding.of(view.hand, contract.mode))
    ):
        chance = 0
    if_made, if_failed = doubling_chances(view, contract)
    stake = contract.amount * (chance * (1 + if_made) - (1 - chance) * (1 + if_failed))
    lead = 2 * points - DEAL_POINTS + stake
    return Outlook(chance, lead if is_ours else -lead)
