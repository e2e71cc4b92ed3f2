"""Schmaus's options and constants."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from engine.cards import Card, Rank
from engine.setups import RulesWithTarget, SetupWithTarget

SEATS = 2
HAND = 9
TRICKS_WITH_STOCK = 9
ROB = "rob"

Target = Literal[1000, 1500]


def trump_six(upcard: Card) -> Card:
    return Card(upcard.suit, Rank.SIX)


class Rules(RulesWithTarget):
    target: Target = 1000


class Setup(SetupWithTarget[Rules]):
    chooser: Annotated[StrictInt, Field(ge=0, lt=SEATS)] = 0
