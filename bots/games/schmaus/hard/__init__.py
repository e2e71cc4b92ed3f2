"""Hard: tries each card on guesses of the hidden ones, and plays the last nine tricks perfectly."""

from math import inf
from random import Random

import numpy as np

from bots.games.schmaus.hard.ending import new_workspace
from bots.games.schmaus.hard.guessing import guesses
from bots.games.schmaus.hard.playout import worths_of
from bots.games.schmaus.hard.table import TABLE, Numbering, Table
from bots.games.schmaus.memory import SchmausMemory
from bots.games.schmaus.normal import ranked_cards, should_rob
from bots.search.bits import NOBODY, NOT_YET, Floats, Ints
from bots.search.race import Search, Trial, is_past
from engine.games.schmaus import ROB, SEATS, TRICKS_WITH_STOCK, Schmaus, SchmausView
from engine.games.schmaus.rules import HAND

GUESSES = 1000
PLAYOUTS, FIRST_DRAWS = 3500, 60
EXACT_IN_A_PLAYOUT = 4
"""The last tricks that a playout solves. Each one more costs about 2.5 times as much."""
CAUTION = 0.7
"""The standard errors by which a card must beat Normal's."""


def warm_up() -> None:
    rng, game = Random(0), Schmaus.start({"rules": {}})
    _best_card(SchmausMemory(game.deal(game.shuffle(rng)).view(0)), rng, inf)


def decide(view: SchmausView, rng: Random, deadline: float) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    memory = SchmausMemory(view)
    return ROB if should_rob(memory) else _best_card(memory, rng, deadline)


def _best_card(memory: SchmausMemory, rng: Random, deadline: float) -> str:
    cards = ranked_cards(memory)
    if is_past(deadline):
        return cards[0].code
    numbering, workspace = Numbering(memory.mode), new_workspace()
    seen, deals = table_as_seen(memory, numbering), guesses(memory, numbering, GUESSES, rng)
    # From the ninth trick on, at most one card is face down, so every guess can be solved.
    solvable = memory.view.stock_size <= SEATS

    def trial(option: int, some: Ints) -> Floats:
        exact = HAND if solvable else EXACT_IN_A_PLAYOUT
        return worths_of(numbering.card(cards[option]), seen, some, workspace, exact)

    if solvable:
        return cards[_best_on_all(trial, len(cards), deals, deadline)].code
    search = Search(trial, len(cards), deals, np.full(len(deals), 1 / len(deals)), 1, rng)
    return cards[search.race(0, PLAYOUTS, deadline, caution=CAUTION, first_draws=FIRST_DRAWS)].code


def _best_on_all(trial: Trial, options: int, deals: Ints, deadline: float) -> int:
    """Returns the first of the best options over all guesses, among those that there is time for."""
    distinct, counts = np.unique(deals, axis=0, return_counts=True)
    totals: list[float] = []
    while len(totals) < options and not (totals and is_past(deadline)):
        totals.append(float(trial(len(totals), distinct) @ counts))
    return totals.index(max(totals))


def table_as_seen(memory: SchmausMemory, numbering: Numbering) -> Table:
    """Returns an array of one table, which lacks the opponent's hand and the cards that lie face down."""
    view, seen = memory.view, np.zeros(1, TABLE)
    table, holder = seen[0], memory.seat if view.own_stoeck else view.stoeck_by
    table["hands"][memory.seat] = numbering.cards(view.hand)
    table["needs"] = [view.rules.target - points for points in view.score]
    table["closed"] = [numbering.closed_by(scored) for scored in view.weis_shown]
    table["turn"], table["stoeck"] = memory.seat, NOBODY if holder is None else holder
    table["led"] = numbering.card(memory.trick.cards[0]) if memory.trick.cards else NOT_YET
    table["takers"] = sum({1 << trick.taker for trick in view.taken[TRICKS_WITH_STOCK:]})
    table["left"], table["stock"][0] = view.stock_size, numbering.card(view.upcard) if view.upcard else 0
    return seen
