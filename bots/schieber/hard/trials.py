"""Tries an option on guessed deals. An option is a card in playing order, or a place in CHOICES."""

from random import Random

import numpy as np

from bots.schieber.choosing import hand_leads
from bots.schieber.hard.guessing import guess_deals
from bots.schieber.hard.heard import CHOICES, Heard
from bots.schieber.hard.playout import play_out
from bots.schieber.hard.reading import rate_hands
from bots.schieber.hard.stakes import Stakes
from bots.schieber.hard.turning import turning_worths
from bots.simulation.bits import CARDS, Floats, Ints, cards_in
from bots.simulation.search import Search
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import partner_of


def search_of(view: SchieberView, heard: Heard, options: Ints, guesses: int, rng: Random) -> Search:
    trials, (deals, weights) = Trials(view, heard), guess_deals(view, heard, guesses, rng)
    cards = CARDS - len(heard.played)
    return Search(lambda at, some: trials.worths(options[at], some), len(options), deals, weights, cards, rng)


class Trials:
    def __init__(self, view: SchieberView, heard: Heard) -> None:
        self._view, self._heard, self._stakes = view, heard, Stakes(view, heard)

    def worths(self, option: int, deals: Ints) -> Floats:
        heard = self._heard
        if self._view.trick:
            return self._plain(deals, heard.mode, heard.declarer, np.append(heard.played, option))
        if CHOICES[option]:
            return self._named(deals, np.full(len(deals), option), heard.seat)
        partner = partner_of(heard.seat)
        return self._named(deals, self._choices_of(deals[:, partner]), partner)

    def _choices_of(self, hands: Ints) -> Ints:
        """What a seat that is pushed to names with each hand."""
        rules, leads = self._view.rules, rate_hands(self._heard, hands, pushed=True)
        if turning := [call for call in rules.calls if call.turning]:
            rated = np.array([list(hand_leads(cards_in(hand), turning).values()) for hand in hands.tolist()])
            leads = np.hstack([leads, rated * rules.multiplier(*turning[0])])
        choices: Ints = leads.argmax(axis=1)
        return choices

    def _named(self, deals: Ints, choices: Ints, declarer: int) -> Floats:
        heard, worths, plain = self._heard, np.empty(len(deals)), choices < CHOICES.index(None)
        worths[plain] = self._plain(deals[plain], choices[plain], declarer, heard.played)
        for choice in np.unique(choices[~plain]):
            call, rows = CHOICES[choice], choices == choice
            assert call is not None
            worths[rows] = turning_worths(self._view, call, heard._replace(declarer=declarer), deals[rows])
        return worths

    def _plain(self, deals: Ints, modes: Ints | int, declarer: int, cards: Ints) -> Floats:
        tables = self._heard.tables(deals, modes, declarer)
        multiplier = self._heard.multipliers[tables["mode"]]
        extra = self._stakes.prepare(tables, deals, tables["mode"], multiplier)
        play_out(tables, cards)
        return self._stakes.worth(tables, extra, multiplier)
