"""Sidi Barrani: Schieber's card play after an auction, in which the teams bid the points they will take."""

from engine.games.sidi.auction import AMOUNTS, BIDS, DOUBLE, MATCH_BID, PASS, Auction, Bid, Contract
from engine.games.sidi.match import Sidi
from engine.games.sidi.rules import Rules, Target
from engine.games.sidi.scoring import DealResult, SidiLine, score_deal, winners_at
from engine.games.sidi.view import SidiView

__all__ = [
    "AMOUNTS",
    "BIDS",
    "DOUBLE",
    "MATCH_BID",
    "PASS",
    "Auction",
    "Bid",
    "Contract",
    "DealResult",
    "Rules",
    "Sidi",
    "SidiLine",
    "SidiView",
    "Target",
    "score_deal",
    "winners_at",
]
