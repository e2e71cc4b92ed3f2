"""A Schnellen deal in play, as the search needs it."""

import numpy as np

from bots.schnellen.hard.stakes import IN_THE_PACK, TAKES, Stakes, schnellen_tables
from bots.simulation.bits import MODES, NOBODY, Floats, Ints
from bots.simulation.scene import Scene
from bots.simulation.table import ASIDE, Tables
from engine.cards import PACK
from engine.games.schnellen import SchnellenView
from engine.games.schnellen.rules import MUST_PLAY_FROM

# How much a good card is likelier with a seat that did this, as a power of e for each trick that it brings.
HAS_BID, CHOSE_TO_STAY, FOR_EACH_CARD_DRAWN = 2.2, 0.9, 0.3


class SchnellenScene(Scene):
    policy = "schnellen"

    def __init__(self, view: SchnellenView) -> None:
        super().__init__(view, IN_THE_PACK, view.laid_away)
        assert view.trump is not None
        self._view, self._stakes, self._mode = view, Stakes(view), MODES.index(view.trump)
        for seat, said in enumerate(view.said):
            chose = seat != view.dealer and view.sheet[-1].before[seat] > MUST_PLAY_FROM
            keen = HAS_BID if seat == view.bidder else CHOSE_TO_STAY * chose
            self.odds[seat] *= np.exp(
                (keen + FOR_EACH_CARD_DRAWN * (said.exchanged or 0)) * TAKES[self._mode]
            )
            if ace := view.shown_by(seat):
                self.confine([ace], seat)
        if view.upcard:
            exchanged = view.said[view.dealer].exchanged
            self.confine([view.upcard], view.dealer, *[ASIDE] * bool(exchanged))
            # The rules let the dealer exchange the upcard, but few part with a trump.
            self.odds[ASIDE, PACK.index(view.upcard)] *= 0.01

    def tables(self, deals: Ints) -> Tables:
        view = self._view
        assert view.trick is not None
        leader, players = (*view.taken, view.trick)[0].leader, sum(1 << seat for seat in view.trick.players)
        bidder, bid = (NOBODY, 0) if view.bidder is None else (view.bidder, view.sheet[-1].needs(view.bidder))
        return self._stakes.prepared(schnellen_tables(deals, self._mode, leader, players, bidder, bid))

    def worths(self, deals: Ints, cards: Ints) -> Floats:
        return self._stakes.worths(self.played_out(self.tables(deals), cards))
