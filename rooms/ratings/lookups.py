"""Rating look-ups for pages and other features."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet

from rooms.common.days import ZURICH
from rooms.models import Room
from rooms.ratings.models import Rating


class ShownRating(NamedTuple):
    shown: int
    provisional: bool


def ratings_of(player_ids: Iterable[int]) -> dict[int, ShownRating]:
    """Returns ratings by player id. Players without a rated deal are left out."""
    rows = Rating.objects.filter(player__in=list(player_ids)).values_list("player", "shown", "provisional")
    return {player_id: ShownRating(shown, provisional) for player_id, shown, provisional in rows}


def open_rated_rooms(player_id: int) -> QuerySet[Room]:
    """Returns the rooms of the player's unfinished rated matches, which are forfeited if left for a day."""
    return Room.objects.filter(seats__player=player_id, match__rated__closed=False, match__finished_at=None)


def week_of(moment: datetime) -> date:
    """Returns the Monday of the moment's week."""
    day = moment.astimezone(ZURICH).date()
    return day - timedelta(days=day.weekday())
