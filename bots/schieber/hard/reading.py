"""Computes the likelihood of a seat's actions, given a sampled hand and a kind of player."""

from math import exp

import numpy as np

from bots.schieber.hard.features import fill_features, hand_features
from bots.schieber.hard.habits import habit_cards
from bots.schieber.hard.network import NetworkBuffers, new_buffers, output, outputs_for, run_network, trained
from bots.schieber.hard.observation import ACTIONS, Observation
from bots.schieber.hard.player_kinds import CARELESS, NORMAL, PLAIN, POLICY, PlayerNetworks, trained_players
from bots.schieber.hard.rating import COLUMNS, PUSH, choice_chances, ratings
from bots.schieber.hard.table import SchieberTables, legal, put
from bots.search.bits import NOT_YET, RANKS, Floats, Ints, count, lowest
from bots.search.compiling import compiled_no_alloc

# People choose and play in ways of their own, so no hand is ruled out by these.
ODD_MODES = 0.03
# By kind of player, in the order POLICY, NORMAL, PLAIN, CARELESS:
USUAL_PLAYERS = np.array([0.35, 0.3, 0.25, 0.1])
"""How likely a seat is of that kind before it has played a card."""
SHARPNESS = np.array([1.0, 1.0, 0.7, 0.35])
ODD_CARDS = np.array([0.04, 0.02, 0.05, 0.15])
"""The share of cards that are taken to be played at random."""


def rate_hands(observation: Observation, hands: Ints, pushed: bool) -> Floats:
    features = hand_features(hands, pushed, observation.trained_multipliers)
    leads = ratings(outputs_for(trained().chooser, features, COLUMNS), pushed, observation.multipliers)
    if not pushed:
        leads[:, PUSH] *= observation.push_scale
    return leads


def likelihoods(observation: Observation, seat: int, deals: Ints) -> Floats:
    """Returns the probability that the seat is of each kind and acted as it did, by deal and kind."""
    _, distinct, inverse = np.unique(deals[:, seat], return_index=True, return_inverse=True)
    deals = deals[distinct]
    fits: Floats = _choice_likelihood(observation, seat, deals[:, seat])[:, None] * USUAL_PLAYERS
    if len(observation.played):
        tables = observation.tables(deals, observation.mode, observation.declarer)
        _replay(trained_players(), new_buffers(), tables, observation.played, seat, fits)
    return fits[inverse]


def _choice_likelihood(observation: Observation, seat: int, hands: Ints) -> Floats:
    choice = (
        observation.mode if seat == observation.declarer else PUSH if seat == observation.chooser else NOT_YET
    )
    if choice == NOT_YET or observation.terms.evidence:
        return np.ones(len(hands))
    leads = rate_hands(observation, hands, pushed=seat != observation.chooser)
    leads[:, [action not in observation.terms.offered for action in ACTIONS[: PUSH + 1]]] = -np.inf
    return choice_chances(leads, observation.multipliers, observation.terms.doubt, ODD_MODES)[:, choice]


@compiled_no_alloc
def _replay(
    networks: PlayerNetworks,
    buffers: NetworkBuffers,
    tables: SchieberTables,
    played: Ints,
    seat: int,
    fits: Floats,
) -> None:
    for at in range(len(tables)):
        table = tables[at]
        for card in played:
            options = legal(table) if table.seat == seat else 0
            if options & (options - 1):
                fill_features(table, buffers.features)
                for kind in (POLICY, PLAIN, NORMAL, CARELESS):
                    cards = habit_cards(table) if kind == POLICY else options
                    chance = float(cards >> card & 1)
                    if chance and cards & (cards - 1):
                        # The careless player has Normal's network, which has just been run.
                        if kind != CARELESS:
                            run_network(networks[kind], buffers)
                        chance = _chance_of(card, cards, networks[kind], buffers, SHARPNESS[kind])
                    fits[at, kind] *= (1 - ODD_CARDS[kind]) * chance + ODD_CARDS[kind] / count(options)
            put(table, card)


@compiled_no_alloc
def _chance_of(card: int, cards: int, network: Floats, buffers: NetworkBuffers, sharpness: float) -> float:
    chosen, odds, others = output(network, buffers, card // RANKS, card % RANKS), 1.0, cards & ~(1 << card)
    while others:
        other, others = lowest(others), others & (others - 1)
        odds += exp(sharpness * (output(network, buffers, other // RANKS, other % RANKS) - chosen))
    return 1 / odds
