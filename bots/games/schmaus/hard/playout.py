"""Plays guessed deals out: the tricks with a stock as Normal would, and the rest with the solver."""

import numpy as np

from bots.games.schmaus.hard.ending import KEPT, UNBOUNDED, Workspace, solve
from bots.games.schmaus.hard.guessing import CALL, FACE_DOWN, HAD_STOECK, HAND
from bots.games.schmaus.hard.table import (
    BEATEN_BY,
    CLOSES,
    NO_WEIS,
    POINTS,
    SIX,
    STOECK,
    TRUMPS,
    WEIS_CARDS,
    WEIS_POINTS,
    Table,
    is_among,
    is_over,
    own_call,
    play,
    rob,
)
from bots.games.schmaus.worth import BOCK, LAST_DRAW, LEADING_BOCK, LEADING_OTHER, LEADING_TRUMP, WEIS_WEIGHTS
from bots.search.bits import CARDS, NOT_YET, Floats, Ints, count, lowest
from bots.search.compiling import compiled, compiled_no_alloc
from engine.games.schmaus import SEATS
from engine.weis import STOECK_POINTS


@compiled
def worths_of(card: int, seen: Table, guesses: Ints, workspace: Workspace, exact: int) -> Floats:
    """Returns what playing the card is worth in each guess. `seen` holds the table as its seat knows it."""
    table, seat = workspace[0][0], seen[0].turn
    worths, weis = np.empty(len(guesses)), np.empty(CARDS)
    for at in range(len(guesses)):
        workspace[0][0] = seen[0]
        _fill_in(table, guesses[at])
        play(table, card, own_call(table))
        while table.left and not is_over(table):
            if table.hands[table.turn] >> SIX & 1:
                rob(table)
            call = own_call(table)
            play(table, _choice(table, call, weis), call)
        worths[at] = solve(workspace, seat, exact)
    return worths


@compiled_no_alloc
def _fill_in(table: Table, guess: Ints) -> None:
    opponent = 1 - table.turn
    table.hands[opponent], table.call = guess[HAND], guess[CALL]
    if guess[HAD_STOECK] and guess[HAND] & STOECK:
        table.stoeck = opponent
    for place in range(1, table.left):
        table.stock[place] = guess[FACE_DOWN + place - 1]


@compiled_no_alloc
def _weigh_weis(table: Table, call: int, unseen: int, worths: Floats) -> None:
    """Sets what each card may bring in Weis and Stöck, like `SchmausMemory.weis_worths`."""
    seat, hand = table.turn, table.hands[table.turn]
    for card in range(CARDS):
        worths[card] = 0
    if table.left == SEATS:
        return
    scored = call if table.led == NOT_YET or WEIS_POINTS[call] > WEIS_POINTS[table.call] else NO_WEIS
    low, high = table.closed[seat, 0] | CLOSES[scored, 0], table.closed[seat, 1] | CLOSES[scored, 1]
    chance = (table.left // SEATS - 1) / count(unseen)
    for weis in range(NO_WEIS):
        missing = WEIS_CARDS[weis] & ~hand
        lacking = count(missing)
        if lacking < len(WEIS_WEIGHTS) and not missing & ~unseen and not is_among(weis, low, high):
            worth, held = WEIS_WEIGHTS[lacking] * WEIS_POINTS[weis] * chance**lacking, WEIS_CARDS[weis] & hand
            while held:
                worths[lowest(held)] += worth
                held &= held - 1
    if hand & STOECK and unseen & STOECK:
        worths[lowest(hand & STOECK)] += STOECK_POINTS * chance


@compiled_no_alloc
def _choice(table: Table, call: int, weis: Floats) -> int:
    """Returns the card that Normal's rules of thumb pick. They see only which cards are still unseen."""
    cards, unseen = table.hands[table.turn], table.hands[1 - table.turn]
    for place in range(1, table.left):
        unseen |= 1 << np.int64(table.stock[place])
    _weigh_weis(table, call, unseen, weis)
    best, most = NOT_YET, float(-UNBOUNDED)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        is_trump = TRUMPS >> card & 1
        is_bock = not is_trump and not BEATEN_BY[card] & unseen & ~TRUMPS
        value = -KEPT[card] - BOCK * is_bock - weis[card]
        if table.led == NOT_YET:
            value += POINTS[card] * (
                LEADING_TRUMP if is_trump else LEADING_BOCK if is_bock else LEADING_OTHER
            )
        elif BEATEN_BY[table.led] >> card & 1:
            value += (
                POINTS[card] + POINTS[table.led] - LAST_DRAW * KEPT[table.stock[0]] * (table.left == SEATS)
            )
        else:
            value -= POINTS[card] + POINTS[table.led]
        if value > most:
            best, most = card, value
    return best
