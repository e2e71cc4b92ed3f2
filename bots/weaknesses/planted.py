"""Copies of Normal with one bad habit each, for the benchmark. No rule asks how a loss gets its theme."""

from collections.abc import Callable
from random import Random

from bots.memory import legal_cards
from bots.puzzles import Theme
from bots.schieber import normal
from bots.schieber.memory import SchieberMemory
from engine.cards import BY_CODE, Card, Cards
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import CALLS

NERVOUS_WITHIN = 130
"""A team is this near the target when the nervous player loses their head."""

Habit = Callable[[SchieberView, str, Random], str | None]
"""Given Normal's action, returns another where the habit applies."""


def name_the_longest_suit(view: SchieberView, usual: str, rng: Random) -> str | None:
    """Never says schiebe, Obenabe or Undeufe, and counts only how many cards a suit has."""
    if view.trick:
        return None
    trumps = {action: CALLS[action].mode.trump for action in view.legal if action in CALLS}
    return max(trumps, key=lambda action: sum(card.suit == trumps[action] for card in view.hand))


def hoard_trumps(view: SchieberView, usual: str, rng: Random) -> str | None:
    """Leads the strongest side card where Normal leads a trump."""
    trick = view.trick
    if not trick or trick.cards or BY_CODE[usual].suit != trick.mode.trump:
        return None
    return _code(max(_side_cards(view), key=trick.mode.strength, default=None))


def never_schmieren(view: SchieberView, usual: str, rng: Random) -> str | None:
    """Gives the cheapest card where Normal gives points to its partner's trick."""
    trick = view.trick
    if not trick or not trick.cards or trick.taker != SchieberMemory(view).partner:
        return None
    cheapest = min(_side_cards(view), key=trick.mode.points, default=None)
    is_meaner = cheapest and trick.mode.points(cheapest) < trick.mode.points(BY_CODE[usual])
    return _code(cheapest) if is_meaner else None


def discard_at_random(view: SchieberView, usual: str, rng: Random) -> str | None:
    """Throws any side card on the opponents' trick when it cannot follow suit and does not trump."""
    trick = view.trick
    if not trick or not trick.cards or trick.taker == SchieberMemory(view).partner:
        return None
    discards = [card for card in _side_cards(view) if card.suit != trick.cards[0].suit]
    return rng.choice(discards).code if BY_CODE[usual] in discards else None


def overlook_new_boecke(view: SchieberView, usual: str, rng: Random) -> str | None:
    """Plays its weakest card where Normal leads or takes with one that only fallen cards have made Bock."""
    trick = view.trick
    if not trick:
        return None
    card, mode = BY_CODE[usual], trick.mode
    better = [Card(card.suit, rank) for rank in mode.ranking(card.suit)]
    better = better[: better.index(card)]
    is_new = SchieberMemory(view).is_bock(card) and any(one not in view.hand for one in better)
    if not is_new or (trick.cards and not trick.beaten_by(card)):
        return None
    return min(_side_cards(view) or legal_cards(view), key=mode.strength).code


def panic_at_the_finish(view: SchieberView, usual: str, rng: Random) -> str | None:
    """Plays any card once a team is near the target."""
    is_near = view.rules.target - max(view.score) <= NERVOUS_WITHIN
    return rng.choice(view.legal) if view.trick and is_near else None


HABITS: dict[Theme, Habit] = {
    Theme.WHICH_TRUMP: name_the_longest_suit,
    Theme.DRAWING_TRUMP: hoard_trumps,
    Theme.SCHMIEREN: never_schmieren,
    Theme.VERWERFEN: discard_at_random,
    Theme.COUNTING: overlook_new_boecke,
    Theme.FINISH: panic_at_the_finish,
}


def play(weakness: Theme | None, view: SchieberView, rng: Random) -> str:
    """Returns Normal's action, unless the bad habit of that theme applies."""
    usual = normal.play(view, rng)
    if weakness is None or len(view.legal) == 1:
        return usual
    return HABITS[weakness](view, usual, rng) or usual


def _side_cards(view: SchieberView) -> Cards:
    assert view.trick is not None
    return tuple(card for card in legal_cards(view) if card.suit != view.trick.mode.trump)


def _code(card: Card | None) -> str | None:
    return card.code if card else None
