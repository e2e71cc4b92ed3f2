"""One batch of deals with the pool of players, and what each network learns from it.

At each decision of the policy, its likely cards are all played out on the true deal. That is Hard's search
with a single guess, which needs no weighting. A verdict is noisy, but so cheap that training sees millions.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.schieber.hard.network import new_buffers
from bots.schieber.hard.player_kinds import POLICY, PlayerNetworks, play_to_the_end
from bots.schieber.hard.rating import COLUMNS, PUSH, UNIT
from bots.schieber.hard.table import SchieberTables
from bots.search.bits import RANKS, SUITS, Floats, Ints, lowest
from bots.search.compiling import compiled
from bots.training.dealing import ModeChoice, deal_and_choose
from bots.training.learner import Learner
from bots.training.passes import card_chances, forward
from bots.training.pool import draw_seats, play_to_the_policys_choice
from bots.training.tables import HIDDEN, draw, features_at, put_each
from engine.games.schieber.rules import SEATS

OPEN_MIND, LEAST_SHARE = 1 / 3, 0.02
"""Cards share a verdict's weight by a softmax of this sharpness. One with a smaller share is not tried."""
PULL = 0.45
"""How hard the policy is drawn towards Normal's card and towards variety, in points of lead for a logit."""
LIKE_NORMAL = 0.5
"""It is drawn towards a mix of this much of Normal's card and the rest of any card."""
GUESSING = 0.03
"""The weight of guessing who holds each hidden card, beside playing well."""
IMITATION = 0.7
"""The sharpness of the softmaxes by which the playout network is fitted to the policy."""


class Learners(NamedTuple):
    policy: Learner
    playout: Learner
    chooser: Learner
    normal: Learner
    """The copy of Normal, which has finished learning."""


def play_and_learn(learners: Learners, pool: PlayerNetworks, deals: int, rng: np.random.Generator) -> None:
    """Plays a batch of deals, and accumulates the gradients."""
    tables, choices = deal_and_choose(learners.chooser.weights, draw_seats(deals, rng), rng)
    options, buffers = np.empty(deals, np.int64), new_buffers()
    play_to_the_policys_choice(pool, buffers, tables, options)
    while len(rows := np.flatnonzero(options)):
        chances = _learn_cards(learners, pool, tables.take(rows), options[rows])
        put_each(tables, rows, draw(chances, rng))
        play_to_the_policys_choice(pool, buffers, tables, options)
    for choice in choices:
        learners.chooser.backward(choice.run, _judge_choice(choice, tables))


def _learn_cards(learners: Learners, pool: PlayerNetworks, tables: SchieberTables, options: Ints) -> Floats:
    """Learns from one decision at each table, and returns the policy's chance of each card."""
    features = features_at(tables, np.arange(len(tables)))
    policy, playout, normal = (
        forward(learner.weights, features) for learner in (learners.policy, learners.playout, learners.normal)
    )
    chances, shares = card_chances(policy.outputs, options), card_chances(policy.outputs, options, OPEN_MIND)
    shares *= shares > LEAST_SHARE
    shares /= shares.sum(axis=1, keepdims=True)
    any_card = 1 / np.bitwise_count(options)[:, None].astype(np.float32)
    usual = LIKE_NORMAL * card_chances(normal.outputs, options) + (1 - LIKE_NORMAL) * any_card
    # A card that is the only one to try has no rival to be compared with.
    gains = leads_after(pool, tables, (shares > 0) & (shares < 1)) + PULL * np.log(usual / (chances + 1e-20))
    gains -= (shares * gains).sum(axis=1, keepdims=True)
    wanted = np.zeros_like(policy.outputs)
    wanted[:, :, :RANKS] = (shares * gains / UNIT).reshape(-1, SUITS, RANKS)
    _hunch_gradient(features, policy.outputs, wanted)
    learners.policy.backward(policy, wanted)
    taught, copied = (card_chances(run.outputs, options, IMITATION) for run in (policy, playout))
    learners.playout.backward(playout, (taught - copied).reshape(-1, SUITS, RANKS))
    return chances


def leads_after(pool: PlayerNetworks, tables: SchieberTables, tried: NDArray[np.bool_]) -> Floats:
    """Plays out each table's tried cards. Returns the lead of the team to play by table and card, else 0."""
    rows, cards = np.nonzero(tried)
    trials, leads = tables.take(rows), np.zeros(tried.shape, np.float32)
    put_each(trials, np.arange(len(rows)), np.ascontiguousarray(cards))
    play_to_the_end(pool, new_buffers(), trials, np.empty(0, np.int64))
    leads[rows, cards] = _lead(trials) * (1 - 2 * (tables["seat"][rows] & 1))
    return leads


def _lead(tables: SchieberTables) -> Ints:
    return np.asarray(tables["points"][:, 0] - tables["points"][:, 1])


def _judge_choice(choice: ModeChoice, tables: SchieberTables) -> Floats:
    """Returns the chooser's gradient, only for deals in which the policy went on to play its seat."""
    multiplied = (_lead(tables) / UNIT * np.maximum(tables["multiplier"], 1))[choice.rows]
    ours = tables["players"][choice.rows, choice.seat] == POLICY
    misses = np.zeros((len(choice.rows), PUSH + 1), np.float32)
    misses[np.arange(len(misses)), choice.chosen] = (
        ours * (multiplied - choice.expected / UNIT) / choice.stake
    )
    wanted = np.empty((len(misses), SUITS, COLUMNS), np.float32)
    wanted[:, :, 0], wanted[:, :, 1:] = misses[:, :SUITS], misses[:, None, SUITS:]
    return wanted


@compiled
def _hunch_gradient(features: Ints, outputs: Floats, wanted: Floats) -> None:
    """Fills in the gradient for guessing who holds each hidden card, from the true hands."""
    odds = np.empty(SEATS - 1, np.float32)
    for at in range(len(features)):
        for holder in range(SEATS - 1):
            rest = features[at, HIDDEN + holder]
            while rest:
                card, rest = lowest(rest), rest & (rest - 1)
                suit, rank = card // RANKS, card % RANKS
                for other in range(SEATS - 1):
                    odds[other] = np.exp(min(outputs[at, suit, RANKS * (other + 1) + rank], np.float32(60)))
                total = odds[0] + odds[1] + odds[2] + 1e-30
                for other in range(SEATS - 1):
                    miss = (other == holder) - odds[other] / total
                    wanted[at, suit, RANKS * (other + 1) + rank] = GUESSING * miss
