"""Computes a player's score on each board."""

from typing import NamedTuple

from django.utils import timezone

from rooms.leaderboards.models import ALL_TIME, Subject
from rooms.puzzles.answering import rated_solved_since
from rooms.puzzles.models import PuzzleRating
from rooms.ratings.lookups import week_of
from rooms.ratings.models import Rating, WeeklyRating


class Board(NamedTuple):
    subject: str
    period: str

    @property
    def weekly(self) -> bool:
        return self.period != ALL_TIME


def scores_of(player_id: int) -> dict[Board, int]:
    """Returns the player's score on each current board. A provisional rating has none, not even weekly."""
    monday, scores = week_of(timezone.now()), {}
    if rating := Rating.objects.filter(player=player_id, provisional=False).first():
        scores[Board(Subject.RATING, ALL_TIME)] = rating.shown
        if week := WeeklyRating.objects.filter(player=player_id, week=monday, deals__gt=0).first():
            scores[Board(Subject.RATING, monday.isoformat())] = week.gain
    puzzles = PuzzleRating.objects.filter(player=player_id).first()
    if puzzles and not puzzles.provisional:
        scores[Board(Subject.PUZZLES, ALL_TIME)] = puzzles.value
        if solved := rated_solved_since(player_id, monday):
            scores[Board(Subject.PUZZLES, monday.isoformat())] = solved
    return scores
