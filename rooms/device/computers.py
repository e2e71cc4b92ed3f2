"""The computers on the device: Easy and Normal, and in Schieber Hard's networks with no search."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from bots.players import Level
from engine.games.schieber import Schieber
from rooms.presenters.reasons import NORMALS_HINT
from rooms.screen.state import MatchState

NETWORKS = ("policy", "chooser")
"""Those of Hard's networks that the device gets."""


def has_hard(game: str) -> bool:
    return game == Schieber.name


def level_on_device(game: str, level: Level) -> Level:
    return Level.NORMAL if level is Level.HARD and not has_hard(game) else level


def note_on_hard(game: str) -> str:
    if has_hard(game):
        return _("On this device Hard is a little weaker.")
    return _("On this device Normal plays instead of Hard.")


class Computers:
    def __init__(self, install_numpy: Callable[[], object] = lambda: None) -> None:
        """`install_numpy` is called before Hard's first move, so that no other match has to wait for it."""
        self._install_numpy = install_numpy

    def move(self, state: MatchState, level: Level) -> str:
        game = state.game
        if level is not Level.HARD:
            return state.move_of(level)
        legal = game.legal()
        return legal[0] if len(legal) == 1 else self._hard(game.view(game.to_act), Random())

    def hint(self, state: MatchState) -> tuple[str, object]:
        """Returns the best computer's move, and what to say for it if no rule explains it."""
        if not has_hard(state.game.name):
            return self.move(state, Level.NORMAL), NORMALS_HINT
        sentence = _("No simple rule decides here; this is what the Hard computer would do.")
        return self.move(state, Level.HARD), sentence

    @cached_property
    def _hard(self) -> Callable[[Any, Random], str]:
        self._install_numpy()
        from rooms.device.hard import play

        return play
