"""The networks of a training run, and their initialisation."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from bots.schieber.hard.features import HAND_PLANES, PLANES, SHOWN
from bots.schieber.hard.network import Networks, packed, weights_in
from bots.schieber.hard.player_kinds import PlayerNetworks, by_kind
from bots.schieber.hard.rating import COLUMNS
from bots.search.bits import RANKS
from bots.training.imitation import imitate
from bots.training.learner import Learner
from bots.training.plain import learn_plain_search
from bots.training.selfplay import Learners
from engine.games.schieber.rules import SEATS

DEALS_TO_IMITATE, DEALS_FOR_PLAIN = 12_000, 40_000
BLOCKS, SMALL_BLOCKS, PLAYOUT_BLOCKS = 6, 2, 1
"""The policy sees only the real position, and the playout network thousands for each move."""


class TrainingNetworks(NamedTuple):
    policy: Learner
    playout: Learner
    chooser: Learner
    normal: Learner
    plain: Learner
    older: Learner

    def learners(self) -> Learners:
        return Learners(self.policy, self.playout, self.chooser, self.normal)

    def pool(self) -> PlayerNetworks:
        return by_kind(
            policy=packed(self.playout.weights),
            normal=packed(self.normal.weights),
            plain=packed(self.plain.weights),
            older=packed(self.older.weights),
        )

    def take_over(self, weights_file: Path) -> None:
        """Starts from the file's networks. A missing playout network begins as the policy's first blocks."""
        given = {name: weights_in(weights_file, name) for name in Networks._fields}
        given["playout"] = given["playout"] or given["policy"] | {"out": given["policy"]["out"][:, :RANKS]}
        for name, weights in given.items():
            getattr(self, name).grow_from(weights)

    def begin(self, deals: int, rng: np.random.Generator) -> None:
        """Teaches the pool's players. The policy and the playout network begin as copies of Normal."""
        imitate(self.normal, min(DEALS_TO_IMITATE, deals), rng)
        learn_plain_search(self.plain, self.chooser.weights, min(DEALS_FOR_PLAIN, deals), rng)
        self.playout.grow_from(self.normal.weights)
        self.policy.weights["out"][:, :RANKS] = self.normal.weights["out"]
        self.policy.grow_from(self.normal.weights | {"out": self.policy.weights["out"]})


def new_networks(rng: np.random.Generator) -> TrainingNetworks:
    return TrainingNetworks(
        policy=Learner(PLANES, BLOCKS, SEATS * RANKS, rng),
        playout=Learner(PLANES, PLAYOUT_BLOCKS, RANKS, rng),
        chooser=Learner(HAND_PLANES, SMALL_BLOCKS, COLUMNS, rng),
        # These two pay no attention to shown Weis or to how earlier tricks went, so they lack those planes.
        normal=Learner(SHOWN, SMALL_BLOCKS, RANKS, rng),
        plain=Learner(SHOWN, SMALL_BLOCKS, RANKS, rng),
        older=Learner(PLANES, PLAYOUT_BLOCKS, RANKS, rng),
    )
