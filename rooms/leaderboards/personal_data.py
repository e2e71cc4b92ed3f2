from datetime import datetime, timedelta

from rooms.core.relations import Relation, Rows

KEPT = timedelta(days=400)
PRIVACY_NOTE = "rooms/leaderboards/privacy.html"
RELATIONS: list[Relation] = []


def expired(now: datetime) -> dict[str, Rows]:
    return {}
