"""Compares two sets of weights on the same deals or positions, so that most of the luck cancels."""

from math import inf, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple, Self

import numpy as np

from bots.jasskit.protocol import RULES
from bots.schieber.hard import decide, search_for
from bots.schieber.hard.features import hand_features
from bots.schieber.hard.network import Networks, new_buffers, outputs_for, override_networks
from bots.schieber.hard.player_kinds import POLICY, by_kind, play_to_the_end
from bots.schieber.hard.rating import COLUMNS, PUSH, ratings
from bots.schieber.hard.table import DICE_SIDES, new_tables
from bots.search.bits import MODE_COUNT, Floats, Ints
from bots.training.files import TrainingError
from bots.training.pool import TESTS, card_points
from bots.training.tables import shuffled
from engine.games.schieber import Schieber, SchieberView
from engine.games.schieber.rules import SEATS
from engine.play import DEAL_POINTS

FRESH_GUESSES = 1500
OVERALL, PLAYOUTS = "in all", "by the playout network, against Normal"


class Gain(NamedTuple):
    """How much more of the card points the candidate takes, in points of share, with its 95% margin."""

    mean: float
    margin: float

    @classmethod
    def of(cls, differences: Floats) -> Self:
        error = float(differences.std(ddof=1)) / sqrt(len(differences))
        return cls(float(differences.mean()), NormalDist().inv_cdf(0.975) * error)

    def __str__(self) -> str:
        return f"{self.mean:+.2f} ± {self.margin:.2f}"


def compare_networks(candidate: Networks, baseline: Networks, deals: int, seed: int) -> dict[str, Gain]:
    """Lets both play the same deals without search, in each of the pool's tests. Each test has its own."""
    _check(deals, seed)

    def difference(new: Networks, old: Networks, line_up: tuple[int, ...], number: int) -> Floats:
        ours, theirs = (_shares(one, baseline, line_up, deals, [seed, number]) for one in (new, old))
        return ours - theirs

    differences = {
        name: difference(candidate, baseline, line_up, number)
        for number, (name, line_up) in enumerate(TESTS.items())
    }
    differences[OVERALL] = np.concatenate(list(differences.values()))
    new, old = (networks._replace(policy=networks.playout) for networks in (candidate, baseline))
    differences[PLAYOUTS] = difference(new, old, TESTS["against Normal"], len(TESTS))
    return {name: Gain.of(values) for name, values in differences.items()}


def _shares(
    ours: Networks, others: Networks, line_up: tuple[int, ...], deals: int, seed: list[int]
) -> Floats:
    """Returns team 0's percentage of each deal. Only the policy's seats use `ours`."""
    rng, rows = np.random.default_rng(seed), np.arange(deals)
    dealt, choosers = shuffled(deals, rng), rows % SEATS

    def choices(seats: Ints, pushed: int) -> Ints:
        hands, is_ours = dealt[rows, seats], np.array(line_up)[seats] == POLICY
        return np.where(is_ours, _best_choices(ours, hands, pushed), _best_choices(others, hands, pushed))

    first = choices(choosers, pushed=0)
    declarers = (choosers + 2 * (first == PUSH)) % SEATS
    tables = new_tables(
        dealt, np.where(first == PUSH, choices(declarers, pushed=1), first), choosers, declarers
    )
    tables["players"], tables["dice"] = line_up, rng.integers(1, DICE_SIDES, deals)
    pool = by_kind(policy=ours.policy, normal=others.normal, plain=others.plain, older=others.playout)
    play_to_the_end(pool, new_buffers(), tables, np.empty(0, np.int64))
    return 100 * card_points(tables)[:, 0] / DEAL_POINTS


def _best_choices(networks: Networks, hands: Ints, pushed: int) -> Ints:
    multipliers = np.ones(MODE_COUNT, np.int64)
    outputs = outputs_for(networks.chooser, hand_features(hands, pushed, multipliers), COLUMNS)
    return np.asarray(ratings(outputs, pushed, multipliers).argmax(axis=1))


def compare_searches(candidate: Networks, baseline: Networks, deals: int, seed: int) -> Gain:
    """Asks Hard with each set of weights at every decision of deals that the baseline plays.

    Where the two differ, both moves are played out on the same fresh guesses, by the baseline's networks.
    """
    _check(deals, seed)
    rng, leads = Random(seed), np.zeros(deals)
    for number in range(deals):
        game = Schieber.start({"rules": RULES.stated(), "chooser": number % SEATS})
        game = game.deal(game.shuffle(rng))
        while (seat := game.to_act) is not None:
            view, search_seed, judge_seed = game.view(seat), rng.getrandbits(64), rng.getrandbits(64)
            new, old = (_move(networks, view, search_seed) for networks in (candidate, baseline))
            if new != old:
                with override_networks(baseline):
                    leads[number] += _lead_gained(view, new, old, Random(judge_seed))
            game = game.act(seat, old)
    # The sum covers both teams' decisions, and a point taken from the opponents is two points of lead.
    return Gain.of(100 * leads / 2 / (2 * DEAL_POINTS))


def _move(networks: Networks, view: SchieberView, seed: int) -> str:
    with override_networks(networks):
        return decide(view, Random(seed), deadline=inf)


def _lead_gained(view: SchieberView, new: str, old: str, rng: Random) -> float:
    options = np.array([view.legal.index(new), view.legal.index(old)])
    worths = search_for(view, rng, FRESH_GUESSES).worths(options, FRESH_GUESSES)
    return float((worths[0] - worths[1]).mean())


def _check(deals: int, seed: int) -> None:
    if deals < 2:
        raise TrainingError(f"a margin needs at least 2 deals, not {deals}")
    if seed < 0:
        raise TrainingError(f"the seed must be 0 or more, not {seed}")
