"""Values a simulated deal for our team: its lead in points, or near the finish also the match."""

import numpy as np

from bots.schieber.hard.observation import Observation
from bots.schieber.hard.table import SchieberTables
from bots.schieber.winning import USUAL_DEAL, favour
from bots.search.bits import NOBODY, OUT_OF_REACH, Floats, Ints
from bots.search.table import count_ahead
from bots.search.weis import four_points, stoeck_points, weis_points
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import TEAMS, TRICKS
from engine.games.schieber.strokes import STROKES, Feat
from engine.play import MATCH_POINTS

NEAR = 1.3
"""The finish is near when a team is within so many usual deals of the target."""
VICTORY = 4
"""Winning the match adds so many usual deals, losing costs them. Points still count once it is decided."""
STROKE = 0.5
"""A stroke is worth so many usual deals: enough to go for a Match, too little to risk the win."""


class Payoff:
    def __init__(self, view: SchieberView, observation: Observation) -> None:
        self._view, self._observation = view, observation
        target = OUT_OF_REACH if view.rules.tournament else view.rules.target
        self._short = target - np.array(view.sheet[-1].before if view.trick and view.sheet else view.score)
        self._usual = USUAL_DEAL * float(observation.multipliers.mean())
        self.victory = VICTORY * self._usual
        """What winning the match adds to a worth near the finish, and losing it takes away."""
        self.near_the_finish = bool(self._short.min() < NEAR * self._usual)

    def prepare(self, tables: SchieberTables, deals: Ints, modes: Ints, multiplier: Ints) -> Ints:
        """Stores what each table's teams need from their tricks, and returns their Stöck and Weis points."""
        called = (stoeck_points(deals, TEAMS, modes), self._weis(deals)) if self._view.rules.with_weis else ()
        return count_ahead(tables, -(-self._short // multiplier[:, None]), *called)

    def _weis(self, deals: Ints) -> Ints:
        if self._view.taken and self._view.sheet:
            return np.array([tally.weis for tally in self._view.sheet[-1].tallies])
        return weis_points(deals, TEAMS, four_points(low_fours=self._view.rules.low_fours))

    def results(self, tables: SchieberTables, extra: Ints, multiplier: Ints) -> tuple[Ints, Ints]:
        """Returns both teams' gains at finished tables, and who won the match with them."""
        other_bonus = (tables["tricks"][:, :2] == TRICKS) * (
            np.array(self._observation.terms.match_bonus) - MATCH_POINTS
        )
        gained = (tables["points"][:, :2] + other_bonus + extra) * multiplier[:, None]
        # The simulation always adds the Match bonus, and may have taken that for the finish.
        return gained, np.where((gained >= self._short).any(axis=1), tables["winner"], NOBODY)

    def worth(self, tables: SchieberTables, extra: Ints, multiplier: Ints) -> Floats:
        """Returns our team's value of finished tables, given the points that `prepare` returned."""
        gained, winner = self.results(tables, extra, multiplier)
        if own_worth := self._observation.terms.worth:
            return own_worth(gained)
        worth: Floats = (gained[:, 0] - gained[:, 1]).astype(float)
        if self._view.rules.striche:
            worth = worth + STROKE * self._usual * self._lead_in_strokes(tables, gained, winner)
        if self.near_the_finish:
            winning = favour(np.maximum(self._short - gained, 1), self._observation.chooser, self._usual)
            winning = np.where(winner == NOBODY, winning, 1 - 2 * winner)
            worth = worth + self.victory * winning
        return -worth if self._observation.seat & 1 else worth

    def _lead_in_strokes(self, tables: SchieberTables, gained: Ints, winner: Ints) -> Ints:
        """Returns team 0's lead in strokes from a Match, the Berg and Schneider. VICTORY covers the win's."""
        choosers, teams = self._observation.chooser & 1, np.arange(2)
        for_a_match = np.where(teams == choosers, STROKES[Feat.MATCH], STROKES[Feat.KONTERMATCH])
        strokes = (tables["tricks"][:, :2] == TRICKS) * for_a_match
        short_of_half = self._short - self._view.rules.target // 2
        past_half = gained >= short_of_half
        # Where both pass it in one deal, the order is not followed, and they count as level.
        strokes = strokes + past_half * STROKES[Feat.BERG] * (short_of_half > 0).all()
        strokes = strokes + (winner[:, None] == teams) * ~past_half[:, ::-1] * STROKES[Feat.SCHNEIDER]
        lead: Ints = strokes[:, 0] - strokes[:, 1]
        return lead
