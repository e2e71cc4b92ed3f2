"""Turns the auction into the likelihood of each hand. No call rules a hand out, since people bid freely."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from math import exp

import numpy as np

from bots.games.sidi.convention import (
    FOR_A_CARD,
    STEP,
    STRETCH,
    Holding,
    Position,
    calls_with_their_past,
    position_of,
)
from bots.games.sidi.trust import wildness
from bots.search.bits import MODES, ONE_SUIT, RANKS, SUITS, Floats, Ints, cards_in
from bots.search.guessing import HandEvidence
from engine.games.schieber.rules import SEATS
from engine.games.sidi import BIDS, DOUBLE, SidiView
from engine.modes import Mode

SHAPE = (RANKS + 1, 2, 2, RANKS + 1)
"""How many values each field of a `Holding` can have."""
# Each likelihood is relative to 1 for a hand that makes the call by the convention.
NEAR_MISS, ANY_FIRST_BID = 0.05, 0.001
SHORT_RAISE, ANY_RAISE, BARE_RAISE = 0.1, 0.02, 0.35
MOST_HELP_NEEDED = 50
NO_OPENING, NO_OVERCALL, NO_CHANGE_OF_MODE = 0.06, 0.12, 0.5
LOWER_MODE_BID, HIGHER_MODE_BID, NO_RAISE_FOR_EACH_STEP = 0.25, 0.8, 0.7
WILD_CALL = 0.15
"""What any hand gets on top, from a seat whose contracts keep failing badly."""
HELP_TO_DOUBLE = 50


def auction_evidence(view: SidiView) -> HandEvidence:
    """Returns how well each holding in each mode fits the other seats' calls."""
    fits = np.ones((SEATS, len(MODES), np.prod(SHAPE)))
    for seat, action, bids in calls_with_their_past(view.auction):
        if seat == view.seat:
            continue
        bid, wild = BIDS.get(action), WILD_CALL * wildness(view, seat)
        for at, mode in enumerate(MODES):
            position = position_of(seat, mode, bids)
            if bid and bid.mode == mode:
                fits[seat, at] *= _after_a_bid(position, bid.amount) + wild
            elif action == DOUBLE and bids[-1][1].mode == mode:
                fits[seat, at] *= _after_a_double(mode) + wild
            else:
                fits[seat, at] *= _after_no_bid(position, bid.amount if bid else 0) + wild
    return HandEvidence(holding_keys(), fits)


@cache
def holding_keys() -> Ints:
    """Returns each suit's part of a holding's index, by mode, suit and the cards held in it."""
    suits = [[cards_in(held << suit * RANKS) for held in range(ONE_SUIT + 1)] for suit in range(SUITS)]
    return np.array([[[_index(Holding.of(held, mode)) for held in suit] for suit in suits] for mode in MODES])


def _index(holding: Holding) -> int:
    return int(np.ravel_multi_index(tuple(map(int, holding)), SHAPE))


@cache
def _holdings(with_trumps: bool) -> dict[int, Holding]:
    """Returns the holdings that a hand can have, by their index."""
    if with_trumps:
        every = product(range(RANKS + 1), (False, True), (False, True), range(SUITS))
        holdings = [Holding(*fields) for fields in every]
    else:
        holdings = [Holding(boecke=boecke) for boecke in range(RANKS + 1)]
    return {_index(holding): holding for holding in holdings}


def _table(mode: Mode, fit: Callable[[Holding], float]) -> Floats:
    table, holdings = np.ones(np.prod(SHAPE)), _holdings(mode.trump is not None)
    table[list(holdings)] = [fit(holding) for holding in holdings.values()]
    return table


@lru_cache(maxsize=1024)
def _after_a_bid(position: Position, amount: int) -> Floats:
    fit = _fit_of_a_raise if position.ours else _fit_of_a_first_bid
    return _table(position.mode, lambda holding: fit(position, amount, holding))


def _fit_of_a_first_bid(position: Position, amount: int, holding: Holding) -> float:
    if amount in (holding.full_amount(position.mode), *position.amounts(holding)):
        return 1
    # Otherwise it is someone's own style, in which a higher bid still tends to be a better hand.
    if position.mode.trump:
        worth = FOR_A_CARD * (holding.trumps - 2 + holding.buur) + STEP * (holding.nell + holding.buur + 1)
    else:
        worth = FOR_A_CARD * holding.boecke
    return ANY_FIRST_BID + NEAR_MISS * exp(-abs(worth - amount) / STEP / 1.5)


def _fit_of_a_raise(position: Position, amount: int, holding: Holding) -> float:
    left = position.spare(holding) - min(amount - position.ours, MOST_HELP_NEEDED)
    left += STRETCH * (position.is_pressed(amount) and amount in position.amounts(holding))
    if left < 0:
        return SHORT_RAISE if left == -STEP else ANY_RAISE
    # Most raises leave some help in reserve.
    return min(1, BARE_RAISE * (1 + left / STEP))


@lru_cache(maxsize=64)
def _after_a_double(mode: Mode) -> Floats:
    return _table(mode, lambda holding: exp(min(holding.help(mode) - HELP_TO_DOUBLE, 0) / FOR_A_CARD))


@lru_cache(maxsize=4096)
def _after_no_bid(position: Position, instead: int) -> Floats:
    """`instead` is the amount that the seat bid in another mode, if any."""
    return _table(position.mode, lambda holding: _fit_of_no_bid(position, instead, holding))


def _fit_of_no_bid(position: Position, instead: int, holding: Holding) -> float:
    amounts = position.amounts(holding)
    if not amounts:
        return 1
    if position.ours:
        # Over the partner's bid, a seat with little help has no reason to raise.
        return float(NO_RAISE_FOR_EACH_STEP ** max(len(amounts) - 2 * bool(position.partner_holds), 0))
    if instead:
        return LOWER_MODE_BID if instead < amounts[0] else HIGHER_MODE_BID
    if position.partner_holds:
        return NO_CHANGE_OF_MODE
    return NO_OVERCALL if position.standing else NO_OPENING
