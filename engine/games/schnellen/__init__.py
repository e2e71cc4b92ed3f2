"""Schnellen: three to five players count down to zero, a trick at a time, with the Weli as second trump."""

from engine.games.schnellen.deal import Stage
from engine.games.schnellen.match import Schnellen
from engine.games.schnellen.rules import Rules
from engine.games.schnellen.tricks import WELI, SchnellenTrick
from engine.games.schnellen.view import SchnellenView

__all__ = ["WELI", "Rules", "Schnellen", "SchnellenTrick", "SchnellenView", "Stage"]
