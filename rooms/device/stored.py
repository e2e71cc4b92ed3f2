"""A match as the device stores it. Every later release has to read this format."""

from typing import Literal
from uuid import UUID

from bots.players import Level
from engine.fairness import Hex256
from engine.game import Json, Parsed
from engine.records import Step

SEAT = 0
"""The person's seat."""


class StoredStep(Parsed):
    """Like a row of `Action`. `at` is in seconds since 1970, by the device's clock."""

    step: Step
    by: str
    at: float


class StoredMatch(Parsed):
    format: Literal[1] = 1
    id: UUID
    game: str
    rules: Json
    seed: Hex256
    face: str = ""
    levels: tuple[tuple[int, tuple[Level, ...]], ...]
    """Each seat's level from a step on, like `Match.levels`."""
    log: tuple[StoredStep, ...] = ()
    hinted: bool = False
    started_at: float
    finished_at: float | None = None
    standing: str = ""
    """The score and the game. With `setting` it lets a page offer to continue without starting Python."""
    setting: str = ""
