"""Hard: simulates the rows that look best, and plays as Schieber's Hard, for the choosing team's points."""

from random import Random

import numpy as np

from bots.games.coiffeur.as_schieber import as_schieber
from bots.games.coiffeur.rows import gains, price
from bots.schieber import hard
from bots.schieber.hard.guessing import guess_deals
from bots.schieber.hard.observation import CHOICES, DealTerms, observe
from bots.schieber.hard.trials import OptionTrials
from bots.search.bits import CARDS, Floats, Ints
from bots.search.race import Search, is_past
from engine.games.coiffeur import PASS, CoiffeurView
from engine.games.schieber import SCHIEBE
from engine.games.schieber.rules import team_of
from engine.play import DEAL_POINTS, MATCH_POINTS

HOPELESS = 25
"""A row that looks so many points worse than the best, before its factor, is not searched."""
CARDS_TO_SIMULATE = 30_000
ROW_DOUBT = 18.0
"""A row says less about a hand than a mode in Schieber does, since the factors count too."""


def warm_up() -> None:
    hard.warm_up()


def decide(view: CoiffeurView, rng: Random, deadline: float) -> str:
    if view.entry is None:
        return _choose(view, rng, deadline)
    offered = [call.action for row in view.open_rows(view.entry.team) for call in row.calls]
    may_pass = view.entry.seat not in view.passed
    terms = DealTerms(_match_bonus(view.entry.seat), (*offered, *[SCHIEBE] * may_pass), ROW_DOUBT)
    return hard.decide(as_schieber(view), rng, deadline, terms)


def _match_bonus(chooser: int) -> tuple[int, ...]:
    """Returns each team's Match bonus: only the choosers', doubled since the search counts the lead."""
    return tuple(2 * MATCH_POINTS * (team == team_of(chooser)) for team in (0, 1))


def _choose(view: CoiffeurView, rng: Random, deadline: float) -> str:
    estimates, choices = gains(view), view.rules.choices
    favourite = max(estimates, key=estimates.__getitem__)
    actions = [
        action
        for action, gain in estimates.items()
        if action == PASS or estimates[favourite] - gain < HOPELESS * choices[action].row.factor
    ]
    if len(actions) == 1 or is_past(deadline):
        return favourite
    assert view.seat is not None
    seen = as_schieber(view)
    observation = observe(seen, DealTerms(_match_bonus(view.seat)))
    trials = OptionTrials(seen, observation)

    def gain(at: int, deals: Ints) -> Floats:
        if actions[at] == PASS:
            return np.zeros(len(deals))
        row, call = choices[actions[at]]
        return row.factor * (DEAL_POINTS + trials.worths(CHOICES.index(call), deals)) / 2 - price(view, row)

    search = Search(gain, len(actions), *guess_deals(seen, observation, hard.GUESSES, rng), CARDS, rng)
    return actions[search.race(actions.index(favourite), CARDS_TO_SIMULATE, deadline)]
