from datetime import datetime, timedelta

from django.utils import timezone

from rooms.core.relations import Relation, Rows, as_declared, delete, drop, move
from rooms.ratings.models import Connection, RatedSeat, Rating, RatingLock, WeeklyRating
from rooms.ratings.signals import rating_changed

KEPT = timedelta(days=3)
"""For connections. A rating is kept as long as its player."""
PRIVACY_NOTE = "rooms/ratings/privacy.html"


def _move_connections(rows: Rows, field: str, owner_id: int) -> None:
    if Rating.objects.filter(player=owner_id).exists():
        rows.update(merged_at=timezone.now())
    move(rows, field, owner_id)


def _keep_the_longer_record(rows: Rows, field: str, owner_id: int) -> None:
    """Two ratings are not added up, or one could play as many guests and bring in only the lucky ones."""
    RatingLock.take()
    guest = rows.first()
    if guest is None or Rating.objects.filter(player=owner_id, deals__gte=guest.deals).exists():
        rows.delete()
        return
    _leave_to_nobody(RatedSeat.objects.filter(player=owner_id))
    for model in (Rating, WeeklyRating):
        model.objects.filter(player=owner_id).delete()
    for one in (RatedSeat, WeeklyRating, Rating):
        move(one.objects.filter(player=guest.player_id), field, owner_id)
    rating_changed.send(Rating, player_ids=[owner_id])


def _leave_to_nobody(rows: Rows, *merge: object) -> None:
    rows.update(player=None)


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
        _keep_the_longer_record,
        _delete_rating,
        "rating",
        ("shown", "provisional", "deals", "rated_at", "mean", "variance"),
    ),
    Relation(
        "ratings.WeeklyRating", "player", drop, delete, "rating_by_week", ("week", "deals", "gain", "shown")
    ),
    Relation(
        "ratings.RatedSeat",
        "player",
        _leave_to_nobody,
        _leave_to_nobody,
        "rated_deals",
        (
            "deal__match__match__key",
            "deal__at",
            "deal__par",
            "deal__par_version",
            "deal__gain",
            "seat",
            "stake",
            "change",
            "shown",
        ),
    ),
]


def expired(now: datetime) -> dict[str, Rows]:
    return {"connections to rated tables": Connection.objects.filter(at__lt=now - KEPT)}
