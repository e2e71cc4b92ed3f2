"""Builds the feedback that is shown after a puzzle is answered."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.utils.translation import gettext_lazy, pgettext_lazy

from bots.puzzles import Difficulty, Puzzle, Theme
from bots.reasons import SIMULATED, MoveReason, reason_against, reason_for
from engine.cards import BY_CODE, Card, Cards
from engine.games.schieber.rules import CALLS
from engine.modes import Mode
from rooms.presenters.building_blocks import signed
from rooms.presenters.marked_hand import MarkedCard, marked_hand
from rooms.presenters.reasons import SIMULATED_MARK, reason_sentence
from rooms.puzzles.mistakes import ReviewedMistake
from rooms.replay.words import action_name

THEMES = {
    Theme.WHICH_TRUMP: gettext_lazy("Which trump?"),
    Theme.DRAWING_TRUMP: pgettext_lazy("puzzle", "Drawing trump"),
    Theme.SCHMIEREN: pgettext_lazy("puzzle", "Schmieren"),
    Theme.VERWERFEN: pgettext_lazy("puzzle", "Verwerfen"),
    Theme.COUNTING: pgettext_lazy("puzzle", "Counting cards"),
    Theme.FINISH: pgettext_lazy("puzzle", "The finish"),
}
DIFFICULTIES = {
    Difficulty.EASY: pgettext_lazy("puzzle", "Easy"),
    Difficulty.MEDIUM: pgettext_lazy("puzzle", "Medium"),
    Difficulty.HARD: pgettext_lazy("puzzle", "Hard"),
}


class MoveOption(NamedTuple):
    name: str
    card: Card | None
    mode: Mode | None
    cost: int
    right: bool
    played: bool

    @property
    def figure(self) -> str:
        return signed(-self.cost)


class PuzzleVerdict(NamedTuple):
    options: list[MoveOption]
    """The cheapest first."""
    advised: str
    """The name of the action that `reason` explains."""
    reason: str
    in_wins: bool = False
    """True if costs are in percent of wins rather than in points."""

    @property
    def solved(self) -> bool:
        return any(option.right and option.played for option in self.options)

    @property
    def highest_cost(self) -> int:
        return max(1, self.options[-1].cost)

    def marks_on(self, hand: Cards) -> list[MarkedCard]:
        """Returns the hand with each card's cost. After a choice of trump it has no marks."""
        cards = {option.card.code: option for option in self.options if option.card}
        return marked_hand(
            hand,
            {code: option.figure for code, option in cards.items()},
            better=[code for code, option in cards.items() if option.right],
            chosen=next((code for code, option in cards.items() if option.played), ""),
            legal=cards or None,
        )


def puzzle_verdict(puzzle: Puzzle, played: str, deck: str) -> PuzzleVerdict:
    """Returns the options' costs and a reason for the right move.

    The reason never also fits the wrong answer that was played, and if possible fits no wrong answer.
    """
    view, solved = puzzle.view(), played in puzzle.answers
    advised = played if solved else puzzle.answers[0]
    reason = reason_against(view, advised, puzzle.wrong_answers)
    if reason.kind in SIMULATED:
        reason = reason_for(view, advised, instead_of=puzzle.runner_up if solved else played)
    return PuzzleVerdict(
        _options(puzzle.costs, puzzle.answers, played, deck),
        action_name(advised, deck),
        _sentence(reason, deck),
        in_wins=puzzle.theme is Theme.FINISH,
    )


def mistake_verdict(mistake: ReviewedMistake, played: str, deck: str) -> PuzzleVerdict:
    worse = mistake.made if played in mistake.answers else played
    return PuzzleVerdict(
        _options(mistake.costs, mistake.answers, played, deck),
        action_name(mistake.best, deck),
        _sentence(reason_for(mistake.view, mistake.best, instead_of=worse), deck),
    )


def _sentence(reason: MoveReason, deck: str) -> str:
    return reason_sentence(reason, deck, if_simulated=SIMULATED_MARK)


def _options(costs: Mapping[str, int], answers: Collection[str], played: str, deck: str) -> list[MoveOption]:
    return [
        MoveOption(
            action_name(action, deck),
            BY_CODE.get(action),
            CALLS[action].mode if action in CALLS else None,
            costs[action],
            right=action in answers,
            played=action == played,
        )
        for action in sorted(costs, key=costs.__getitem__)
    ]
