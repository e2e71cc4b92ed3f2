from datetime import datetime, timedelta

from rooms.core.relations import Relation, Rows

KEPT = timedelta(days=400)
PRIVACY_NOTE = "rooms/lobby/privacy.html"
RELATIONS: list[Relation] = []


def expired(now: datetime) -> dict[str, Rows]:
    return {}
