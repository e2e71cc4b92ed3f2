"""The computers of every game, by level."""

import math
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any

from engine.game import View
from engine.games import GAMES, game_named
from engine.games.schieber import Schieber


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


Player = Callable[[View, Random], str]
"""Picks one of `view.legal`. The same view and seed give the same move."""


def _module_of(game: str, level: Level) -> ModuleType:
    """Imports a game's level on demand, so that only Hard loads numba."""
    name = game_named(game).name
    package = "bots.schieber" if name == Schieber.name else f"bots.games.{name}"
    return import_module(f"{package}.{Level(level)}")


def player_for(game: str, level: Level) -> Player:
    if level == Level.HARD:
        return hurried(game, math.inf)
    player: Player = _module_of(game, level).play
    return player


def hurried(game: str, seconds: float) -> Player:
    """Returns a Hard player that stops searching after `seconds` and plays its best move so far."""
    from bots.search.race import deadline_after  # It loads numba.

    decide = _module_of(game, Level.HARD).decide
    return lambda view, rng: decide(view, rng, deadline_after(seconds))


def untimed_schieber() -> Player:
    """Returns Schieber's Hard without a time limit, so that an overloaded machine gives the same move."""
    player: Player = partial(_module_of(Schieber.name, Level.HARD).decide, deadline=math.inf)
    return player


REVIEWERS: dict[str, Callable[[], Any]] = {"schieber": lambda: import_module("bots.review").judge}
"""The function that loads the `judge`, for each game that Hard reviews."""
REVIEW_VERSION = 3
"""Increase this whenever the review's judgements change, so that stored reviews are redone."""
OLDEST_COUNTED_REVIEW = 2
"""From this version on, a review counts for its players' strengths and mistakes until it is redone."""


def warm_up(*games: str) -> None:
    """Compiles Hard for these games or for all, or loads it from numba's cache, so that no move has to."""
    for game in games or GAMES:
        _module_of(game, Level.HARD).warm_up()
