"""Hard: a learned policy proposes moves, and a search over sampled deals decides."""

from random import Random
from typing import NamedTuple

import numpy as np

from bots.schieber.choosing import expected_leads, slalom_gain, weis_leads
from bots.schieber.hard.habit_costs import habit_adjustments
from bots.schieber.hard.observation import ACTIONS, DealTerms, Observation, observe
from bots.schieber.hard.payoff import Payoff
from bots.schieber.hard.playing_order import PLACE, POINTS
from bots.schieber.hard.playout import policy_opinion
from bots.schieber.hard.reading import rate_hands
from bots.schieber.hard.trials import search_of
from bots.schieber.hard.turning import TurningPosition
from bots.search.bits import ALL_CARDS, RANKS, Floats, Ints, spread
from bots.search.race import Search, is_past
from engine.cards import BY_CODE
from engine.games.schieber import Schieber, SchieberView
from engine.games.schieber.rules import SEATS

# The amount of search is fixed, not timed, so that a view and a seed give one move.
GUESSES = 540
CARDS_TO_SIMULATE = 27_000
MORE_FOR_A_MODE = 3

# In points of lead, before the multiplier:
POINTS_PER_LOGIT = 0.4
HOPELESS = 14.0
"""An option whose first estimate is this much worse than the best is not searched."""
ROUGHER_UNDER_OTHER_RULES = 2
"""Widens that margin, since the choosing network knows neither Slalom nor custom factors."""

CAUTION = (0.2, 2.0)
"""The standard errors by which an option must beat the favourite, from one that looks as good to hopeless."""


class Estimate(NamedTuple):
    value: float
    """Our team's lead from this deal in points on the slate. Near the finish the match counts too."""
    error: float
    """The standard error of the value."""


def play_without_search(view: SchieberView, rng: Random) -> str:
    """Returns the networks' move, adjusted for the conventions, without a search."""
    observation = observe(view)
    if view.call and view.call.turning:
        return TurningPosition(view, view.call, observation).first_card()
    _, estimates, adjustment = _first_estimates(view, observation)
    return view.legal[(estimates + adjustment).argmax()]


def appraise(view: SchieberView, rng: Random, draws: int = 400) -> dict[str, Estimate]:
    """Estimates each legal action's value, assuming that the others go on playing as they have."""
    if not view.legal:
        raise ValueError("only the seat whose turn it is has actions to appraise")
    if draws < 2:
        raise ValueError(f"an error needs at least 2 draws, not {draws}")
    search = search_for(view, rng, max(GUESSES, draws))
    return estimates_from(view, search, search.worths(np.arange(len(view.legal)), draws))


def estimates_from(view: SchieberView, search: Search, worths: Floats) -> dict[str, Estimate]:
    estimates = map(Estimate, worths.mean(axis=1).tolist(), search.errors(worths).tolist())
    return dict(zip(view.legal, estimates, strict=True))


def search_for(view: SchieberView, rng: Random, guesses: int, others: int | None = None) -> Search:
    """Returns a search of the legal actions. `others` fixes the other seats' kind of player."""
    observation = observe(view)
    if view.call and view.call.turning:
        return TurningPosition(view, view.call, observation).search_of_cards(rng, view.legal, guesses)
    return search_of(view, observation, options_in(view, observation), guesses, rng, others)


def options_in(view: SchieberView, observation: Observation) -> Ints:
    """Returns the legal actions as the search's options. Cards are in playing order."""
    if view.trick:
        return np.array([observation.place(BY_CODE[code]) for code in view.legal], np.int64)
    return np.array(list(map(ACTIONS.index, view.legal)))


class FirstEstimates(NamedTuple):
    options: Ints
    estimates: Floats
    """Each option's first estimate, in points on the slate."""
    adjustment: Floats
    """What the habits add to that."""


def _first_estimates(view: SchieberView, observation: Observation) -> FirstEstimates:
    options = options_in(view, observation)
    if view.trick:
        opinion, multiplier = policy_opinion(observation), observation.multipliers[observation.mode]
        logits = opinion.logits[0, options]
        # The policy never learns about a card that breaks a habit, so it cannot vouch for one.
        logits = np.minimum(logits, logits[opinion.habit_cards >> options & 1 == 1].max())
        estimates = logits * POINTS_PER_LOGIT * multiplier
        return FirstEstimates(options, estimates, habit_adjustments(view, options, opinion) * multiplier)
    weis = np.array(list(weis_leads(view.hand, view.rules).values()))
    extras = np.append(
        weis * observation.multipliers, weis.min() * observation.multipliers.mean() + slalom_gain(view.rules)
    )
    rated = rate_hands(observation, np.array([observation.hand], np.int64), view.pushed)[0] + extras
    # The choosing network does not know Slalom, so there the first look is Normal's.
    estimates = expected_leads(view) | dict(zip(ACTIONS, rated, strict=False))
    return FirstEstimates(
        options, np.array([estimates[action] for action in view.legal]), np.zeros(len(options))
    )


def decide(view: SchieberView, rng: Random, deadline: float, terms: DealTerms | None = None) -> str:
    """Returns Hard's action, searching until the deadline at most."""
    if len(view.legal) == 1:
        return view.legal[0]
    observation = observe(view, terms)
    if view.call and view.call.turning:
        return TurningPosition(view, view.call, observation).best_card(rng, deadline)
    options, estimates, adjustment = _first_estimates(view, observation)
    scale = observation.multipliers[observation.mode] if view.trick else observation.multipliers.mean()
    behind = (estimates + adjustment).max() - (estimates + adjustment)
    favourite = int(behind.argmin())
    is_rough = not view.trick and (view.rules.slalom or view.rules.factors is not None)
    hopeless = scale * HOPELESS * (ROUGHER_UNDER_OTHER_RULES if is_rough else 1)
    # The networks know nothing of the match score.
    running = np.flatnonzero((behind < hopeless) | Payoff(view, observation).near_the_finish)
    if view.trick:
        running = _without_equivalent_cards(
            running[behind[running].argsort(kind="stable")], options, observation
        )
    if len(running) == 1 or is_past(deadline):
        return view.legal[favourite]
    work = CARDS_TO_SIMULATE * (1 if view.trick else MORE_FOR_A_MODE)
    caution = np.interp(behind, (0, hopeless), CAUTION)
    search = search_of(view, observation, options, GUESSES, rng)
    return view.legal[
        search.race(favourite, work, deadline, running=running, caution=caution, adjustment=adjustment)
    ]


def _without_equivalent_cards(ranked: Ints, cards: Ints, observation: Observation) -> Ints:
    """Drops equivalent cards: those with equal points and no unplayed card ranked between them."""
    finished = observation.played[: len(observation.played) // SEATS * SEATS]
    own = int(spread(np.array(observation.hand)) @ (1 << PLACE[observation.mode]))
    live = ALL_CARDS & ~own & ~int((1 << finished).sum())
    firsts: dict[tuple[int, int, int], int] = {}
    for at in ranked.tolist():
        card = int(cards[at])
        firsts.setdefault((card // RANKS, POINTS[observation.mode, card], (live >> card).bit_count()), at)
    return np.array(list(firsts.values()))


def warm_up() -> None:
    """Appraises a card in a plain mode and one in Slalom, which runs all the compiled code."""
    rng = Random(0)
    table = Schieber.start({"rules": {"slalom": True}, "chooser": 0})
    for action in (ACTIONS[0], table.rules.calls[-1].action):
        game = table.deal(table.shuffle(rng)).act(0, action)
        view = game.act(0, game.legal()[0]).view(1)
        play_without_search(view, rng)
        appraise(view, rng, draws=2)
