"""Hard's move with no search. It imports numpy."""

from functools import cache
from random import Random

from bots.schieber.hard import play_without_search
from bots.schieber.hard.network import WEIGHTS_FILE, Networks, override_networks, packed, weights_in
from engine.games.schieber import SchieberView
from rooms.device.computers import NETWORKS


def play(view: SchieberView, rng: Random) -> str:
    with override_networks(_networks()):
        return play_without_search(view, rng)


@cache
def _networks() -> Networks:
    policy, chooser = (packed(weights_in(WEIGHTS_FILE, name)) for name in NETWORKS)
    # Only the search runs the imitations.
    return Networks(policy=policy, playout=policy, chooser=chooser, normal=policy, plain=policy)
