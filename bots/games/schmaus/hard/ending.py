"""Solves the last nine tricks, in which both hands are known: alpha-beta with a transposition table."""

from typing import Any

import numpy as np

from bots.games.schmaus.hard.table import (
    BEATEN_BY,
    MODE,
    NO_WEIS,
    POINTS,
    TABLE,
    TRUMPS,
    Table,
    answers,
    is_over,
    play,
    worth_to,
)
from bots.games.schmaus.worth import SURE_TRICK, kept_worth
from bots.search.bits import CARDS, NOT_YET, RANKS, bits_of, count, lowest
from bots.search.compiling import compiled_no_alloc
from engine.cards import PACK
from engine.games.schmaus.rules import HAND, SEATS
from engine.play import DEAL_POINTS, MATCH_POINTS
from engine.weis import STOECK_POINTS

KEPT = np.array([kept_worth(card, MODE) for card in PACK])
BLANKS = bits_of(card for card in PACK if not MODE.points(card))
UNBOUNDED = 1_000_000
OUT_OF_REACH = DEAL_POINTS + MATCH_POINTS + STOECK_POINTS + 1
"""A seat that needs this many points cannot reach the target in the ending."""
FEWEST_STORED = 4
"""A position with fewer cards a hand is solved faster than it is looked up."""
SLOTS = 1 << 16

# Alpha and beta are as the ply was entered. `best` is the most, or the opponent's least, found so far.
_PLY = np.dtype([(name, np.int64) for name in ("untried", "alpha", "beta", "best")], align=True)
# The bounds are of what the rest of the deal adds, so they hold however the position was reached.
_SOLVED = np.dtype([(name, np.int64) for name in ("first", "second", "least", "most")], align=True)
Workspace = tuple[Any, Any, Any]
"""A table and a `_PLY` for each card to play, and the transposition table."""


def new_workspace() -> Workspace:
    """Returns the memory for `solve`, to be used for one seat and one number of exact tricks."""
    plies = SEATS * HAND + 1
    return np.zeros(plies, TABLE), np.zeros(plies, _PLY), np.zeros(SLOTS, _SOLVED)


@compiled_no_alloc
def _likeliest(table: Table, cards: int) -> int:
    """Returns the card that Normal would play, which the search tries first."""
    best, most, theirs = NOT_YET, -UNBOUNDED, table.hands[1 - table.turn]
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if table.led != NOT_YET:
            points = POINTS[table.led] + POINTS[card]
            value = (SURE_TRICK + points if BEATEN_BY[table.led] >> card & 1 else -points) - KEPT[card]
        elif answers(theirs, card) & BEATEN_BY[card]:
            value = -POINTS[card] - KEPT[card]
        elif TRUMPS >> card & 1:
            # Trumps are drawn first. With none to draw, they are kept for the last trick.
            value = POINTS[card] + (2 * SURE_TRICK if theirs & TRUMPS else SURE_TRICK // 2)
        else:
            value = POINTS[card] + SURE_TRICK
        if value > most:
            best, most = card, value
    return best


@compiled_no_alloc
def _to_try(table: Table, exact: int) -> int:
    """Returns the legal cards. Of blanks with no other card in play between them, one stands for all."""
    hand, others = table.hands[table.turn], table.hands[1 - table.turn]
    if table.led != NOT_YET:
        hand, others = answers(hand, table.led), others | 1 << table.led
    if count(table.hands[table.turn]) > exact:
        return 1 << _likeliest(table, hand)
    blanks = hand & BLANKS
    while blanks & (blanks - 1):
        lower = lowest(blanks)
        blanks &= blanks - 1
        higher = lowest(blanks)
        if lower // RANKS == higher // RANKS and not others & ((1 << higher) - (1 << lower)):
            hand ^= 1 << higher
    return int(hand)


@compiled_no_alloc
def _is_stored(table: Table) -> bool:
    return bool(table.led == NOT_YET and count(table.hands[0]) >= FEWEST_STORED)


@compiled_no_alloc
def _key(table: Table) -> tuple[int, int, int]:
    """Returns two numbers that hold all on which the rest of the deal depends, and their slot."""
    flags = table.turn | table.takers << 1 | (table.stoeck + 1) << 3
    needs = min(table.needs[0], OUT_OF_REACH) * (OUT_OF_REACH + 1) + min(table.needs[1], OUT_OF_REACH)
    first, second = table.hands[0] | flags << CARDS, table.hands[1] | needs << CARDS
    return first, second, (first * 0x2545F4914F6CDD1D + second * 0x5851F42D4C957F2D) >> 47 & (SLOTS - 1)


@compiled_no_alloc
def _bounds(table: Table, solved: Any, seat: int) -> tuple[int, int]:
    """Returns the least and the most that the table is known to be worth."""
    if is_over(table):
        return worth_to(table, seat), worth_to(table, seat)
    if _is_stored(table):
        first, second, slot = _key(table)
        if solved[slot].first == first and solved[slot].second == second:
            return worth_to(table, seat) + solved[slot].least, worth_to(table, seat) + solved[slot].most
    return -UNBOUNDED, UNBOUNDED


@compiled_no_alloc
def _store(table: Table, ply: Any, solved: Any, seat: int) -> None:
    first, second, slot = _key(table)
    entry, gain = solved[slot], ply.best - worth_to(table, seat)
    if entry.first != first or entry.second != second:
        entry.first, entry.second, entry.least, entry.most = first, second, -UNBOUNDED, UNBOUNDED
    if ply.best > ply.alpha:
        entry.least = gain
    if ply.best < ply.beta:
        entry.most = gain


@compiled_no_alloc
def _enter(table: Table, ply: Any, window: tuple[int, int], seat: int, exact: int) -> None:
    ply.untried, ply.best = _to_try(table, exact), -UNBOUNDED if table.turn == seat else UNBOUNDED
    ply.alpha, ply.beta = window


@compiled_no_alloc
def _search(workspace: Workspace, window: tuple[int, int], seat: int, exact: int) -> int:
    """Returns the first table's worth if it is inside the window, and otherwise a bound beyond that edge.

    The stack is explicit, because numba cannot safely cache a recursive function.
    """
    tables, plies, solved = workspace
    depth = 0
    _enter(tables[0], plies[0], window, seat, exact)
    while True:
        table, ply = tables[depth], plies[depth]
        alpha = max(ply.alpha, ply.best) if table.turn == seat else ply.alpha
        beta = ply.beta if table.turn == seat else min(ply.beta, ply.best)
        if ply.untried and alpha < beta:
            card = _likeliest(table, ply.untried)
            ply.untried ^= 1 << card
            tables[depth + 1] = table
            play(tables[depth + 1], card, NO_WEIS)
            least, most = _bounds(tables[depth + 1], solved, seat)
            if alpha < most and least < min(beta, most):
                depth += 1
                _enter(tables[depth], plies[depth], (alpha, beta), seat, exact)
                continue
            value = least if least >= beta else most
        else:
            if _is_stored(table):
                _store(table, ply, solved, seat)
            if depth == 0:
                return int(ply.best)
            value, depth = ply.best, depth - 1
        ply = plies[depth]
        ply.best = max(ply.best, value) if tables[depth].turn == seat else min(ply.best, value)


@compiled_no_alloc
def solve(workspace: Workspace, seat: int, exact: int) -> int:
    """Returns the first table's worth to the seat, if both play the last `exact` tricks perfectly.

    They play the tricks before those by card sense.
    """
    table = workspace[0][0]
    if is_over(table):
        return worth_to(table, seat)
    if exact <= FEWEST_STORED:
        return _search(workspace, (-UNBOUNDED, UNBOUNDED), seat, exact)
    # MTD(f): searches with empty windows close in on the worth, and together cost less than one wide one.
    least, most, guess = -UNBOUNDED, UNBOUNDED, worth_to(table, seat)
    while least < most:
        edge = max(guess, least + 1)
        guess = _search(workspace, (edge - 1, edge), seat, exact)
        least, most = (least, guess) if guess < edge else (guess, most)
    return guess
