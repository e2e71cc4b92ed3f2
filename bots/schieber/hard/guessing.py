"""Samples the four dealt hands, consistent with all that one seat has seen."""

from random import Random

import numpy as np

from bots.schieber.hard.observation import Observation
from bots.schieber.hard.player_kinds import POLICY
from bots.schieber.hard.playing_order import PLACE
from bots.schieber.hard.playout import policy_opinion
from bots.schieber.hard.reading import SeatReading
from bots.schieber.hard.table import DICE_SIDES, put
from bots.schieber.memory import SchieberMemory
from bots.search.bits import CARDS, Floats, Ints, bits_of
from bots.search.guessing import NO_EVIDENCE, possible_deals
from bots.search.weis import four_points
from engine.cards import PACK
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import SEATS

HANDS, PLAYERS, DICE = slice(SEATS), slice(SEATS, 2 * SEATS), 2 * SEATS
"""A guess is a row: the four dealt hands in pack order, each seat's kind of player, and a random seed."""
TRUST = 0.8
"""How strongly the walk follows the policy's prediction of who holds which card."""
UNLIKELY = 0.5
"""A guess below this fraction of the mean weight may be dropped before the next card is read."""
FEW_HANDS = 0.25
"""With fewer distinct hands a guess, none is dropped. A hand is read only once, so it would save little."""


def guess_deals(
    view: SchieberView, observation: Observation, guesses: int, rng: Random
) -> tuple[Ints, Floats]:
    """Returns sampled guesses and their weights. Each seat's kind of player is drawn by its likelihood."""
    prior = np.ones((SEATS, CARDS))
    if view.trick:
        logits = policy_opinion(observation).logits[1:, PLACE[observation.mode]]
        prior[1:] = np.exp(TRUST * (logits - logits.max(axis=0))) + 0.02
        prior = np.roll(prior, observation.seat, axis=0)
        memory = SchieberMemory(view)
        may_hold, plays = memory.may_hold, [play for trick in memory.tricks for play in trick.plays]
    else:
        may_hold = [
            set(view.hand) if seat == view.seat else set(PACK) - set(view.hand) for seat in range(SEATS)
        ]
        plays = []
    room = {seat: held for seat, held in enumerate(view.cards_held) if seat != view.seat}
    placed = np.array([bits_of(card for owner, card in plays if owner == seat) for seat in range(SEATS)])
    placed[observation.seat] = observation.hand
    odds = prior * [[card in cards for card in PACK] for cards in may_hold]
    fours = four_points(low_fours=view.rules.low_fours)
    evidence = observation.terms.evidence or NO_EVIDENCE
    deals, favour = possible_deals(odds, room, placed, observation.weis_calls, fours, guesses, rng, evidence)
    chance = np.random.default_rng(rng.getrandbits(64))
    readings = {seat: SeatReading(observation, seat, deals[:, seat]) for seat in room}
    weights = _weights(observation, readings, favour, chance)
    players = np.full_like(deals, POLICY)
    for seat, reading in readings.items():
        fits = reading.by_kind().cumsum(axis=1)
        players[:, seat] = (fits > chance.random((len(deals), 1)) * fits[:, -1:]).argmax(axis=1)
    dice = chance.integers(1, DICE_SIDES, len(deals))
    return np.column_stack([deals, players, dice]), weights / weights.sum()


def _weights(
    observation: Observation, readings: dict[int, SeatReading], favour: Floats, chance: np.random.Generator
) -> Floats:
    """Weights the guesses by the other seats' moves, card by card, and drops unlikely ones on the way."""
    weights: Floats = np.prod([reading.likelihoods() for reading in readings.values()], axis=0)
    if not len(observation.played):
        return weights / favour
    # The prediction only steers the walk. Dividing by it leaves just the evidence, as in importance sampling.
    # It is divided out as the evidence comes in, or else the guesses that it favours would be dropped first.
    favour_of_a_card = favour ** (1 / len(observation.played))
    table = observation.tables(np.zeros((1, SEATS), np.int64), observation.mode, observation.declarer)[0]
    for card in observation.played:
        weights = weights / favour_of_a_card
        if reading := readings.get(table["seat"]):
            if reading.distinct_hands() > FEW_HANDS * len(weights):
                weights = _thinned(weights, chance)
            weights = weights / reading.likelihoods()
            reading.take_in(table, card, np.flatnonzero(weights))
            weights *= reading.likelihoods()
        put(table, card)
    return weights


def _thinned(weights: Floats, chance: np.random.Generator) -> Floats:
    """Randomly drops unlikely guesses to save time. The survivors take over their weight."""
    floor = UNLIKELY * weights.mean()
    return np.where(chance.random(len(weights)) * floor < weights, np.maximum(weights, floor), 0)
