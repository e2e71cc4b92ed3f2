"""Values a simulated deal: the lead with the bid on top, and near the target also the match."""

import numpy as np

from bots.games.sidi.calling import doubling_chances
from bots.schieber.winning import spread_of_the_rest
from bots.search.bits import Floats, Ints
from engine.games.schieber.rules import team_of
from engine.games.sidi import Contract, SidiView

USUAL_DEAL = 270
"""The usual score of both teams together in a deal."""
NEAR = 2 * USUAL_DEAL
"""The finish is near when a team is within so many points of the target."""
VICTORY = 4 * USUAL_DEAL
"""What winning the match adds, and losing it costs. Points still count once it is decided."""


def worths(view: SidiView, contract: Contract, points: Ints) -> Floats:
    """Returns each deal's value to the viewer's team. `points` is by deal and team, with 257 for a Match."""
    assert view.seat is not None
    made = points[:, contract.team] >= contract.amount
    stake = contract.amount * (np.where(made, contract.team, 1 - contract.team)[:, None] == (0, 1))
    doubled = np.where(made, *doubling_chances(view, contract))
    worth: Floats = (1 - doubled) * _lead(view, points + stake) + doubled * _lead(view, points + 2 * stake)
    return -worth if team_of(view.seat) else worth


def _lead(view: SidiView, gained: Ints) -> Floats:
    lead: Floats = (gained[:, 0] - gained[:, 1]).astype(float)
    if view.rules.target - max(view.score) > NEAR:
        return lead
    short = view.rules.target - (gained + view.score)
    ahead = short[:, 1] - short[:, 0]
    # tanh(0.85 z) is close to twice the normal distribution, less 1.
    going_on = np.tanh(0.85 * ahead / spread_of_the_rest(np.maximum(short, 1), USUAL_DEAL))
    winning: Floats = np.where(short.min(axis=1) > 0, going_on, np.sign(ahead))
    return lead + VICTORY * winning
