"""Derives the theme of a puzzle from its answer, and that of a reviewed decision from its two actions."""

from bots.puzzles import Puzzle, Theme
from bots.reasons import ReasonKind, reason_for
from bots.schieber.choosing import usual_multiplier
from bots.schieber.memory import SchieberMemory
from engine.cards import BY_CODE, Card
from engine.games.schieber import SchieberView

FINISH_WITHIN = 130
"""The finish begins when a team is this many points, before the multiplier, from the target."""

_BY_REASON = {
    ReasonKind.DRAW_TRUMP: Theme.DRAWING_TRUMP,
    ReasonKind.NELL_SHOWS_THE_BUUR: Theme.DRAWING_TRUMP,
    ReasonKind.LEAD_THE_PARTNERS_TRUMP: Theme.DRAWING_TRUMP,
    ReasonKind.SCHMIEREN_ON_A_BOCK: Theme.SCHMIEREN,
    ReasonKind.SCHMIEREN_LAST: Theme.SCHMIEREN,
    ReasonKind.SPARE_THE_PARTNERS_TRUMPS: Theme.COUNTING,
}
_THROWING_AWAY = (ReasonKind.VERWERFEN, ReasonKind.GIVE_NOTHING_AWAY, ReasonKind.CANNOT_BEAT)
_WITH_A_BOCK = (ReasonKind.LEAD_A_BOCK, ReasonKind.TAKE_WITH_A_BOCK)


def theme_of(view: SchieberView, answer: str) -> Theme | None:
    """Returns the answer's theme, or None if no rule explains it or it fits no theme."""
    kind, trick = reason_for(view, answer).kind, view.trick
    if kind is ReasonKind.SIMULATION:
        return None
    if trick is None:
        return Theme.WHICH_TRUMP
    card = BY_CODE[answer]
    if kind in _THROWING_AWAY and card.suit not in (trick.cards[0].suit, trick.mode.trump):
        return Theme.VERWERFEN
    if kind in _WITH_A_BOCK:
        return Theme.COUNTING if _better_ones_have_gone(view, card) else None
    return _BY_REASON.get(kind)


def _better_ones_have_gone(view: SchieberView, card: Card) -> bool:
    """True if a stronger card of the suit has fallen. Only then does it take counting to know a Bock."""
    assert view.trick is not None
    strength = view.trick.mode.strength
    gone = (one for taken in view.taken for one in taken.cards if one.suit == card.suit)
    return any(strength(one) > strength(card) for one in gone)


def _is_at_the_finish(view: SchieberView) -> bool:
    rules = view.rules
    return not rules.tournament and rules.target - max(view.score) <= FINISH_WITHIN * usual_multiplier(rules)


def theme_of_decision(view: SchieberView, made: str, better: str) -> Theme | None:
    """Returns the theme of what sets the better action apart from the one made, or None if none fits."""
    trick = view.trick
    if trick is None:
        return Theme.WHICH_TRUMP
    if _is_at_the_finish(view):
        return Theme.FINISH
    memory, played, wanted = SchieberMemory(view), BY_CODE[made], BY_CODE[better]
    missed_a_bock = (
        memory.is_bock(wanted) and _better_ones_have_gone(view, wanted) and not memory.is_bock(played)
    )
    if not trick.cards:
        if memory.trump in (played.suit, wanted.suit):
            return Theme.DRAWING_TRUMP if memory.opponents_may_have_trumps() else Theme.COUNTING
        return Theme.COUNTING if missed_a_bock else None
    if missed_a_bock and trick.beaten_by(wanted) and wanted.suit == trick.cards[0].suit:
        return Theme.COUNTING
    leaves_it_to_the_partner = trick.taker == memory.partner and not trick.beaten_by(wanted)
    if leaves_it_to_the_partner and trick.mode.points(played) != trick.mode.points(wanted):
        return Theme.SCHMIEREN
    if {played.suit, wanted.suit}.isdisjoint((trick.cards[0].suit, memory.trump)):
        return Theme.VERWERFEN
    return None


def is_explained(puzzle: Puzzle) -> bool:
    """True if, against each wrong answer, the right one has a reason that does not also fit that one."""
    view = puzzle.view()
    if puzzle.theme is Theme.VERWERFEN and view.trick and view.trick.beaten_by(BY_CODE[puzzle.runner_up]):
        return False  # The point would be to let the trick go, of which the reason says nothing.
    return all(
        reason_for(view, right, instead_of=wrong).kind is not ReasonKind.SIMULATION
        for right in puzzle.answers
        for wrong in puzzle.wrong_answers
    )


def equal_cards(view: SchieberView, action: str) -> list[str]:
    """Returns the action and its equivalents: cards of equal points with no other seat's card between."""
    if view.trick is None:
        return [action]
    mode, card = view.trick.mode, BY_CODE[action]
    accounted_for = {*view.hand, *(one for taken in view.taken for one in taken.cards)}
    live = [
        mode.strength(one) for one in BY_CODE.values() if one.suit == card.suit and one not in accounted_for
    ]

    def standing(code: str) -> tuple[object, int, int]:
        one = BY_CODE[code]
        return one.suit, mode.points(one), sum(strength > mode.strength(one) for strength in live)

    return [code for code in view.legal if standing(code) == standing(action)]
