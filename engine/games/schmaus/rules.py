"""Schmaus's options and constants."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, model_validator

from engine.cards import Card, Rank
from engine.game import Parsed
from engine.options import Options, check_start

SEATS = 2
HAND = 9
TRICKS_WITH_STOCK = 9
ROB = "rob"

Target = Literal[1000, 1500]


def trump_six(upcard: Card) -> Card:
    return Card(upcard.suit, Rank.SIX)


class Rules(Options):
    target: Target = 1000


class Setup(Parsed):
    rules: Rules
    start: tuple[StrictInt, StrictInt] = (0, 0)
    chooser: Annotated[StrictInt, Field(ge=0, lt=SEATS)] = 0

    @model_validator(mode="after")
    def _start_is_short_of_the_target(self) -> Self:
        check_start(self.start, most=self.rules.target - 1)
        return self
