"""Hard: simulates each card, for the fewest points against the others'."""

from random import Random

import numpy as np

from bots.games.molotow.normal import sensible_cards
from bots.search.bits import MODES, Floats, Ints
from bots.search.position import SearchPosition, warm_up_game
from bots.search.table import LENIENT, SimulatedTables, every_seat, new_tables, shuffled_deals
from engine.cards import PACK, Cards
from engine.games.molotow import Molotow, MolotowView
from engine.modes import Mode
from engine.singles import SEATS

TRICKS = len(PACK) // SEATS


def warm_up() -> None:
    warm_up_game(Molotow.name, decide)


def decide(view: MolotowView, rng: Random, deadline: float) -> str:
    return view.legal[0] if len(view.legal) == 1 else MolotowPosition(view).best_card(rng, deadline)


class MolotowPosition(SearchPosition):
    policy = "molotow"

    def sensible_cards(self) -> Cards:
        return sensible_cards(self.view)

    def tables(self, deals: Ints) -> SimulatedTables:
        assert self.view.trick is not None
        return _tables(deals, (*self.view.taken, self.view.trick)[0].leader)

    def worths(self, deals: Ints, cards: Ints) -> Floats:
        return spared(self.played_out(self.tables(deals), cards))[:, self.seat]


def _tables(deals: Ints, forehand: int) -> SimulatedTables:
    order, players = MODES.index(Mode.OBENABE), every_seat(SEATS)
    return new_tables(
        deals, order=order, leader=forehand, players=players, tricks=TRICKS, duty=LENIENT, molotow=1
    )


def spared(tables: SimulatedTables) -> Floats:
    """Returns the others' mean points less a seat's own, by table and seat, without the fixed Weis."""
    points = (tables["points"] + tables["extra"])[:, :SEATS]
    worths: Floats = (points.sum(axis=1, keepdims=True) - points) / (SEATS - 1) - points
    return worths


def practice_tables(number: int, rng: np.random.Generator) -> SimulatedTables:
    return _tables(shuffled_deals(number, (TRICKS,) * SEATS, rng), 0)
