"""Scoring a match played with real cards, from what people write on a slate."""

from collections.abc import Sequence
from typing import Protocol

from engine.game import Json
from engine.slates import coiffeur, differenzler, free, passe, schieber, sidi
from engine.slates.standing import SlateStanding


class Counter(Protocol):
    """The module that scores one kind of slate. Its game need not be one that the engine can play."""

    def full_rules(self, stated: Json, /) -> Json:
        """Returns the rules with their defaults filled in. Raises Malformed."""

    def count(self, stated: Json, entries: Sequence[Json], first_chooser: int, /) -> SlateStanding: ...


COUNTERS: dict[str, Counter] = {
    "schieber": schieber,
    "coiffeur": coiffeur,
    "differenzler": differenzler,
    "sidi": sidi,
    "free": free,
    "passe": passe,
}


def count_slate(game: str, rules: Json, entries: Sequence[Json], first_chooser: int = 0) -> SlateStanding:
    """Scores the entries. Raises Malformed if one means nothing, and Miswritten if the rules exclude one."""
    return COUNTERS[game].count(rules, entries, first_chooser)
