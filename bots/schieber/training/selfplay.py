"""One batch of self-play, and what each network learns from it."""

from typing import NamedTuple

import numpy as np

from bots.schieber.hard.rating import COLUMNS, PUSH, UNIT, choice_chances, ratings, stakes
from bots.schieber.hard.sight import HAND_PLANES, PLANES, hand_sights
from bots.schieber.hard.table import Tables, new_tables
from bots.schieber.training.learner import Learner
from bots.schieber.training.passes import Pass, card_chances, forward
from bots.schieber.training.tables import ALL_PLANES, HIDDEN, put_each, put_forced, sights_at
from bots.simulation.bits import CARDS, MODE_COUNT, MODES, RANKS, SUITS, Floats, Ints, count, lowest
from bots.simulation.compiling import compiled
from bots.simulation.vectors import WIDTH
from engine.games.schieber.rules import CLASSIC_MULTIPLIER, SEATS

STRANGERS = 0.1
"""The share of seats that the copy of Normal plays."""
MODE_DOUBT, ODD_MODES = 6.0, 0.03
TRACE = 0.75
"""How much of a surprise is passed back to the decision before: the lambda of TD(lambda)."""
HABIT = 0.4
"""The policy is drawn towards a mix of this much of Normal's card and the rest of any card."""
GUESSING = 0.01
"""The weight of guessing who holds each hidden card, beside playing well."""
CLASSIC = np.array([CLASSIC_MULTIPLIER[mode] for mode in MODES])


class Learners(NamedTuple):
    policy: Learner
    chooser: Learner
    critic: Learner
    """Sees all hands. For each card the lead that it gains, and for each suit a part of the lead to come."""
    habits: Learner
    """A copy of Normal."""


def new_learners(rng: np.random.Generator) -> Learners:
    return Learners(
        policy=Learner(PLANES, WIDTH, SEATS * RANKS, rng),
        chooser=Learner(HAND_PLANES, WIDTH, COLUMNS, rng),
        critic=Learner(ALL_PLANES, WIDTH, RANKS + 1, rng),
        habits=Learner(PLANES, WIDTH // 2, RANKS, rng),
    )


class Turn(NamedTuple):
    """The tables that had a choice of card at one turn."""

    rows: Ints
    options: Ints
    cards: Ints
    sides: Ints
    """1 where team 0 played, else -1."""
    banked: Floats
    """Team 0's lead so far."""
    chances: Floats
    habits: Floats
    strangers: Ints


def draw(chances: Floats, rng: np.random.Generator) -> Ints:
    sums = chances.cumsum(axis=1)
    drawn: Ints = (sums > rng.random((len(sums), 1)) * sums[:, -1:]).argmax(axis=1)
    return drawn


def shuffled(deals: int, rng: np.random.Generator) -> Ints:
    packs = rng.permuted(np.tile(1 << np.arange(CARDS), (deals, 1)), axis=1)
    hands: Ints = packs.reshape(deals, SEATS, -1).sum(axis=2)
    return hands


def play_and_learn(learners: Learners, deals: int, pull: float, rng: np.random.Generator) -> float:
    """Adds to the gradients and gives the critic's mean error in points. Seat 0 is always the chooser."""
    dealt, classic = shuffled(deals, rng), rng.random(deals) < 0.5
    multipliers, everyone = np.where(classic[:, None], CLASSIC, 1), np.arange(deals)
    modes, asked, choices = np.empty(deals, np.int64), everyone, []
    for pushed in (0, 1):
        hands, offered = dealt[asked, 2 * pushed], multipliers[asked]
        run = forward(learners.chooser.weights, hand_sights(hands, pushed, offered))
        leads = ratings(run.outputs, pushed, offered)
        modes[asked] = chosen = draw(choice_chances(leads, offered, MODE_DOUBT, ODD_MODES), rng)
        choices.append((asked, chosen, leads[np.arange(len(asked)), chosen], run))
        asked = asked[chosen == PUSH]
    multiplier = multipliers[everyone, modes]
    tables = new_tables(dealt, modes, 0, 2 * (choices[0][1] == PUSH), multiplier * classic)

    turns = _play(learners, tables, rng)
    returns, errors = _lead(tables) / UNIT, 0.0
    for turn, policy, critic in reversed(turns):
        for_policy, for_critic = np.zeros_like(policy.outputs), np.zeros_like(critic.outputs)
        errors += _judge_cards(turn, critic.outputs, returns, pull / UNIT, for_policy, for_critic)
        _judge_guesses(policy.sights, policy.outputs, for_policy)
        learners.policy.backward(policy, for_policy)
        learners.critic.backward(critic, for_critic)

    for asked, chosen, expected, run in choices:
        misses = np.zeros((len(asked), MODE_COUNT + 1), np.float32)
        miss = (returns * multiplier)[asked] - expected / UNIT
        misses[np.arange(len(asked)), chosen] = miss / stakes(multipliers)[asked, chosen]
        wanted = np.empty_like(run.outputs)
        wanted[:, :, 0], wanted[:, :, 1:] = misses[:, :SUITS], misses[:, None, SUITS:]
        learners.chooser.backward(run, wanted)
    return UNIT * errors / sum(len(turn.rows) for turn, _, _ in turns)


def _lead(tables: Tables) -> Ints:
    return np.asarray(tables["points"][:, 0] - tables["points"][:, 1])


def _play(learners: Learners, tables: Tables, rng: np.random.Generator) -> list[tuple[Turn, Pass, Pass]]:
    strange_seats = (rng.random((len(tables), SEATS)) < STRANGERS).astype(np.int64)
    all_options, turns = np.empty(len(tables), np.int64), []
    for _ in range(CARDS):
        put_forced(tables, all_options)
        rows = np.flatnonzero(all_options)
        if not len(rows):
            continue
        options, seats = all_options[rows], tables["seat"][rows]
        sights = sights_at(tables, rows)
        policy, critic = forward(learners.policy.weights, sights), forward(learners.critic.weights, sights)
        chances = card_chances(policy.outputs, options)
        habits = card_chances(forward(learners.habits.weights, sights).outputs, options)
        strangers = strange_seats[rows, seats]
        cards = draw(np.where(strangers[:, None], habits, chances), rng)
        sides, banked = 1 - 2 * (seats & 1), _lead(tables)[rows] / UNIT
        turns.append((Turn(rows, options, cards, sides, banked, chances, habits, strangers), policy, critic))
        put_each(tables, rows, cards)
    return turns


@compiled
def _judge_cards(
    turn: Turn, critic: Floats, returns: Floats, pull: float, for_policy: Floats, for_critic: Floats
) -> float:
    """Fills in the gradients, and moves `returns`, team 0's lead as seen after this turn, to before it.

    The policy learns about every legal card from the critic, and about the card played from what followed.
    """
    errors, gains = 0.0, np.empty(CARDS)
    for at in range(len(turn.rows)):
        played, options, side = turn.cards[at], turn.options[at], turn.sides[at]
        chances = turn.chances[at]
        behaviour = turn.habits[at] if turn.strangers[at] else chances
        value = usual_gain = policy_gain = 0.0
        for suit in range(SUITS):
            value += critic[at, suit, RANKS]
        rest = options
        while rest:
            card, rest = lowest(rest), rest & (rest - 1)
            gain = critic[at, card // RANKS, card % RANKS]
            habit = HABIT * turn.habits[at, card] + (1 - HABIT) / count(options)
            gains[card] = gain + pull * np.log(habit / chances[card])
            usual_gain += behaviour[card] * gain
            policy_gain += chances[card] * gains[card]
        expected = value + critic[at, played // RANKS, played % RANKS] - usual_gain
        surprise = side * (returns[turn.rows[at]] - turn.banked[at]) - expected
        returns[turn.rows[at]] = turn.banked[at] + side * (value + TRACE * surprise)
        errors += abs(surprise)
        for suit in range(SUITS):
            for_critic[at, suit, RANKS] = surprise
        rest = options
        while rest:
            card, rest = lowest(rest), rest & (rest - 1)
            tried = surprise * ((card == played) - behaviour[card])
            for_critic[at, card // RANKS, card % RANKS] = tried
            foreseen = chances[card] * (gains[card] - policy_gain)
            for_policy[at, card // RANKS, card % RANKS] = foreseen + tried * (1 - turn.strangers[at])
    return errors


@compiled
def _judge_guesses(sights: Ints, outputs: Floats, wanted: Floats) -> None:
    odds = np.empty(SEATS - 1, np.float32)
    for at in range(len(sights)):
        for holder in range(SEATS - 1):
            rest = sights[at, HIDDEN + holder] & ((1 << CARDS) - 1)
            while rest:
                card, rest = lowest(rest), rest & (rest - 1)
                suit, rank = card // RANKS, card % RANKS
                for other in range(SEATS - 1):
                    odds[other] = np.exp(min(outputs[at, suit, RANKS * (other + 1) + rank], np.float32(60)))
                total = odds[0] + odds[1] + odds[2] + 1e-30
                for other in range(SEATS - 1):
                    miss = (other == holder) - odds[other] / total
                    wanted[at, suit, RANKS * (other + 1) + rank] = GUESSING * miss
