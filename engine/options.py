"""Types shared by the games' rules and starting positions."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import ConfigDict, Field, StrictInt

from engine.game import Parsed

SeatOfFour = Annotated[StrictInt, Field(ge=0, lt=4)]
Points = Annotated[StrictInt, Field(ge=-1_000_000, le=1_000_000)]


class Options(Parsed):
    """A game's rules. An option that the game does not have is refused."""

    model_config = ConfigDict(extra="forbid")


def check_start(start: Iterable[int], *, most: int) -> None:
    """Raises ValueError, as a pydantic validator must, unless each starting score is from 0 to `most`."""
    if not all(0 <= points <= most for points in start):
        raise ValueError(f"start: each score must be from 0 to {most}")
