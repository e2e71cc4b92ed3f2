"""Judges contracts during the auction, by playing them out on deals that fit the calls so far."""

from functools import cached_property
from random import Random

import numpy as np

from bots.games.sidi.calling import Outlook
from bots.games.sidi.convention import declarer_of
from bots.games.sidi.hard.payoff import worths
from bots.games.sidi.hard.reading import auction_evidence
from bots.schieber.hard.playout import play_out
from bots.schieber.hard.table import new_tables
from bots.search.bits import MODES, NOT_YET, Ints, bits_of, spread
from bots.search.guessing import possible_deals
from bots.search.race import is_past
from bots.search.weis import four_points
from engine.games.schieber.rules import SEATS, TRICKS
from engine.games.sidi import Contract, SidiView
from engine.modes import Mode

GUESSES = 300
BATCH = 50
"""The clock is read after so many playouts."""
THINNING = 3
"""One in so many of the walk's deals is played, since a bid leaves its neighbours much alike."""


class SimulatedContracts:
    def __init__(self, view: SidiView, rng: Random, deadline: float) -> None:
        self._view, self._rng, self._deadline = view, rng, deadline
        self._played: dict[tuple[int, Mode], Ints] = {}

    def outlook(self, contract: Contract) -> Outlook:
        """Returns the contract's outlook. All amounts share the playouts of their bidder and mode."""
        key = contract.seat, contract.mode
        if key not in self._played:
            self._played[key] = self._points(*key)
        points = self._played[key]
        made = points[:, contract.team] >= contract.amount
        return Outlook(float(made.mean()), float(worths(self._view, contract, points).mean()))

    def _points(self, leader: int, mode: Mode) -> Ints:
        declarer = declarer_of(self._view.auction, leader, mode)
        tables = new_tables(self.deals, MODES.index(mode), leader, declarer)
        for start in range(0, len(tables), BATCH):
            play_out(tables[start : start + BATCH], np.empty(0, np.int64))
            if is_past(self._deadline):
                break
        points: Ints = tables["points"][tables["unplayed"] == 0].astype(np.int64)
        return points

    @cached_property
    def deals(self) -> Ints:
        """Four hands a row, drawn as often as the calls make them likely."""
        view = self._view
        own = np.array([bits_of(view.hand) * (seat == view.seat) for seat in range(SEATS)])
        odds = np.tile(1.0 - spread(own).sum(axis=0), (SEATS, 1))
        room = {seat: TRICKS for seat in range(SEATS) if seat != view.seat}
        no_weis, guesses = np.full(SEATS, NOT_YET), GUESSES * THINNING
        deals, _ = possible_deals(
            odds, room, own, no_weis, four_points(low_fours=False), guesses, self._rng, auction_evidence(view)
        )
        return deals[::THINNING]
