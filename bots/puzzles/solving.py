"""Decides whether a position has one clearly best answer, from its seat's view alone."""

from collections.abc import Callable
from random import Random

import numpy as np

from bots.puzzles import Puzzle, Theme
from bots.puzzles.themes import equal_cards
from bots.review import MODELS, costs_of_habits, far_from_the_finish
from bots.schieber.hard import search_for
from bots.schieber.hard.payoff import VICTORY
from bots.schieber.winning import USUAL_DEAL
from bots.search.bits import Floats
from engine.games.schieber import SchieberView

FIRST_DRAWS, DRAWS_FOR_EACH_MODEL, LAST_DRAWS = 60, 400, 1500
CLEAR_CARD, CLEAR_MODE = 8.0, 14.0
"""The points of lead by which every other action must trail."""
CLEAR_AT_THE_FINISH = 12.0
"""The same in percent of wins."""
IN_EACH_MODEL = 0.5
"""The part of that which each single model must find."""
ON_A_SECOND_LOOK = 0.75
"""The part of it that a later check must find. Noise alone would take a close puzzle under the whole."""
SURE = 3.0
"""The standard errors by which it must trail."""
_WORTH_OF_A_PERCENT = 2 * VICTORY * USUAL_DEAL / 100


def solve(
    view: SchieberView, rng: Random, *, for_the_match: bool, wanted: Callable[[str], bool]
) -> dict[str, int] | None:
    """Returns each action's cost, or None unless one is clearly best and is `wanted`."""
    bar = _bar(view, for_the_match)
    first = _worths(view, rng, FIRST_DRAWS)[0].mean(axis=1)
    best = int(first.argmax())
    answers = equal_cards(view, view.legal[best])
    others = np.array([action not in answers for action in view.legal])
    if not others.any() or first[best] - first[others].max() < 0.8 * bar or not wanted(view.legal[best]):
        return None
    # An answer against a partner's habits would teach what nobody expects, unless the match hangs on it.
    habits = costs_of_habits(view)
    if not for_the_match and min(habits[answer] for answer in answers) > min(habits.values()):
        return None
    for model in MODELS:
        losses, errors = _losses(view, best, rng, DRAWS_FOR_EACH_MODEL, model)
        if (losses < np.maximum(IN_EACH_MODEL * bar, SURE * errors))[others].any():
            return None
    losses, errors = _losses(view, best, rng, LAST_DRAWS)
    if (losses < np.maximum(bar, SURE * errors))[others].any() or (abs(losses[~others]) > bar / 4).any():
        return None
    if for_the_match:
        in_points, _ = _losses(far_from_the_finish(view), best, rng, DRAWS_FOR_EACH_MODEL)
        if in_points[others].min() > CLEAR_CARD / 2:
            return None  # It would be the answer at any score.
        losses = (losses - in_points) / _WORTH_OF_A_PERCENT
    return dict(zip(view.legal, np.where(others, losses.round(), 0).astype(int).tolist(), strict=True))


def still_holds(puzzle: Puzzle) -> bool:
    """Returns whether today's Hard finds the puzzle's answer clearly best, on fresh guesses."""
    view = puzzle.view()
    losses, _ = _losses(view, view.legal.index(puzzle.answers[0]), Random(puzzle.key), LAST_DRAWS)
    wrong = [action in puzzle.wrong_answers for action in view.legal]
    return bool(losses[wrong].min() >= ON_A_SECOND_LOOK * _bar(view, puzzle.theme is Theme.FINISH))


def _bar(view: SchieberView, for_the_match: bool) -> float:
    if for_the_match:
        return CLEAR_AT_THE_FINISH * _WORTH_OF_A_PERCENT
    return CLEAR_CARD if view.trick else CLEAR_MODE


def _worths(
    view: SchieberView, rng: Random, draws: int, model: int | None = None
) -> tuple[Floats, Callable[[Floats], Floats]]:
    search = search_for(view, rng, max(draws, 200), model)
    return search.worths(np.arange(len(view.legal)), draws), search.errors


def _losses(
    view: SchieberView, best: int, rng: Random, draws: int, model: int | None = None
) -> tuple[Floats, Floats]:
    """Returns how far each action trails the best on fresh guesses, with the standard errors."""
    worths, errors_of = _worths(view, rng, draws, model)
    behind = worths[best] - worths
    return behind.mean(axis=1), errors_of(behind)
