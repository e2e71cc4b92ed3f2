"""How many people the home page's Online button announces."""

import time
from functools import lru_cache

from django.db.models import F

from rooms.lobby.models import Listing
from rooms.models import Member
from rooms.quickmatch.queue import fresh_tickets

CACHE_SECONDS = 10


def people_online() -> int:
    """Returns how many people are queued or sit at a public table. Each process counts every 10 s at most."""
    return _count(int(time.monotonic() / CACHE_SECONDS))


@lru_cache(maxsize=1)
def _count(period: int) -> int:
    listed = Member.objects.filter(room__in=Listing.live().values("room"), away=False)
    seated = listed.filter(room__seats__player=F("player")).values("player").order_by()
    return seated.union(fresh_tickets().values("player").order_by()).count()
