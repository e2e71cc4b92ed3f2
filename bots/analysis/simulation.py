"""One round of an appraisal: Hard guesses the hidden hands, and plays each option out on the same guesses."""

from dataclasses import replace
from random import Random

import numpy as np

from bots.analysis.appraisal import Appraisal, Figures
from bots.analysis.position import OTHERS
from bots.memory import CardMemory
from bots.review import costs_of_habits, far_from_the_finish
from bots.schieber.hard import search_for
from bots.schieber.hard.observation import observe
from bots.schieber.hard.payoff import Payoff
from bots.search.bits import Floats, Ints, spread
from bots.search.weis import four_points, weis_points
from engine.cards import PACK
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import TEAMS

GUESSES_FOR_A_CARD = 1000
GUESSES_FOR_A_MODE, PLAYED_FOR_A_MODE = 6000, 500
"""Before the first card a guess costs far less than a playout, so most guesses only serve as controls."""


def with_another_round(view: SchieberView, seed: str, so_far: Appraisal | None) -> Appraisal:
    """Returns seat 0's appraisal after one more round. The same view and seed give the same figures."""
    if so_far is None:
        return _round(view, f"{seed} 0", list(range(len(view.legal))))
    return so_far.plus(_round(view, f"{seed} {max(so_far.rounds)}", so_far.unsettled(view)))


def _round(view: SchieberView, seed: str, running: list[int]) -> Appraisal:
    view = replace(view, rules=view.rules.model_copy(update={"striche": False}))
    guesses, played = (GUESSES_FOR_A_CARD,) * 2 if view.trick else (GUESSES_FOR_A_MODE, PLAYED_FOR_A_MODE)
    payoff, options = Payoff(view, observe(view)), np.array(running)
    search = search_for(far_from_the_finish(view), Random(seed), guesses)
    deals, draws = search.drawn(guesses)
    held = spread(deals[:, list(OTHERS)])

    def figures(found: Floats) -> Figures:
        worths = np.zeros((len(view.legal), played))
        worths[options] = found
        return (
            _means(worths, draws) if view.trick else _controlled_means(worths, draws, _controls(view, deals))
        )

    points, wins = search.worths(options, played), None
    if payoff.near_the_finish:
        # The same seed gives the same guesses and playouts, so the worths differ only by the match.
        with_the_match = search_for(view, Random(seed), guesses).worths(options, played)
        wins = figures((1 + (with_the_match - points) / payoff.victory) / 2)
    unseen = CardMemory(view).unseen if view.trick else set()
    return Appraisal(
        rounds=[int(at in running) for at in range(len(view.legal))],
        points=figures(points),
        wins=wins,
        habit_costs=list(costs_of_habits(view).values()),
        holders={
            card.code: held[..., at].mean(axis=0).tolist() for at, card in enumerate(PACK) if card in unseen
        },
    )


def _controls(view: SchieberView, deals: Ints) -> Floats:
    """Returns what explains much of a guess's worth with no playout: who holds which card, and the Weis."""
    held = spread(deals[:, list(OTHERS[:2])]).reshape(len(deals), -1)
    weis = weis_points(deals, TEAMS, four_points(low_fours=view.rules.low_fours))
    return np.column_stack([np.ones(len(deals)), held, weis[:, 0] - weis[:, 1]])


def _controlled_means(worths: Floats, draws: Ints, controls: Floats) -> Figures:
    """Estimates the rows' means with control variates, which are known for more guesses than were played.

    A linear fit is averaged over all guesses, so only what it leaves unexplained needs the playouts.
    """
    played = worths.shape[1]
    # Unlike a matrix product, einsum starts no threads, which would take the tables' cores.
    some = controls[:played]
    normal_equations = np.einsum("gc,gd->cd", some, some), np.einsum("gc,og->co", some, worths)
    slopes, _, terms, _ = np.linalg.lstsq(*normal_equations, rcond=1e-10)
    fitted = np.einsum("gc,co->og", controls, slopes)
    # A fit looks better on the guesses that it was made from than it is.
    unexplained = (worths - fitted[:, :played]) * np.sqrt((played + terms) / (played - terms))
    return _means(fitted, draws).plus(_means(unexplained, draws[:played]))


def _means(worths: Floats, draws: Ints) -> Figures:
    """Returns the rows' means and their covariances. A guess drawn twice is one with twice the weight."""
    _, firsts, times = np.unique(draws, return_index=True, return_counts=True)
    means = worths.mean(axis=1)
    weighted = (worths[:, firsts] - means[:, None]) * times / len(draws)
    return Figures(means=means.tolist(), covariances=np.einsum("og,pg->op", weighted, weighted).tolist())
