"""The kinds of player that Hard trains with, and that it assumes in the other seats."""

from math import log

import numpy as np

from bots.schieber.hard.features import fill_features
from bots.schieber.hard.habits import habit_cards
from bots.schieber.hard.network import NetworkBuffers, output, run_network, trained
from bots.schieber.hard.table import SchieberTable, SchieberTables, legal, put, roll
from bots.search.bits import RANKS, Floats, Ints, count, lowest
from bots.search.compiling import compiled_no_alloc

POLICY, NORMAL, PLAIN, CARELESS, OLDER = range(5)
"""Hard's policy, which keeps the habits; a copy of Normal; a plain search that knows no habit;
the copy of Normal on a bad day; and, in training only, an earlier policy that is free to break the habits."""
NOISE = np.array([0.0, 0.3, 1.0, 1.5, 1.0])
"""A card whose logit is lower by so much is e times less likely, by kind. At 0 the best is played."""
SLIPS = np.array([0.0, 0.0, 0.0, 0.1, 0.0])
"""The share of cards that each kind picks blindly."""

PlayerNetworks = tuple[Floats, ...]
"""A packed network for each kind of player."""


def by_kind(*, policy: Floats, normal: Floats, plain: Floats, older: Floats) -> PlayerNetworks:
    return policy, normal, plain, normal, older


def trained_players() -> PlayerNetworks:
    _, playout, _, normal, plain = trained()
    return by_kind(policy=playout, normal=normal, plain=plain, older=playout)


@compiled_no_alloc
def options_of(table: SchieberTable) -> int:
    """Returns the cards among which the player whose turn it is picks."""
    return habit_cards(table) if table.players[table.seat] == POLICY else legal(table)


@compiled_no_alloc
def pick(networks: PlayerNetworks, buffers: NetworkBuffers, table: SchieberTable, options: int) -> int:
    """Returns the card that the seat to play chooses, seeing only its own hand."""
    kind = table.players[table.seat]
    if not options & (options - 1):
        return lowest(options)
    if SLIPS[kind] and roll(table) < SLIPS[kind]:
        return any_of(table, options)
    network, best, most = networks[kind], 0, -1e30
    fill_features(table, buffers.features)
    run_network(network, buffers, options)
    while options:
        card, options = lowest(options), options & (options - 1)
        wish = output(network, buffers, card // RANKS, card % RANKS)
        if NOISE[kind]:
            # The largest of logits with Gumbel noise is a draw from their softmax.
            wish -= NOISE[kind] * log(-log(roll(table)))
        if wish > most:
            best, most = card, wish
    return best


@compiled_no_alloc
def any_of(table: SchieberTable, cards: int) -> int:
    for _ in range(int(roll(table) * count(cards))):
        cards &= cards - 1
    return lowest(cards)


@compiled_no_alloc
def play_to_the_end(
    networks: PlayerNetworks, buffers: NetworkBuffers, tables: SchieberTables, first_cards: Ints
) -> None:
    for table in tables:
        for card in first_cards:
            put(table, card)
        while table.unplayed:
            put(table, pick(networks, buffers, table, options_of(table)))
