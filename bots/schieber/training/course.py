"""A whole training: imitation, then self-play, with checkpoints to resume from."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from bots.schieber.hard.network import Networks
from bots.schieber.training.imitation import imitate
from bots.schieber.training.learner import Learner
from bots.schieber.training.selfplay import Learners, new_learners, play_and_learn
from bots.simulation.bits import Floats

DEALS_PER_STEP = 192
STEPS_PER_CHECKPOINT = 250
DEALS_TO_IMITATE = 4000
RATE, WARM_UP_STEPS = 0.003, 100
FIRST_PULL, LAST_PULL = 1.5, 0.4
"""How hard the policy is drawn towards its habits and towards variety, in points of lead."""
CHECKPOINT, WEIGHTS = "checkpoint.npz", "weights.npz"


class TrainingError(Exception):
    """Why the training cannot start, in one line."""


@dataclass(frozen=True)
class Course:
    deals: int
    seed: int

    def __post_init__(self) -> None:
        if self.deals < 1:
            raise TrainingError(f"a training needs at least 1 deal, not {self.deals}")
        if self.seed < 0:
            raise TrainingError(f"the seed must be 0 or more, not {self.seed}")


SHIPPED = Course(deals=2_880_000, seed=1)
"""The training that made the weights in the package."""


@dataclass(frozen=True)
class Progress:
    deals: int
    critic_error: float


def train(course: Course, folder: Path) -> Iterator[Progress]:
    """Goes on from the folder's checkpoint, if it has one, and reports each checkpoint that it saves."""
    steps, rng = -(-course.deals // DEALS_PER_STEP), np.random.default_rng([course.seed, 0])
    learners, done = new_learners(rng), 0
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / CHECKPOINT).exists():
        done = _resume(learners, course, folder / CHECKPOINT)
    else:
        imitate((learners.policy, learners.habits), min(DEALS_TO_IMITATE, course.deals), rng)
    errors = []
    for step in range(done + 1, steps + 1):
        # Each step has a seed of its own, so a resumed training ends with the same weights.
        rng, left = np.random.default_rng([course.seed, step]), 1 - (step - 1) / steps
        pull = LAST_PULL + (FIRST_PULL - LAST_PULL) * left**2
        errors.append(play_and_learn(learners, DEALS_PER_STEP, pull, rng))
        # The policy waits for the critic to learn something.
        learners.policy.step(RATE * left * min(1, step / WARM_UP_STEPS) ** 2 / 2)
        learners.critic.step(RATE * left)
        learners.chooser.step(RATE * left / 2)
        if step % STEPS_PER_CHECKPOINT == 0 or step == steps:
            _save(folder / WEIGHTS, _named(learners, Networks._fields, ("weights",)))
            _save(folder / CHECKPOINT, _state(learners) | {"course": np.array([*astuple(course), step])})
            yield Progress(step * DEALS_PER_STEP, float(np.mean(errors)))
            errors = []


def _named(learners: Learners, networks: tuple[str, ...], parts: tuple[str, ...]) -> dict[str, Floats]:
    by_name: dict[str, Learner] = learners._asdict()
    return {
        f"{network}.{part}.{name}": array
        for network in networks
        for part in parts
        for name, array in getattr(by_name[network], part).items()
    }


def _state(learners: Learners) -> dict[str, Floats]:
    return _named(learners, Learners._fields, ("weights", "means", "squares"))


def _save(path: Path, arrays: dict[str, Floats]) -> None:
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, allow_pickle=False, **arrays)
    unfinished.replace(path)


def _resume(learners: Learners, course: Course, path: Path) -> int:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            deals, seed, step = saved["course"].tolist()
            for name, array in _state(learners).items():
                array[...] = saved[name]
    except (BadZipFile, EOFError, KeyError, ValueError):
        raise TrainingError(f"{path} is damaged, or no checkpoint of these networks") from None
    if Course(deals, seed) != course:
        raise TrainingError(f"{path} belongs to a training of {deals} deals with seed {seed}")
    return int(step)
