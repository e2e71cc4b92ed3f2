"""Hard: simulates predictions and cards, for the smallest difference."""

from random import Random

import numpy as np

from bots.games.differenzler import normal
from bots.search.bits import MODES, SUITS, Floats, Ints, spread
from bots.search.position import SearchPosition, best_of, warm_up_game
from bots.search.race import is_past
from bots.search.table import LENIENT, SimulatedTables, every_seat, new_tables, shuffled_deals
from engine.cards import PACK, Cards
from engine.games.differenzler import Differenzler, DifferenzlerView
from engine.play import DEAL_POINTS
from engine.singles import SEATS

TRICKS = len(PACK) // SEATS
BRINGS = np.array([[normal.brings(card, mode) for card in PACK] for mode in MODES[:SUITS]])
AROUND_NORMALS = (-17, -12, -8, -4, 0, 4, 8, 12, 17)
"""The predictions that are tried."""


def warm_up() -> None:
    warm_up_game(Differenzler.name, decide)


def decide(view: DifferenzlerView, rng: Random, deadline: float) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    position = DifferenzlerPosition(view)
    return position.best_card(rng, deadline) if view.trick else position.best_prediction(rng, deadline)


class DifferenzlerPosition(SearchPosition):
    policy = "differenzler"

    def __init__(self, view: DifferenzlerView) -> None:
        super().__init__(view)
        assert view.upcard is not None
        assert view.mode is not None
        self._view, self._mode = view, view.mode
        self.confine([view.upcard], view.dealer)

    def sensible_cards(self) -> Cards:
        return normal.sensible_cards(self._view)

    def tables(self, deals: Ints, prediction: int | None = None) -> SimulatedTables:
        tables = _tables(deals, MODES.index(self._mode), self._view.forehand)
        tables["aims"][:, self.seat] = self._view.prediction if prediction is None else prediction
        return tables

    def worths(self, deals: Ints, cards: Ints, prediction: int | None = None) -> Floats:
        return closeness(self.played_out(self.tables(deals, prediction), cards))[:, self.seat]

    def best_prediction(self, rng: Random, deadline: float) -> str:
        usual = normal.prediction(self.view.hand, self._mode)
        if is_past(deadline):
            return f"predict-{usual}"
        tried = np.unique(np.clip(np.add(usual, AROUND_NORMALS), 0, DEAL_POINTS))
        search = self.search(lambda at, deals: self.worths(deals, self.played, tried[at]), len(tried), rng)
        return best_of(search, [f"predict-{points}" for points in tried], f"predict-{usual}", deadline)


def _tables(deals: Ints, trump: int, forehand: int) -> SimulatedTables:
    """Returns simulated tables. Predictions are secret, so each seat is assumed to have made Normal's."""
    tables = new_tables(
        deals, order=trump, leader=forehand, players=every_seat(SEATS), tricks=TRICKS, duty=LENIENT
    )
    tables["aims"] = np.clip(normal.BASE + spread(tables["hands"]) @ BRINGS[trump], 0, DEAL_POINTS)
    return tables


def closeness(tables: SimulatedTables) -> Floats:
    """Returns minus the distance from the prediction, by table and seat."""
    worths: Floats = -np.abs(tables["aims"] - tables["points"], dtype=float)
    return worths


def practice_tables(number: int, rng: np.random.Generator) -> SimulatedTables:
    tables = _tables(shuffled_deals(number, (TRICKS,) * SEATS, rng), 0, 0)
    tables["aims"] = np.maximum(tables["aims"] + rng.normal(0, 6, tables["aims"].shape).round(), 0)
    return tables
