"""Schmaus: two players, who draw from a stock for nine tricks and must follow suit for nine more."""

from engine.games.schmaus.deal import Robbery
from engine.games.schmaus.match import Schmaus
from engine.games.schmaus.rules import ROB, SEATS, TRICKS_WITH_STOCK, Rules, Target
from engine.games.schmaus.tricks import SchmausTrick
from engine.games.schmaus.view import SchmausView, WeisHeard
from engine.games.schmaus.weis import best_open_weis

__all__ = [
    "ROB",
    "SEATS",
    "TRICKS_WITH_STOCK",
    "Robbery",
    "Rules",
    "Schmaus",
    "SchmausTrick",
    "SchmausView",
    "Target",
    "WeisHeard",
    "best_open_weis",
]
