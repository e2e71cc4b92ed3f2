"""A first version: any legal move."""

from bots.anyhow import play
from bots.players import Player

__all__ = ["hurried", "play", "warm_up"]


def hurried(seconds: float) -> Player:
    return play


def warm_up() -> None:
    """There is nothing to compile."""
