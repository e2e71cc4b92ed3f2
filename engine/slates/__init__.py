"""Scoring a match played with real cards, from what people write on a slate."""

from collections.abc import Callable, Sequence

from engine.game import Json
from engine.slates import coiffeur, differenzler, schieber
from engine.slates.standing import Standing

COUNTERS: dict[str, Callable[[Json, Sequence[Json], int], Standing]] = {
    "schieber": schieber.count,
    "coiffeur": coiffeur.count,
    "differenzler": differenzler.count,
}


def count_slate(game: str, rules: Json, entries: Sequence[Json], first_chooser: int = 0) -> Standing:
    """Raises Malformed for an entry that means nothing, and Miswritten for one that the rules exclude."""
    return COUNTERS[game](rules, entries, first_chooser)
