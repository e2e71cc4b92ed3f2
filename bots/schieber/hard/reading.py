"""Reading the other seats: how likely a guessed hand makes what its seat chose and played."""

from math import exp

import numpy as np

from bots.schieber.hard.heard import ACTIONS, Heard
from bots.schieber.hard.network import Mind, new_mind, output, outputs_for, think, trained
from bots.schieber.hard.rating import COLUMNS, PUSH, choice_chances, ratings
from bots.schieber.hard.sight import hand_sights, look
from bots.schieber.hard.table import Tables, legal, put
from bots.simulation.bits import NOT_YET, RANKS, Floats, Ints, count, lowest
from bots.simulation.compiling import lean
from engine.games.schieber.rules import SEATS

# People choose and play in ways of their own, so no hand is ruled out by these.
ODD_MODES = 0.03
STYLES = np.array([(1.0, 0.04), (0.35, 0.15)])
"""A seat plays much like the policy, or only roughly so: its sharpness, and its share of cards at random."""


def rate_hands(heard: Heard, hands: Ints, pushed: bool) -> Floats:
    outputs = outputs_for(trained().chooser, hand_sights(hands, pushed, heard.multipliers), COLUMNS)
    return ratings(outputs, pushed, heard.multipliers)


def likelihoods(heard: Heard, deals: Ints) -> Floats:
    """How likely each deal makes all that the other seats did."""
    fits = np.ones(len(deals))
    for seat in range(SEATS):
        if seat != heard.seat:
            _, distinct, inverse = np.unique(deals[:, seat], return_index=True, return_inverse=True)
            hands = deals[distinct]
            fits *= (_of_the_choice(heard, seat, hands[:, seat]) * _of_the_cards(heard, seat, hands))[inverse]
    return fits


def _of_the_choice(heard: Heard, seat: int, hands: Ints) -> Floats:
    choice = heard.mode if seat == heard.declarer else PUSH if seat == heard.chooser else NOT_YET
    if choice == NOT_YET:
        return np.ones(len(hands))
    leads = rate_hands(heard, hands, pushed=seat != heard.chooser)
    leads[:, [action not in heard.terms.offered for action in ACTIONS[: PUSH + 1]]] = -np.inf
    return choice_chances(leads, heard.multipliers, heard.terms.doubt, ODD_MODES)[:, choice]


def _of_the_cards(heard: Heard, seat: int, deals: Ints) -> Floats:
    fits = np.ones((len(deals), len(STYLES)))
    if len(heard.played):
        tables = heard.tables(deals, heard.mode, heard.declarer)
        _replay(trained().policy, new_mind(), tables, heard.played, seat, fits)
    return np.asarray(fits.mean(axis=1))


@lean
def _replay(policy: Floats, mind: Mind, tables: Tables, played: Ints, seat: int, fits: Floats) -> None:
    for at in range(len(tables)):
        table = tables[at]
        for card in played:
            options = legal(table) if table.seat == seat else 0
            if options & (options - 1):
                look(table, mind.sight)
                think(policy, mind)
                chosen = output(policy, mind, card // RANKS, card % RANKS)
                for style in range(len(STYLES)):
                    sharpness, odd, odds, others = (
                        STYLES[style, 0],
                        STYLES[style, 1],
                        1.0,
                        options & ~(1 << card),
                    )
                    while others:
                        other, others = lowest(others), others & (others - 1)
                        odds += exp(
                            sharpness * (output(policy, mind, other // RANKS, other % RANKS) - chosen)
                        )
                    fits[at, style] *= (1 - odd) / odds + odd / count(options)
            put(table, card)
