from datetime import datetime, timedelta

from django.utils import timezone

from rooms.core.relations import Relation, Rows, as_declared, delete, drop, move
from rooms.ratings.models import Connection, Rating, RatingLock, WeeklyRating
from rooms.ratings.signals import rating_changed

KEPT = timedelta(days=3)
"""For connections. A rating is kept as long as its player."""
PRIVACY_NOTE = "rooms/ratings/privacy.html"


def _move_connections(rows: Rows, field: str, owner_id: int) -> None:
    if Rating.objects.filter(player=owner_id).exists():
        rows.update(merged_at=timezone.now())
    move(rows, field, owner_id)


def _move_unless_rated(rows: Rows, field: str, owner_id: int) -> None:
    """An account that has a rating keeps it, or one could play as many guests and bring in the lucky ones."""
    RatingLock.take()
    if Rating.objects.filter(player=owner_id).exists():
        rows.delete()
    elif guest := rows.first():
        move(WeeklyRating.objects.filter(player=guest.player_id), field, owner_id)
        move(rows, field, owner_id)
        rating_changed.send(Rating, player_ids=[owner_id])


def _delete_rating(rows: Rows) -> None:
    RatingLock.take()
    rows.delete()


# In this order: each merge relies on what those before it have left.
RELATIONS = [
    Relation(
        "ratings.Connection",
        "player",
        _move_connections,
        as_declared,
        "rated_tables",
        ("room__code", "key", "at"),
    ),
    Relation(
        "ratings.Rating",
        "player",
        _move_unless_rated,
        _delete_rating,
        "rating",
        ("shown", "provisional", "deals", "rated_at", "mean", "variance"),
    ),
    Relation(
        "ratings.WeeklyRating", "player", drop, delete, "rating_by_week", ("week", "deals", "gain", "shown")
    ),
]


def expired(now: datetime) -> dict[str, Rows]:
    return {"connections to rated tables": Connection.objects.filter(at__lt=now - KEPT)}
