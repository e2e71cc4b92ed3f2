"""Evaluates options on the same sampled deals, dropping clearly worse ones early."""

from collections.abc import Callable
from math import inf
from random import Random
from time import monotonic

import numpy as np

from bots.search.bits import Floats, Ints

SAFETY_STOP = 0.8
"""Seconds after which a search on an overloaded machine takes its best move so far."""
FIRST_DRAWS, MOST_DRAWS = 24, 100
"""How many draws a round adds. The clock is read between rounds."""
CLEARLY_WORSE = 2.0
"""The standard errors by which an option must trail to be dropped."""

Trial = Callable[[int, Ints], Floats]
"""Returns the value of the option at this index in each of these deals."""


def deadline_after(seconds: float = inf) -> float:
    return monotonic() + min(seconds, SAFETY_STOP)


def is_past(deadline: float) -> bool:
    return monotonic() >= deadline


class Search:
    def __init__(
        self, trial: Trial, options: int, deals: Ints, weights: Floats, cards: int, rng: Random
    ) -> None:
        """`weights` gives each deal's probability, and `cards` how many cards a trial plays in one."""
        self._trial, self._cards, guesses = trial, cards, len(deals)
        self._good_guesses = 1 / float(np.square(weights).sum())
        # Systematic resampling: likely deals are drawn more often, but each is played out only once.
        drawn = np.searchsorted(weights.cumsum(), (np.arange(guesses) + 0.5) / guesses)
        shuffled = np.random.default_rng(rng.getrandbits(64)).permutation(drawn)
        self._deals, self._draws = np.unique(deals[shuffled], axis=0, return_inverse=True)
        self._worths = np.full((options, len(self._deals)), np.nan)
        self._cards_played = 0

    def worths(self, which: Ints, draws: int) -> Floats:
        """Returns the values of the options in `which` over the first draws, one row for each option."""
        drawn = self._draws[:draws]
        distinct = np.unique(drawn)
        for at in which:
            new = distinct[np.isnan(self._worths[at, distinct])]
            if len(new):
                self._worths[at, new] = self._trial(at, self._deals[new])
                self._cards_played += len(new) * self._cards
        return self._worths[np.ix_(which, drawn)]

    def drawn(self, draws: int) -> tuple[Ints, Ints]:
        """Returns the first draws' deals, and a number for each that is equal where the deals are."""
        return self._deals[self._draws[:draws]], self._draws[:draws]

    def errors(self, worths: Floats) -> Floats:
        """Returns the standard error of each row's mean, which the effective sample size also limits."""
        errors: Floats = worths.std(axis=1) * np.sqrt(1 / worths.shape[1] + 0.5 / self._good_guesses)
        return errors

    def race(
        self,
        favourite: int,
        work: int,
        deadline: float,
        *,
        running: Ints | None = None,
        caution: Floats | float = 0.2,
        adjustment: Floats | float = 0.0,
        first_draws: int = FIRST_DRAWS,
    ) -> int:
        """Returns the best option's index, drawing more deals until one is left or `work` cards are played.

        An option must beat the favourite by its `caution` in standard errors. `adjustment` adds to its worth.
        """
        options = len(self._worths)
        running = np.arange(options) if running is None else running
        cautions, adjustments = np.broadcast_to(caution, options), np.broadcast_to(adjustment, options)
        best, draws = favourite, 0
        while len(running) > 1 and draws < len(self._draws) and self._cards_played < work:
            if is_past(deadline):
                break
            draws += min(max(first_draws, draws // 4), max(first_draws, MOST_DRAWS))
            worths = self.worths(running, draws)
            doubts = cautions[running] * self.errors(worths - self.worths(np.array([favourite]), draws))
            scores = worths.mean(axis=1) + adjustments[running] - doubts
            best = int(running[scores.argmax()])
            errors = self.errors(worths - worths[scores.argmax()])
            running = running[(scores + CLEARLY_WORSE * errors > scores.max()) | (running == best)]
        return best
