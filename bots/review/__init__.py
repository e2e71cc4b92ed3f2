"""Reviews one decision, using only what the seat that made it could know."""

from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from bots.reasons import HABITS, ReasonKind, reason_for
from bots.schieber.choosing import usual_multiplier
from bots.schieber.hard import Estimate, estimates_from, options_in, search_for
from bots.schieber.hard.habit_costs import habit_costs
from bots.schieber.hard.observation import observe
from bots.schieber.hard.player_kinds import NORMAL, PLAIN, POLICY
from bots.schieber.hard.playout import policy_opinion
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import MOST_TARGET, USUAL_TARGETS

GUESSES, DRAWS = 400, 200
DRAWS_FOR_EACH_MODEL = 400
MODELS = (POLICY, NORMAL, PLAIN)
"""The kinds of player in the other seats. A mark must hold with each of them."""
SURE = 2.0
"""The standard errors by which a mistake must trail the better option."""
COSTLY, COSTLY_AGAINST_A_HABIT = 12.0, 6.0
"""The points of lead, before the multiplier, that it must cost. Less will do for a broken habit."""
RECHECK_FRACTION, IN_EACH_MODEL = 0.7, 0.25
"""The fractions of that cost which the first estimate must reach, and then each single model."""


class Loss(NamedTuple):
    """The points of lead by which one action trails another."""

    points: float
    error: float

    def surely_exceeds(self, points: float) -> bool:
        return self.points > max(points, SURE * self.error)


@dataclass(frozen=True)
class Judgement:
    options: dict[str, Estimate]
    """The lead in this deal that the seat's team could expect from each action."""
    made: str
    best: str
    """The action to advise. It breaks no habit that the one made has kept."""
    bar: float
    """The points on the slate that the action must cost to be marked."""
    mistake: bool = False

    @property
    def loss(self) -> float:
        return max(0.0, self.options[self.best].value - self.options[self.made].value)

    def stored(self, step: int) -> dict[str, Any]:
        """Returns the JSON in which a review keeps this decision, the deal's action number `step`."""
        options = {one: [round(value, 1), round(error, 1)] for one, (value, error) in self.options.items()}
        return {"step": step, "options": options, "best": self.best, "mistake": self.mistake}


def judge(view: SchieberView, made: str, rng: Random) -> Judgement:
    """Estimates every legal action, and marks the one made as a mistake if it is surely costly."""
    for_points = far_from_the_finish(view)
    search = search_for(for_points, rng, GUESSES)
    options = estimates_from(view, search, search.worths(np.arange(len(view.legal)), DRAWS))
    costs = costs_of_habits(view)
    best = _best_to_advise(view, made, options, costs)
    breaks_a_habit = costs[made] > costs[best]
    bar = (COSTLY_AGAINST_A_HABIT if breaks_a_habit else COSTLY) * _multiplier(view)
    first = Judgement(options, made, best, bar)
    is_suspect = first.loss > RECHECK_FRACTION * bar or breaks_a_habit
    if not is_suspect or _only_simulation_prefers(view, made, first.best):
        return first
    # The best of several noisy estimates looks too good, so each model gets fresh guesses.
    losses: list[Loss] = []
    for model in MODELS:
        losses.append(loss_of(for_points, made, first.best, rng, DRAWS_FOR_EACH_MODEL, model))
        if losses[-1].points <= IN_EACH_MODEL * bar:
            return first
    loss = Loss(fmean(one.points for one in losses), fmean(one.error for one in losses) / len(MODELS) ** 0.5)
    confirmed = options[made]._replace(value=options[first.best].value - loss.points)
    second = replace(first, options=options | {made: confirmed})
    if not loss.surely_exceeds(bar):
        return second
    # Near the finish it can be right to give up points for the match.
    if for_points != view:
        for_the_match = loss_of(view, made, first.best, rng, DRAWS_FOR_EACH_MODEL)
        return replace(second, mistake=for_the_match.surely_exceeds(0))
    return replace(second, mistake=True)


def loss_of(
    view: SchieberView, made: str, better: str, rng: Random, draws: int, model: int | None = None
) -> Loss:
    """Compares two actions on fresh guesses, with one model in the other seats or else the usual mixture."""
    search = search_for(view, rng, draws, model)
    worths = search.worths(np.array([view.legal.index(made), view.legal.index(better)]), draws)
    differences = worths[1:] - worths[:1]
    return Loss(float(differences.mean()), float(search.errors(differences)[0]))


def _multiplier(view: SchieberView) -> float:
    return view.rules.multiplier(*view.call) if view.call else usual_multiplier(view.rules)


def costs_of_habits(view: SchieberView) -> dict[str, float]:
    """Returns what each legal action must gain, before the multiplier, to be worth breaking a habit."""
    if not view.trick or (view.call and view.call.turning):
        return dict.fromkeys(view.legal, 0.0)
    observation = observe(view)
    cards = options_in(view, observation)
    return dict(zip(view.legal, habit_costs(view, cards, policy_opinion(observation)).tolist(), strict=True))


def _best_to_advise(
    view: SchieberView, made: str, options: dict[str, Estimate], costs: dict[str, float]
) -> str:
    no_worse = (action for action in view.legal if costs[action] <= costs[made])
    return max(
        no_worse,
        key=lambda action: (options[action].value - costs[action] * _multiplier(view), action == made),
    )


def _only_simulation_prefers(view: SchieberView, made: str, better: str) -> bool:
    """True if the action follows a convention, and only simulation speaks for the better one."""
    for_made, for_better = (
        reason_for(view, made, instead_of=better),
        reason_for(view, better, instead_of=made),
    )
    return for_made.kind in HABITS and for_better.kind is ReasonKind.SIMULATION


def far_from_the_finish(view: SchieberView) -> SchieberView:
    """Returns the view with the match's end moved out of reach, so that only points count."""
    before = view.sheet[-1].before if view.trick and view.sheet else view.score
    rules = view.rules
    usual_stakes = not (rules.factors or rules.striche) and rules.target in USUAL_TARGETS
    if rules.tournament or (usual_stakes and max(before) < rules.target / 4):
        return view
    sheet = (replace(view.sheet[-1], before=(0, 0)),) if view.trick else ()
    rules = rules.model_copy(update={"target": MOST_TARGET, "striche": False})
    return replace(view, rules=rules, sheet=sheet, score=sheet[-1].after if sheet else (0, 0))
