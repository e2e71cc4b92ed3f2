"""A small neural network that treats the four suits alike.

Each suit has a vector, the sum of one learned row for each bit of the features. Each block pools the four
vectors, and lets every suit see the pool. The last layer gives a few numbers for each card.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bots.schieber.hard.features import MODE, PLANES
from bots.search.bits import ALL_CARDS, MODES, ONE_SUIT, RANKS, SUITS, Floats, Ints, lowest
from bots.search.compiling import compiled_no_alloc
from bots.search.vectors import WIDTH, add_rows

Weights = dict[str, Floats]
GROUPS = SUITS + 1
"""A plane's groups of nine bits: the suits, then the table."""
KINDS = 7
KIND = np.array(
    [
        [int(suit != mode) for suit in range(SUITS)] + [4]
        if mode < SUITS
        else [mode - 2] * SUITS + [mode + 1]
        for mode in range(len(MODES))
    ]
)
"""The rows that each mode and group uses: trump, side suit, Obenabe, Undeufe, and three tables."""


WEIGHTS_FILE = Path(__file__).with_name("weights.npz")

# A network is packed as rows of WIDTH numbers. Where each part starts, within a block and then in all:
POOL, BIAS, OWN, SPREAD = 0, 2 * WIDTH, 2 * WIDTH + 2, 3 * WIDTH + 2
BLOCK = 5 * WIDTH + 2
DEPTH, OUT, FIRST_BLOCK = 0, 1, 1 + WIDTH
"""The first row holds the number of blocks. The rows for the bits of the features follow the blocks."""
CACHE_LINE = 64

BUFFERS = np.dtype(
    [
        ("features", np.int64, PLANES),
        ("suits", np.float32, (GROUPS, WIDTH)),
        ("pool", np.float32, WIDTH),
        ("pooled", np.float32, (2, WIDTH)),
        ("spread", np.float32, WIDTH),
        ("added", np.float32, WIDTH),
        ("picks", np.int64, (GROUPS, PLANES * RANKS)),
        ("picked", np.int64, GROUPS),
        ("factors", np.float32, WIDTH),
        ("ones", np.float32, PLANES * RANKS),
    ]
)
NetworkBuffers = Any
"""One record of dtype BUFFERS: a thread's scratch memory for running networks."""


class Networks(NamedTuple):
    policy: Floats
    """The network that scores each card to play, and predicts which other seat holds it."""
    playout: Floats
    """A small network that imitates the policy, and takes its place in simulated deals."""
    chooser: Floats
    normal: Floats
    """A network that imitates Normal."""
    plain: Floats
    """A network that imitates a plain search with random playouts."""


_override: ContextVar[Networks | None] = ContextVar("networks", default=None)


def trained() -> Networks:
    """Returns the networks that Hard plays with: those in the package, except inside `override_networks`."""
    return _override.get() or _shipped()


@contextmanager
def override_networks(networks: Networks) -> Iterator[None]:
    """Makes Hard use other networks in this thread, to train or measure them."""
    token = _override.set(networks)
    try:
        yield
    finally:
        _override.reset(token)


@cache
def _shipped() -> Networks:
    return Networks._make(packed(weights_in(WEIGHTS_FILE, name)) for name in Networks._fields)


def weights_in(path: Path, network: str) -> Weights:
    with path.open("rb") as file, np.load(file) as saved:
        return {key.rpartition(".")[2]: saved[key] for key in saved if key.startswith(f"{network}.weights.")}


def blocks_in(weights: Weights) -> int:
    return sum(name.startswith("own") for name in weights)


def packed(weights: Weights) -> Floats:
    out = np.pad(weights["out"].T, ((0, WIDTH - weights["out"].shape[1]), (0, 0)))
    parts = [np.full(WIDTH, blocks_in(weights)), out]
    for block in range(blocks_in(weights)):
        parts += [*np.hsplit(weights[f"pool{block}"], 2), weights[f"bias{block}"]]
        parts += [weights[f"own{block}"], weights[f"spread{block}"]]
    parts.append(weights["rows"])
    return _aligned(np.concatenate([part.reshape(-1, WIDTH) for part in parts]))


def _aligned(rows: Floats) -> Floats:
    """Returns a float32 copy that starts on a cache line, so that no row is spread over one line more."""
    room = np.empty(rows.size + CACHE_LINE, np.float32)
    start = -room.ctypes.data % CACHE_LINE // room.itemsize
    copy = room[start : start + rows.size].reshape(rows.shape)
    copy[...] = rows
    return copy


def new_buffers() -> NetworkBuffers:
    records = np.zeros(1, BUFFERS)
    records["ones"] = 1
    return records[0]


def outputs_for(network: Floats, features: Ints, columns: int) -> Floats:
    """Returns the network's outputs, by position, suit and column."""
    outputs = np.empty((len(features), SUITS, columns), np.float32)
    _fill_outputs(network, new_buffers(), features, outputs)
    return outputs


@compiled_no_alloc
def _fill_outputs(network: Floats, buffers: NetworkBuffers, features: Ints, outputs: Floats) -> None:
    for at in range(len(features)):
        for plane in range(features.shape[1]):
            buffers.features[plane] = features[at, plane]
        run_network(network, buffers, ALL_CARDS)
        for suit in range(SUITS):
            for column in range(outputs.shape[2]):
                outputs[at, suit, column] = output(network, buffers, suit, column)


@compiled_no_alloc
def run_network(network: Floats, buffers: NetworkBuffers, cards: int) -> None:
    """Runs the network on the buffers' features, and readies the outputs for the suits of these cards.

    It reads only as many planes as it has rows for.
    """
    rows, zero = FIRST_BLOCK + int(network[DEPTH, 0]) * BLOCK, np.float32(0)
    embed(network[rows:], buffers, buffers.features)
    for start in range(FIRST_BLOCK, rows, BLOCK):
        for unit in range(WIDTH):
            buffers.pool[unit] = (buffers.suits[0, unit] + buffers.suits[1, unit]) + (
                buffers.suits[2, unit] + buffers.suits[3, unit]
            )
            buffers.spread[unit] = 0
        for half in range(2):
            for unit in range(WIDTH):
                buffers.pooled[half, unit] = network[start + BIAS + half, unit]
            _add_product(buffers.pooled[half], buffers.pool, network, start + POOL + half * WIDTH, buffers)
            _add_product(
                buffers.spread, buffers.pooled[half], network, start + SPREAD + half * WIDTH, buffers
            )
        for suit in range(SUITS):
            if start + BLOCK == rows and not cards >> suit * RANKS & ONE_SUIT:
                continue
            for unit in range(WIDTH):
                buffers.added[unit] = buffers.spread[unit]
            _add_product(buffers.added, buffers.suits[suit], network, start + OWN, buffers)
            for unit in range(WIDTH):
                buffers.suits[suit, unit] += max(buffers.added[unit], zero)


@compiled_no_alloc
def pick_rows(rows: Floats, buffers: NetworkBuffers, features: Ints) -> None:
    """Lists, for each group, the rows that belong to the features' bits."""
    planes = len(rows) // (KINDS * RANKS)
    for group in range(GROUPS):
        buffers.picked[group] = 0
    for plane in range(1, planes):
        bits = features[plane]
        while bits:
            # Unsigned indices spare the checks for negative ones.
            bit = np.uint64(lowest(bits))
            bits &= bits - 1
            its_group = bit // np.uint64(RANKS)
            row = (KIND[np.uint64(features[MODE]), its_group] * planes + plane - np.int64(its_group)) * RANKS
            buffers.picks[its_group, np.uint64(buffers.picked[its_group])] = row + np.int64(bit)
            buffers.picked[its_group] += 1


@compiled_no_alloc
def embed(rows: Floats, buffers: NetworkBuffers, features: Ints) -> None:
    """Computes each suit's input embedding."""
    pick_rows(rows, buffers, features)
    for group in range(GROUPS):
        for unit in range(WIDTH):
            buffers.suits[group, unit] = 0
        add_rows(buffers.suits[group], rows, buffers.picks[group], buffers.ones, buffers.picked[group])
    for suit in range(SUITS):
        for unit in range(WIDTH):
            buffers.suits[suit, unit] = max(
                buffers.suits[suit, unit] + buffers.suits[SUITS, unit], np.float32(0)
            )


@compiled_no_alloc
def _add_product(total: Floats, vector: Floats, network: Floats, start: int, buffers: NetworkBuffers) -> None:
    """Adds the vector's positive part times the matrix at `start`. Leaving the rest out saves most work."""
    picked = np.uint64(0)
    for unit in range(WIDTH):
        buffers.picks[0, picked], buffers.factors[picked] = start + unit, vector[unit]
        picked += np.uint64(vector[unit] > 0)
    add_rows(total, network, buffers.picks[0], buffers.factors, picked)


@compiled_no_alloc
def output(network: Floats, buffers: NetworkBuffers, suit: int, column: int) -> float:
    total = np.float32(0)
    for unit in range(WIDTH):
        total += buffers.suits[suit, unit] * network[OUT + column, unit]
    return float(total)
