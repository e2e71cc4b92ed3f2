"""The puzzle rating: Elo against puzzles whose ratings are fixed, so it means the same on every site."""

from bots.puzzles import Difficulty

START, SURE_AFTER = 1000, 20
OF_A_PUZZLE = {Difficulty.EASY: 750, Difficulty.MEDIUM: 1000, Difficulty.HARD: 1250}
FIRST_STAKE, LAST_STAKE = 80, 20
"""The most that one puzzle can bring or cost. It shrinks until the rating is no longer provisional."""


def chance_of_solving(value: int, difficulty: Difficulty) -> float:
    return 1 / (1 + 10 ** ((OF_A_PUZZLE[difficulty] - value) / 400))


def change_of(value: int, puzzles: int, difficulty: Difficulty, *, solved: bool) -> int:
    """For a rating that rests on so many puzzles. Every answer moves it by at least one point."""
    stake = FIRST_STAKE + (LAST_STAKE - FIRST_STAKE) * min(1, puzzles / SURE_AFTER)
    return round(stake * (solved - chance_of_solving(value, difficulty))) or (1 if solved else -1)
