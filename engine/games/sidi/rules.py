"""Sidi Barrani's options."""

from typing import Literal

from engine.options import SeatOfFour
from engine.setups import RulesWithTarget, SetupWithTarget

Target = Literal[1000, 1500, 2000]


class Rules(RulesWithTarget):
    target: Target = 2000


class Setup(SetupWithTarget[Rules]):
    chooser: SeatOfFour = 0
