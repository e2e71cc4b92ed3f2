"""Sidi Barrani's options."""

from typing import Literal, Self

from pydantic import StrictInt, model_validator

from engine.game import Parsed
from engine.options import Options, SeatOfFour, check_start

Target = Literal[1000, 1500, 2000]


class Rules(Options):
    target: Target = 2000


class Setup(Parsed):
    rules: Rules
    start: tuple[StrictInt, StrictInt] = (0, 0)
    chooser: SeatOfFour = 0

    @model_validator(mode="after")
    def _start_is_short_of_the_target(self) -> Self:
        check_start(self.start, most=self.rules.target - 1)
        return self
