"""The pool of partners and opponents that the policy trains with."""

import numpy as np

from bots.schieber.hard.network import NetworkBuffers
from bots.schieber.hard.player_kinds import (
    CARELESS,
    NORMAL,
    OLDER,
    PLAIN,
    POLICY,
    PlayerNetworks,
    options_of,
    pick,
)
from bots.schieber.hard.table import SchieberTables, put
from bots.search.bits import Ints
from bots.search.compiling import compiled_no_alloc
from engine.games.schieber.rules import SEATS, TRICKS
from engine.play import MATCH_POINTS

LINE_UPS = {
    (POLICY, POLICY, POLICY, POLICY): 9,
    (POLICY, PLAIN, POLICY, PLAIN): 13,
    (POLICY, NORMAL, POLICY, NORMAL): 4,
    (POLICY, OLDER, POLICY, OLDER): 3,
    (POLICY, NORMAL, NORMAL, NORMAL): 33,
    (POLICY, POLICY, NORMAL, NORMAL): 9,
    (POLICY, PLAIN, NORMAL, PLAIN): 5,
    (POLICY, PLAIN, PLAIN, PLAIN): 13,
    (POLICY, POLICY, PLAIN, CARELESS): 5,
    (POLICY, CARELESS, CARELESS, NORMAL): 3,
    (POLICY, CARELESS, OLDER, OLDER): 3,
}
"""The players in their order round the table, and the percentage of deals that they play."""
TESTS = {
    "with Normal against Normal": (POLICY, NORMAL, NORMAL, NORMAL),
    "with Plain against Plain": (POLICY, PLAIN, PLAIN, PLAIN),
    "against Plain": (POLICY, PLAIN, POLICY, PLAIN),
    "against Normal": (POLICY, NORMAL, POLICY, NORMAL),
}


def draw_seats(deals: int, rng: np.random.Generator) -> Ints:
    """Returns a line-up for each deal, with any of its players as the chooser."""
    shares = np.array(list(LINE_UPS.values()))
    line_ups = rng.choice(np.array(list(LINE_UPS)), deals, p=shares / shares.sum())
    turned = (np.arange(SEATS) + rng.integers(SEATS, size=(deals, 1))) % SEATS
    return np.take_along_axis(line_ups, turned, axis=1)


@compiled_no_alloc
def play_to_the_policys_choice(
    pool: PlayerNetworks, buffers: NetworkBuffers, tables: SchieberTables, options: Ints
) -> None:
    """Plays on at each table until the policy has `options` to choose from. At the end they are 0."""
    for at in range(len(tables)):
        table, options[at] = tables[at], 0
        while table.unplayed:
            cards = options_of(table)
            if table.players[table.seat] == POLICY and cards & (cards - 1):
                options[at] = cards
                break
            put(table, pick(pool, buffers, table, cards))


def card_points(tables: SchieberTables) -> Ints:
    """Returns both teams' points at each finished table, without the Match bonus."""
    return np.asarray(tables["points"] - MATCH_POINTS * (tables["tricks"] == TRICKS))
