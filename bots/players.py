"""The computers of every game, by level."""

import math
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from importlib import import_module
from random import Random
from typing import Any

from engine.game import View
from engine.games import GAMES, game_named


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


Player = Callable[[View, Random], str]
"""Picks one of `view.legal`. The same view and seed give the same move."""


def player_for(game: str, level: Level) -> Player:
    """The `play` of `bots/<game>/<level>`. It is imported on demand, so only Hard loads numba."""
    player: Player = import_module(f"bots.{game_named(game).name}.{Level(level)}").play
    return player


def hurried(game: str, seconds: float) -> Player:
    """Hard, but it starts no more search after `seconds` and plays its best move so far."""
    player: Player = import_module(f"bots.{game_named(game).name}.{Level.HARD}").hurried(seconds)
    return player


def steady_schieber() -> Player:
    """Schieber's Hard with no safety stop, so that even an overloaded machine gives the same move."""
    player: Player = partial(import_module("bots.schieber.hard").decide, deadline=math.inf)
    return player


REVIEWERS: dict[str, Callable[[], Any]] = {"schieber": lambda: import_module("bots.schieber.review").judge}
"""For each game that Hard reviews, what loads its `judge`."""


def warm_up(*games: str) -> None:
    """Compiles Hard for these games or for all, or loads it from numba's cache, so that no move has to."""
    for game in games or GAMES:
        import_module(f"bots.{game_named(game).name}.{Level.HARD}").warm_up()
