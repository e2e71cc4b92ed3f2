from datetime import datetime, timedelta

from rooms.core.relations import Relation, Rows, as_declared, move
from rooms.slates.models import Slate

KEPT = timedelta(days=90)
PRIVACY_NOTE = "rooms/slates/privacy.html"
RELATIONS = [
    Relation(
        "slates.Slate",
        "maker",
        move,
        as_declared,  # Last of all, so that a group can first take over its own.
        "slates",
        ("key", "view_key", "game", "rules", "names", "first_chooser", "entries", "created_at", "used_at"),
    )
]


def expired(now: datetime) -> dict[str, Rows]:
    return {"slates": Slate.objects.filter(used_at__lt=now - KEPT)}
