"""A whole training by self-play, with checkpoints to resume from."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from pathlib import Path
from time import monotonic

import numpy as np

from bots.schieber.hard.network import Networks, trained
from bots.training.comparison import Gain, compare_networks
from bots.training.files import (
    CHECKPOINT,
    WEIGHTS,
    Arrays,
    NetworkWeights,
    TrainingError,
    flattened,
    packed_networks,
    read_arrays,
    reading,
    save_arrays,
)
from bots.training.networks import TrainingNetworks, new_networks
from bots.training.selfplay import play_and_learn

DEALS_PER_STEP = 640
STEPS_PER_CHECKPOINT = 250
STEPS_PER_TEST, DEALS_PER_TEST = 1000, 10_000
STEPS_PER_OLDER_SELF = 3000
POLICY_RATE, PLAYOUT_RATE, CHOOSER_RATE = 0.0005, 0.002, 0.0001
FROM_SCRATCH = 4
"""The rates are this many times higher in a run with no weights to start from."""
WARM_UP_STEPS = 30
DEALS = 5_000_000


@dataclass(frozen=True)
class TrainingRun:
    deals: int
    seed: int
    start: Path | None = None
    """Weights to go on from. They may be of smaller networks."""
    minutes: float = inf
    """The run ends after this time, even with deals left."""

    def __post_init__(self) -> None:
        if self.deals < 1:
            raise TrainingError(f"a training needs at least 1 deal, not {self.deals}")
        if self.seed < 0:
            raise TrainingError(f"the seed must be 0 or more, not {self.seed}")
        if not self.minutes > 0:
            raise TrainingError(f"the minutes must be more than 0, not {self.minutes}")


@dataclass(frozen=True)
class TrainingProgress:
    deals: int
    minutes: float
    gains: dict[str, Gain]
    """What the networks gain over the shipped ones in each of the pool's tests, if they were played."""


def train(run: TrainingRun, folder: Path) -> Iterator[TrainingProgress]:
    """Goes on from the folder's checkpoint, if it has one, and reports each checkpoint that it saves."""
    steps, rng = -(-run.deals // DEALS_PER_STEP), np.random.default_rng([run.seed, 0])
    networks, step, minutes = new_networks(rng), 0, 0.0
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / CHECKPOINT).exists():
        step, minutes = _resume(networks, run, folder / CHECKPOINT)
    else:
        _begin(networks, run, rng)
    began = monotonic() - 60 * minutes
    while step < steps and minutes < run.minutes:
        left, step = 1 - max(step / steps, minutes / run.minutes), step + 1
        # Each step has a seed of its own, so a resumed training ends with the same weights.
        rng = np.random.default_rng([run.seed, step])
        play_and_learn(networks.learners(), networks.pool(), DEALS_PER_STEP, rng)
        pace = left * min(1, step / WARM_UP_STEPS) * (1 if run.start else FROM_SCRATCH)
        networks.policy.step(POLICY_RATE * pace)
        networks.playout.step(PLAYOUT_RATE * pace)
        networks.chooser.step(CHOOSER_RATE * pace)
        if step % STEPS_PER_OLDER_SELF == 0:
            networks.older.grow_from(networks.playout.weights)
        minutes = (monotonic() - began) / 60
        last = step == steps or minutes >= run.minutes
        if step % STEPS_PER_CHECKPOINT == 0 or last:
            stage = {"run": np.array([run.deals, run.seed, step]), "minutes": np.array(minutes)}
            save_arrays(folder / WEIGHTS, flattened(_playing(networks), "weights"))
            save_arrays(folder / CHECKPOINT, _state(networks) | stage)
            gains = _gains(networks, run) if step % STEPS_PER_TEST == 0 or last else {}
            yield TrainingProgress(step * DEALS_PER_STEP, minutes, gains)


def _begin(networks: TrainingNetworks, run: TrainingRun, rng: np.random.Generator) -> None:
    if run.start:
        with reading(run.start, "weights"):
            networks.take_over(run.start)
    else:
        networks.begin(run.deals, rng)
    networks.older.grow_from(networks.playout.weights)


def _gains(networks: TrainingNetworks, run: TrainingRun) -> dict[str, Gain]:
    learned = packed_networks(_playing(networks))
    return compare_networks(learned, trained(), min(DEALS_PER_TEST, 2 * run.deals), seed=0)


def _playing(networks: TrainingNetworks) -> NetworkWeights:
    return {name: getattr(networks, name).weights for name in Networks._fields}


def _state(networks: TrainingNetworks) -> Arrays:
    state: Arrays = {}
    for part in ("weights", "means", "squares"):
        state |= flattened({name: getattr(one, part) for name, one in networks._asdict().items()}, part)
    return state


def _resume(networks: TrainingNetworks, run: TrainingRun, path: Path) -> tuple[int, float]:
    with reading(path, "checkpoint"):
        saved = read_arrays(path)
        (deals, seed, step), minutes = saved["run"].tolist(), float(saved["minutes"])
        for name, array in _state(networks).items():
            array[...] = saved[name]
    if (deals, seed) != (run.deals, run.seed):
        raise TrainingError(f"{path} belongs to a training of {deals} deals with seed {seed}")
    return step, minutes
