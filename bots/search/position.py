"""The base class for searching one seat's position. Each game supplies the tables and their values."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from math import inf
from random import Random
from typing import Any, ClassVar

import numpy as np

from bots.search.bits import ALL_CARDS, CARDS, NOT_YET, Floats, Ints, bits_of, spread
from bots.search.guessing import possible_deals
from bots.search.policy import first_choice, learned, played_out, replayed
from bots.search.race import Search, Trial, is_past
from bots.search.table import ASIDE, SimulatedTables
from bots.search.weis import FOUR_OF, calls_of
from engine.calling import WeisView
from engine.cards import BY_CODE, PACK, Card, Cards
from engine.games import new_game
from engine.play import TrickView

# The amount of search is fixed, not timed, so that a view and a seed give one move.
GUESSES = 1000
CARDS_TO_SIMULATE = 60_000
FIRST_DRAWS = 64


class SearchPosition(ABC):
    policy: ClassVar[str]
    more_guesses: ClassVar[int] = 1
    """A multiple of GUESSES, for a game whose deals are short."""

    def __init__(self, view: TrickView, pack: int = ALL_CARDS, aside: Iterable[Card] = ()) -> None:
        """`aside` is what the seat knows to be out of play."""
        assert view.seat is not None
        self.view, self.seat, self.fours = view, view.seat, FOUR_OF
        plays = [play for trick in (*view.taken, view.trick) for play in trick.plays] if view.trick else []
        self.played = np.array([PACK.index(card) for _, card in plays], dtype=np.int64)
        self.placed = np.array(
            [bits_of(card for at, card in plays if at == seat) for seat in range(ASIDE + 1)], np.int64
        )
        self.placed[self.seat] |= bits_of(view.hand)
        self.placed[ASIDE] = bits_of(aside)
        self.hidden = pack & ~int(self.placed.sum())
        self.room = {seat: held for seat, held in enumerate(view.cards_held) if seat != self.seat and held}
        """How many hidden cards each seat holds. The rest are aside."""
        self.odds = np.ones((ASIDE + 1, CARDS)) * spread(np.array(self.hidden))
        """How much likelier than any other a card is with a holder, by holder and card."""
        self.calls = np.full(ASIDE + 1, NOT_YET)
        if isinstance(view, WeisView):
            self.calls[: len(view.weis_calls)] = calls_of(view.weis_calls)
            for seat, shown in enumerate(view.weis_shown):
                self.confine((card for weis in shown for card in weis.cards), seat)

    @classmethod
    def usual_guesses(cls) -> int:
        return GUESSES * cls.more_guesses

    @abstractmethod
    def sensible_cards(self) -> Cards:
        """Returns the legal cards that are not obvious blunders. Only these are searched."""

    @abstractmethod
    def tables(self, deals: Ints) -> SimulatedTables:
        """Returns a simulated table for each deal, before the first card."""

    @abstractmethod
    def worths(self, deals: Ints, cards: Ints) -> Floats:
        """Returns each deal's value for the seat, if the policy plays on after these cards."""

    def played_out(self, tables: SimulatedTables, cards: Ints | None = None) -> SimulatedTables:
        return played_out(learned(self.policy), tables, cards)

    def confine(self, cards: Iterable[Card], *holders: int) -> None:
        """Records that only these holders can have these cards."""
        others = [holder for holder in range(ASIDE + 1) if holder not in holders]
        self.odds[others] *= 1 - spread(np.array(bits_of(set(cards))))

    def guess(self, guesses: int, rng: Random) -> tuple[Ints, Floats]:
        """Returns sampled deals that agree with all that the seat has seen, and their weights."""
        room = dict(self.room)
        if rest := self.hidden.bit_count() - sum(room.values()):
            room[ASIDE] = rest
        odds = self.odds.copy()
        if len(self.played):
            odds[:ASIDE] *= 1 - spread(self._as_seen()["lacks"][0])
        deals = possible_deals(odds, room, self.placed, self.calls, self.fours, guesses, rng)[0]
        weights: Floats = np.ones(guesses)
        if len(self.played):
            weights = replayed(learned(self.policy), self.tables(deals), self.played, self.seat)
        return deals, weights / weights.sum()

    def search(self, trial: Trial, options: int, rng: Random, guesses: int | None = None) -> Search:
        deals, weights = self.guess(guesses or self.usual_guesses(), rng)
        return Search(trial, options, deals, weights, sum(self.view.cards_held), rng)

    def search_of_cards(self, rng: Random, codes: Sequence[str], guesses: int | None = None) -> Search:
        """Returns a search whose options are these cards."""
        lines = [np.append(self.played, PACK.index(BY_CODE[code])) for code in codes]
        return self.search(lambda at, deals: self.worths(deals, lines[at]), len(lines), rng, guesses)

    def first_card(self) -> str:
        """Returns the policy's own card, with no search."""
        return PACK[
            first_choice(learned(self.policy), self._as_seen()[0], bits_of(self.sensible_cards()))
        ].code

    def best_card(self, rng: Random, deadline: float) -> str:
        favourite = self.first_card()
        codes = [card.code for card in self.sensible_cards()]
        if len(codes) == 1 or is_past(deadline):
            return favourite
        return best_of(self.search_of_cards(rng, codes), codes, favourite, deadline)

    def _as_seen(self) -> SimulatedTables:
        """Returns one table with the cards played so far, at which only this seat has a hand."""
        tables = self.tables(self.placed[None])
        replayed(learned(self.policy), tables, self.played, self.seat)
        return tables


def best_of(
    search: Search, actions: Sequence[str], favourite: str, deadline: float, adjustment: float = 0
) -> str:
    """Races the options and returns the best one's action. `adjustment` favours the favourite."""
    adjustments = adjustment * (np.array(actions) == favourite)
    at = search.race(
        actions.index(favourite), CARDS_TO_SIMULATE, deadline, adjustment=adjustments, first_draws=FIRST_DRAWS
    )
    return actions[at]


def warm_up_game(name: str, decide: Callable[[Any, Random, float], str]) -> None:
    """Makes one decision in the game, so that all its compiled code is loaded."""
    rng, game = Random(0), new_game(name, {})
    game = game.deal(game.shuffle(rng))
    while True:
        view = game.view(game.to_act)
        if isinstance(view, TrickView) and view.taken and view.trick and not view.trick.cards:
            decide(view, rng, inf)
            return
        game = game.act(view.seat, view.legal[0])
