"""Advances many simulated tables in parallel, one card at a time."""

import numpy as np

from bots.schieber.hard.features import PLANES, fill_features
from bots.schieber.hard.table import SchieberTables, legal, put
from bots.search.bits import Floats, Ints, lowest
from bots.search.compiling import compiled
from bots.search.table import shuffled_deals
from engine.games.schieber.rules import SEATS, TRICKS

HIDDEN = PLANES
"""Where the three other hands follow the features. No network reads them; the policy guesses them."""


def shuffled(deals: int, rng: np.random.Generator) -> Ints:
    return shuffled_deals(deals, (TRICKS,) * SEATS, rng)[:, :SEATS]


def draw(chances: Floats, rng: np.random.Generator) -> Ints:
    sums = chances.cumsum(axis=1)
    drawn: Ints = (sums > rng.random((len(sums), 1)) * sums[:, -1:]).argmax(axis=1)
    return drawn


def features_at(tables: SchieberTables, rows: Ints) -> Ints:
    """Returns the tables' features, followed by the hidden hands."""
    features = np.empty((len(rows), HIDDEN + SEATS - 1), np.int64)
    _look_at_each(tables, rows, features)
    return features


@compiled
def _look_at_each(tables: SchieberTables, rows: Ints, features: Ints) -> None:
    for at in range(len(rows)):
        table = tables[rows[at]]
        fill_features(table, features[at])
        for step in range(SEATS - 1):
            features[at, HIDDEN + step] = table.hands[(table.seat + 1 + step) % SEATS]


@compiled
def put_each(tables: SchieberTables, rows: Ints, cards: Ints) -> None:
    for at in range(len(rows)):
        put(tables[rows[at]], cards[at])


@compiled
def put_forced(tables: SchieberTables, options: Ints) -> None:
    """Plays a card at each table that has no choice. The others get their legal cards in `options`."""
    for at in range(len(tables)):
        options[at] = cards = legal(tables[at])
        if not cards & (cards - 1):
            put(tables[at], lowest(cards))
            options[at] = 0
