"""A legal move in any game, such that a match among these players ends."""

from random import Random

from engine.game import View


def play(view: View, rng: Random) -> str:
    if "bid-600" in view.legal:
        return "bid-600"
    if "bid-2000" in view.legal:
        return "pass"
    return view.legal[0] if len(view.legal) == 1 else rng.choice(view.legal)
