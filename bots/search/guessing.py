"""Samples deals of the hidden cards that are consistent with what a seat knows."""

from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from bots.search.bits import NOT_YET, ONE_SUIT, RANKS, SUITS, Floats, Ints
from bots.search.compiling import compiled_no_alloc
from bots.search.weis import best_weis
from engine.cards import PACK, Card

STEPS_TO_SETTLE = 2000
STEPS_PER_GUESS = 40
ODD_WEIS = 0.0005
"""The weight of a hand that contradicts its Weis call. The walk needs such hands to reach every deal."""


class HandEvidence(NamedTuple):
    """How likely each whole hand is after its holder's calls, as a product of one entry from each table."""

    keys: Ints
    """By table, suit and the cards held in that suit. A hand's entry is at the sum of its four keys."""
    fits: Floats
    """The likelihoods, all above 0, by holder, table and entry."""


NO_EVIDENCE = HandEvidence(np.zeros((0, SUITS, ONE_SUIT + 1), np.int64), np.ones((0, 0, 0)))


def possible_deals(
    odds: Floats,
    room: dict[int, int],
    placed: Ints,
    calls: Ints,
    fours: Ints,
    guesses: int,
    rng: Random,
    evidence: HandEvidence = NO_EVIDENCE,
) -> tuple[Ints, Floats]:
    """Returns sampled deals as rows of hands in pack order, and how much the odds favoured each.

    `odds` is by holder and card, with 0 for impossible. Each holder has the cards in `placed` and `room`
    more, which nearly always fit its Weis call. Deals come up as often as the `evidence` makes them likely.
    """
    may_hold = [{card for card, chance in zip(PACK, row, strict=True) if chance} for row in odds]
    hidden = _assign_holders(may_hold, dict(room))
    owners = np.array([holder for holder, _ in hidden], dtype=np.int64)
    cards, hands = np.array([PACK.index(card) for _, card in hidden], dtype=np.int64), placed.copy()
    np.bitwise_or.at(hands, owners, 1 << cards)
    deals, favour = np.empty((guesses, len(hands)), dtype=np.int64), np.ones(guesses)
    _metropolis_walk(calls, fours, *evidence, odds, hands, owners, cards, rng.getrandbits(32), deals, favour)
    return deals, favour


def _assign_holders(may_hold: list[set[Card]], room: dict[int, int]) -> list[tuple[int, Card]]:
    """Assigns each hidden card to a possible holder. By Hall's theorem, this never reaches a dead end."""
    holders = {card: {seat for seat in room if card in may_hold[seat]} for card in PACK}
    waiting = [card for card in PACK if holders[card]]
    groups = [set(group) for size in range(1, len(room)) for group in combinations(room, size)]

    def rest_fits_without(place: int) -> bool:
        return all(
            sum(holders[card] <= group for card in waiting)
            <= sum(room[seat] for seat in group) - (place in group)
            for group in groups
        )

    shared = []
    while waiting:
        card = waiting.pop()
        seat = next(filter(rest_fits_without, sorted(holders[card])))
        room[seat] -= 1
        shared.append((seat, card))
    return shared


@compiled_no_alloc
def _metropolis_walk(
    calls: Ints,
    fours: Ints,
    keys: Ints,
    fits: Floats,
    prior: Floats,
    hands: Ints,
    owners: Ints,
    cards: Ints,
    seed: int,
    deals: Ints,
    favour: Floats,
) -> None:
    """Samples deals by a Metropolis walk, in which two or three seats swap cards at each step."""
    np.random.seed(seed)
    for at in range(len(deals)):
        steps = STEPS_PER_GUESS if at else STEPS_TO_SETTLE
        for _ in range(steps if len(cards) else 0):
            i, j, k = _any_of(len(cards)), _any_of(len(cards)), _any_of(len(cards))
            a, b, c = owners[i], owners[j], owners[k]
            if a == b:
                continue
            # Some deals are out of reach of swaps, when each of three seats lacks another suit.
            three = c != a and c != b
            to_a, to_b, to_c = cards[j], cards[k] if three else cards[i], cards[i] if three else cards[k]
            odds = prior[a, to_a] * prior[b, to_b] * prior[c, to_c]
            if not odds:
                continue
            odds /= prior[a, cards[i]] * prior[b, cards[j]] * prior[c, cards[k]]
            swap_a, swap_b = 1 << cards[i] ^ 1 << to_a, 1 << cards[j] ^ 1 << to_b
            swap_c = 1 << cards[k] ^ 1 << to_c
            for seat, swap in ((a, swap_a), (b, swap_b), (c, swap_c)):
                if calls[seat] != NOT_YET and swap:
                    odds *= 1.0 if best_weis(hands[seat] ^ swap, fours) == calls[seat] else ODD_WEIS
                    odds /= 1.0 if best_weis(hands[seat], fours) == calls[seat] else ODD_WEIS
                if len(keys) and swap:
                    odds *= _fit(keys, fits, seat, hands[seat] ^ swap) / _fit(keys, fits, seat, hands[seat])
            if np.random.random() < odds:
                hands[a], cards[i] = hands[a] ^ swap_a, to_a
                hands[b], cards[j] = hands[b] ^ swap_b, to_b
                if three:
                    hands[c], cards[k] = hands[c] ^ swap_c, to_c
        for seat in range(len(hands)):
            deals[at, seat] = hands[seat]
        for i in range(len(cards)):
            favour[at] *= prior[owners[i], cards[i]]


@compiled_no_alloc
def _fit(keys: Ints, fits: Floats, seat: int, hand: int) -> float:
    fit = 1.0
    for table in range(len(keys)):
        entry = 0
        for suit in range(SUITS):
            entry += keys[table, suit, hand >> suit * RANKS & ONE_SUIT]
        fit *= fits[seat, table, entry]
    return fit


@compiled_no_alloc
def _any_of(size: int) -> int:
    return int(np.random.random() * size)
