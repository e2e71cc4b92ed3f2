"""Guesses the opponent's hand and the stock's order, so that they fit every Weis called and card shown.

A guess deals the unseen cards, and then undoes the opponent's draws one by one. It stands if the hand of
each earlier trick would have called what was heard then.
"""

from random import Random
from typing import Any

import numpy as np

from bots.games.schmaus.hard.table import (
    NO_WEIS,
    SIX,
    STOECK,
    WEIS_PLACES,
    WEIS_POINTS,
    Numbering,
    best_weis,
)
from bots.games.schmaus.memory import SchmausMemory
from bots.search.bits import ALL_CARDS, Ints, count
from bots.search.compiling import compiled
from engine.games.schmaus import TRICKS_WITH_STOCK, WeisHeard
from engine.weis import Weis

MOST_TRIES = 60_000
UNUSED_SIX = 0.1
"""How often a player who holds the trump 6 lets a turn go by without robbing."""
HAND, HAD_STOECK, CALL, FACE_DOWN = range(4)
"""A guess's columns: the hand, whether it has held Stöck, its latest call, and from there on the stock."""

_TURN = np.dtype(
    [
        ("played", np.int64),
        ("not_drawn", np.int64),  # The cards that cannot be the one drawn after this trick.
        ("drew", np.bool_),
        ("robbed", np.int64),  # The card robbed in this turn, if any.
        ("could_rob", np.bool_),
        ("closed", np.int64, 2),
        ("fits", np.int8, NO_WEIS + 1),  # The Weis that agree with what was heard.
    ],
    align=True,
)


def guesses(memory: SchmausMemory, numbering: Numbering, number: int, rng: Random) -> Ints:
    """Returns up to `number` guesses. If none fits every call, they fit as many of the latest as any did."""
    pool = np.array(sorted(map(numbering.card, memory.drawable)), np.int64)
    face_down = max(memory.view.stock_size - 1, 0)
    found = np.zeros((number, FACE_DOWN + face_down), np.int64)
    turns = _turns(memory, numbering)
    return found[: _sample(found, turns, numbering.cards(memory.theirs), pool, rng.getrandbits(32))]


def _turns(memory: SchmausMemory, numbering: Numbering) -> Any:
    """Returns a `_TURN` for each card that the opponent has played."""
    view, opponent = memory.view, memory.opponent
    played = [card for trick in memory.tricks for seat, card in trick.plays if seat == opponent]
    turns, scored, known = np.zeros(len(played), _TURN), list[Weis](), 0
    robbery = view.robbery
    for number, (turn, card) in enumerate(zip(turns, played, strict=True)):
        turn["played"], turn["fits"] = numbering.cards([card]), True
        if number >= TRICKS_WITH_STOCK:
            continue
        heard = view.weis_heard[number]
        turn["closed"], turn["fits"] = numbering.closed_by(scored), _fitting(heard, memory, number, numbering)
        turn["could_rob"] = robbery is None or number < robbery.trick
        if robbery and (robbery.seat, robbery.trick) == (opponent, number):
            turn["robbed"] = numbering.cards([robbery.card])
            known |= numbering.cards([robbery.card])
        if heard.shown and heard.scorer == opponent:
            scored.append(heard.shown)
            known |= numbering.cards(heard.shown.cards)
        turn["drew"], turn["not_drawn"] = number < len(view.taken), known
        if turn["drew"] and number == TRICKS_WITH_STOCK - 1 and view.taken[number].taker != opponent:
            assert view.turned_up is not None
            turn["not_drawn"] = ALL_CARDS ^ (1 << SIX if robbery else numbering.cards([view.turned_up]))
    return turns


def _fitting(heard: WeisHeard, memory: SchmausMemory, trick: int, numbering: Numbering) -> Any:
    """Returns, for each Weis and for none, whether the opponent may have called it in this trick."""
    fits = heard.calls[memory.opponent] == WEIS_POINTS
    if heard.shown is None:
        return fits
    shown = numbering.weis(heard.shown)
    if heard.scorer == memory.opponent:
        return np.arange(NO_WEIS + 1) == shown
    wins_a_tie = memory.tricks[trick].leader == memory.opponent
    return fits & (WEIS_PLACES[shown] + wins_a_tie <= WEIS_PLACES)


@compiled
def _sample(found: Ints, turns: Any, known: int, pool: Ints, seed: int) -> int:
    """Fills the first rows of `found` with the guesses that fit best, and returns how many there are."""
    np.random.seed(seed)  # In compiled code, each thread has a generator of its own.
    guess = np.zeros(found.shape[1], np.int64)
    face_down, filled, best = found.shape[1] - FACE_DOWN, 0, 0
    for _ in range(MOST_TRIES):
        guess[HAND] = known
        _shuffle_from(pool, face_down, len(pool))
        for card in pool[face_down:]:
            guess[HAND] |= 1 << card
        fitting = _turns_that_fit(guess, turns)
        if fitting > best:
            filled, best = 0, fitting
        if fitting == best and filled < len(found):
            _shuffle_from(pool, 0, face_down)
            guess[FACE_DOWN:] = pool[:face_down]
            found[filled] = guess
            filled += 1
        if filled == len(found) and best == len(turns):
            break
    return filled


@compiled
def _below(bound: int) -> int:
    return int(np.random.random() * bound)


@compiled
def _shuffle_from(pool: Ints, start: int, end: int) -> None:
    """Fills the places from `start` to `end` with cards drawn from all before `end`."""
    for place in range(end - 1, start - 1, -1):
        other = _below(place + 1)
        pool[place], pool[other] = pool[other], pool[place]


@compiled
def _turns_that_fit(guess: Ints, turns: Any) -> int:
    """Undoes the opponent's turns from the latest, and returns how many in a row fit. Completes the guess."""
    hand, held_the_six = guess[HAND], False
    guess[HAD_STOECK], guess[CALL] = hand & STOECK == STOECK, NO_WEIS
    for undone in range(len(turns)):
        turn = turns[len(turns) - 1 - undone]
        if turn.drew:
            candidates = hand & ~turn.not_drawn
            for _ in range(_below(count(candidates))):
                candidates &= candidates - 1
            hand ^= candidates & -candidates
        hand |= turn.played
        call = best_weis(hand, turn.closed[0], turn.closed[1])
        if not turn.fits[call]:
            return undone
        if turn.could_rob and hand >> SIX & 1 and not held_the_six:
            held_the_six = True
            if _below(100) >= 100 * UNUSED_SIX:
                return undone
        if undone == 0:
            guess[CALL] = call
        guess[HAD_STOECK] |= hand & STOECK == STOECK
        if turn.robbed:
            hand ^= turn.robbed | 1 << SIX
    return len(turns)
