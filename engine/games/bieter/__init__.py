"""Bieter: three players, of whom the highest bidder is King against the two Bauern for the whole match."""

from engine.games.bieter.match import Bieter
from engine.games.bieter.phases import BIDS, FOLD, PASS, PLAY
from engine.games.bieter.view import BieterView, Stage

__all__ = ["BIDS", "FOLD", "PASS", "PLAY", "Bieter", "BieterView", "Stage"]
