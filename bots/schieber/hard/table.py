"""A compiled copy of Schieber's card play, on cards in playing order. A test checks it against the engine."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bots.schieber.hard.playing_order import POINTS, above, in_playing_order, suit_of, trumps_in
from bots.search.bits import ALL_CARDS, NOBODY, OUT_OF_REACH, Ints, highest
from bots.search.compiling import compiled
from engine.games.schieber.rules import SEATS, TRICKS
from engine.play import LAST_TRICK_POINTS, MATCH_POINTS

DICE_SIDES = 2**31 - 1
TABLE = np.dtype(
    [
        ("mode", np.int64),
        ("trumps", np.int64),
        ("chooser", np.int64),
        ("declarer", np.int64),
        ("multiplier", np.int64),  # 0 in Simple scoring, where the choice of mode tells less
        ("hands", np.int64, SEATS),
        ("lacks", np.int64, SEATS),  # the suits that all have seen a seat fail to follow
        ("played", np.int64, SEATS),
        ("first_discard", np.int64, SEATS),
        ("passed", np.int64, SEATS),  # the cards of the suit led that would have beaten the opponents
        ("untrumped", np.int64, SEATS),  # the most points that a seat left to the opponents in a side suit
        ("shown", np.int64, SEATS),  # the Weis that all see once the first trick is taken
        ("players", np.int64, SEATS),  # who plays each seat, from `player_kinds.py`
        ("dice", np.int64),  # the state of this table's own random numbers
        ("leads", np.int64),  # the cards that opened a trick
        ("discards", np.int64),
        ("given", np.int64, 2),  # the cards put on a trick that the opponents were taking, and the partner
        ("open", np.int64),  # the cards in the open trick
        ("first_trick", np.int64),
        ("last_trick", np.int64),
        ("unplayed", np.int64),
        ("seat", np.int64),  # to play
        ("turn", np.int64),  # how many cards are in the open trick
        ("led", np.int64),  # the whole suit
        ("best", np.int64),
        ("taker", np.int64),
        ("stake", np.int64),  # the points in the open trick
        ("points", np.int64, 2),
        ("tricks", np.int64, 2),
        ("needed", np.int64, 2),  # the card points that would end the match
        ("winner", np.int64),  # the team that got them first
    ]
)
SchieberTable = Any
"""One record of dtype TABLE. numba passes it by reference and reads its fields as attributes."""
SchieberTables = NDArray[np.void]


def new_tables(
    dealt: Ints,
    mode: ArrayLike,
    chooser: ArrayLike,
    declarer: ArrayLike,
    multiplier: ArrayLike = 0,
    shown: ArrayLike = 0,
) -> SchieberTables:
    """Returns a table for each row of four dealt hands in pack order, set for the first card."""
    tables = np.zeros(len(dealt), TABLE)
    tables["mode"], tables["declarer"], tables["multiplier"] = mode, declarer, multiplier
    tables["chooser"] = tables["seat"] = chooser
    tables["unplayed"], tables["needed"], tables["winner"] = ALL_CARDS, OUT_OF_REACH, NOBODY
    tables["hands"], tables["shown"], tables["dice"] = dealt, shown, 1
    _sort_hands(tables)
    return tables


@compiled
def _sort_hands(tables: SchieberTables) -> None:
    for table in tables:
        table.trumps = trumps_in(table.mode)
        for seat in range(SEATS):
            table.hands[seat] = in_playing_order(table.hands[seat], table.mode)
            table.shown[seat] = in_playing_order(table.shown[seat], table.mode)


@compiled
def roll(table: SchieberTable) -> float:
    """Returns a random number from 0 to 1. Equal seeds roll alike, so options compare fairly."""
    table.dice = table.dice * 48271 % DICE_SIDES
    return float(table.dice / DICE_SIDES)


@compiled
def beating(table: SchieberTable, best: int) -> int:
    """Returns the cards that beat `best`."""
    return above(best) if table.trumps >> best & 1 else above(best) | int(table.trumps)


@compiled
def legal(table: SchieberTable) -> int:
    hand: int = table.hands[table.seat]
    trumps: int = table.trumps
    if table.turn == 0 or not hand & ~trumps:
        return hand
    following: int = hand & table.led
    if table.led == trumps:
        buur = 1 << highest(trumps)
        return following if following & ~buur else hand
    return (following if following else hand & ~trumps) | (hand & trumps & beating(table, table.best))


@compiled
def put(table: SchieberTable, card: int) -> None:
    """Plays a card for the seat to act, updating the table in place."""
    seat, bit = table.seat, 1 << card
    table.hands[seat] &= ~bit
    table.unplayed &= ~bit
    table.played[seat] |= bit
    table.open |= bit
    table.stake += POINTS[table.mode, card]
    if table.turn == 0:
        table.led, table.best, table.taker = suit_of(card), card, seat
        table.leads |= bit
    elif bit & beating(table, table.best):
        table.best, table.taker = card, seat
    elif table.taker == seat ^ 2:
        table.given[1] |= bit
    else:
        table.given[0] |= bit
        table.passed[seat] |= table.led & above(table.best)
        if not table.trumps >> table.best & 1:
            table.untrumped[seat] = max(table.untrumped[seat], table.stake)
    if not bit & (table.led | table.trumps):
        table.lacks[seat] |= table.led
        table.discards |= bit
        if not table.first_discard[seat]:
            table.first_discard[seat] = bit
    table.seat, table.turn = (seat + 1) % SEATS, table.turn + 1
    if table.turn == SEATS:
        team = table.taker & 1
        table.tricks[team] += 1
        table.points[team] += table.stake
        if not table.unplayed:
            table.points[team] += LAST_TRICK_POINTS + MATCH_POINTS * (table.tricks[team] == TRICKS)
        if table.winner == NOBODY and table.points[team] >= table.needed[team]:
            table.winner = team
        table.first_trick, table.last_trick = table.first_trick or table.open, table.open
        table.seat, table.turn, table.stake, table.open = table.taker, 0, 0, 0
