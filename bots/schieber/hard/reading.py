"""Computes the likelihood of a seat's actions, given a sampled hand and a kind of player."""

from math import exp

import numpy as np

from bots.schieber.hard.features import fill_features, hand_features
from bots.schieber.hard.habits import habit_cards
from bots.schieber.hard.network import NetworkBuffers, new_buffers, output, outputs_for, run_network, trained
from bots.schieber.hard.observation import ACTIONS, Observation
from bots.schieber.hard.player_kinds import CARELESS, NORMAL, PLAIN, POLICY, PlayerNetworks, trained_players
from bots.schieber.hard.playing_order import in_playing_order
from bots.schieber.hard.rating import COLUMNS, PUSH, choice_chances, ratings
from bots.schieber.hard.table import SchieberTable, legal
from bots.search.bits import NOT_YET, RANKS, Floats, Ints, count, lowest
from bots.search.compiling import compiled_no_alloc

# People choose and play in ways of their own, so no hand is ruled out by these.
ODD_MODES = 0.03
# By kind of player, in the order POLICY, NORMAL, PLAIN, CARELESS:
USUAL_PLAYERS = np.array([0.35, 0.3, 0.25, 0.1])
"""How likely a seat is of that kind before it has played a card."""
SHARPNESS = np.array([0.75, 1.0, 0.7, 0.35])
ODD_CARDS = np.array([0.04, 0.02, 0.05, 0.15])
"""The share of cards that are taken to be played at random."""


def rate_hands(observation: Observation, hands: Ints, pushed: bool) -> Floats:
    features = hand_features(hands, pushed, observation.trained_multipliers)
    leads = ratings(outputs_for(trained().chooser, features, COLUMNS), pushed, observation.multipliers)
    if not pushed:
        leads[:, PUSH] *= observation.push_scale
    return leads


class SeatReading:
    """The probability that a seat is of each kind and acted as it did, with each of its guessed hands.

    It begins with the seat's choice of mode, and takes in the cards one at a time.
    """

    def __init__(self, observation: Observation, seat: int, hands: Ints) -> None:
        self._hands, self._hand_of_guess = np.unique(hands, return_inverse=True)
        self._fits = _choice_likelihood(observation, seat, self._hands)[:, None] * USUAL_PLAYERS
        self._buffers = new_buffers()

    def distinct_hands(self) -> int:
        return len(self._hands)

    def by_kind(self) -> Floats:
        return np.asarray(self._fits[self._hand_of_guess])

    def likelihoods(self) -> Floats:
        return np.asarray((self._fits @ np.ones(len(USUAL_PLAYERS)))[self._hand_of_guess])

    def take_in(self, table: SchieberTable, card: int, guesses: Ints) -> None:
        """Reads the card that the seat plays at this table. The other guesses' figures become void."""
        rows = np.flatnonzero(np.bincount(self._hand_of_guess[guesses]))
        _read_card(trained_players(), self._buffers, table, card, self._hands, rows, self._fits)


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
def _read_card(
    networks: PlayerNetworks,
    buffers: NetworkBuffers,
    table: SchieberTable,
    card: int,
    dealt: Ints,
    rows: Ints,
    fits: Floats,
) -> None:
    """Multiplies the rows' fits by the card's chance. Only the hand of the seat to play differs by row."""
    for at in rows:
        table.hands[table.seat] = in_playing_order(dealt[at], table.mode) & table.unplayed
        options = legal(table)
        if not options & (options - 1):
            continue
        fill_features(table, buffers.features)
        for kind in (POLICY, PLAIN, NORMAL, CARELESS):
            cards = habit_cards(table) if kind == POLICY else options
            chance = float(cards >> card & 1)
            if chance and cards & (cards - 1):
                # The careless player has Normal's network, which has just been run.
                if kind != CARELESS:
                    run_network(networks[kind], buffers, cards)
                chance = _chance_of(card, cards, networks[kind], buffers, SHARPNESS[kind])
            fits[at, kind] *= (1 - ODD_CARDS[kind]) * chance + ODD_CARDS[kind] / count(options)


@compiled_no_alloc
def _chance_of(card: int, cards: int, network: Floats, buffers: NetworkBuffers, sharpness: float) -> float:
    chosen, odds, others = output(network, buffers, card // RANKS, card % RANKS), 1.0, cards & ~(1 << card)
    while others:
        other, others = lowest(others), others & (others - 1)
        odds += exp(sharpness * (output(network, buffers, other // RANKS, other % RANKS) - chosen))
    return 1 / odds
