"""How evenings are merged, exported, erased and let expire."""

from datetime import datetime, timedelta

from rooms.core.relations import Relation, Rows, delete, move
from rooms.events.entrants import set_partner
from rooms.events.models import Entrant, Event

KEPT = timedelta(days=400)
PRIVACY_NOTE = "rooms/events/privacy.html"


def _move_names(rows: Rows, field: str, owner_id: int) -> None:
    """An owner who is on the same list already keeps that name, and the guest's becomes free."""
    rows.filter(event__in=Entrant.objects.filter(player=owner_id).values("event")).update(player=None)
    move(rows, field, owner_id)


def _erase_names(rows: Rows) -> None:
    """Points stay without the name, since they are part of the others' results."""
    for entrant in rows.exclude(pair=None):
        set_partner(entrant, None)
    rows.filter(places=None).delete()
    rows.update(name="", player=None, present=False)


RELATIONS = [
    Relation(
        "events.Event",
        "organiser",
        move,
        delete,
        "organised_evenings",
        ("title", "key", "venue", "passen", "deals", "created_at", "used_at"),
    ),
    Relation(
        "events.Entrant",
        "player",
        _move_names,
        _erase_names,
        "evenings",
        ("event__title", "event__key", "event__created_at", "name", "present"),
    ),
]


def expired(now: datetime) -> dict[str, Rows]:
    return {"evenings": Event.objects.filter(used_at__lt=now - KEPT)}
