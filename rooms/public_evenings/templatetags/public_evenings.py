import time
from functools import lru_cache

from django import template
from django.db.models import Count, Q
from django.utils import timezone

from rooms.admission.models import Queue
from rooms.evenings.models import Evening
from rooms.public_evenings.hours import announced_evenings
from rooms.scorebook.links import with_keys
from rooms.scorebook.models import Person

register = template.Library()

CACHE_SECONDS = 10


@register.inclusion_tag("rooms/public_evenings/announcement.html")
def next_public_evening() -> dict[str, object]:
    """Announces the next public evening. Each process looks it up every 10 s at most."""
    return {"evening": _next_evening(time.monotonic() // CACHE_SECONDS), "now": timezone.now()}


@lru_cache(maxsize=1)
def _next_evening(period: float) -> Evening | None:
    present = Count("roster__people", filter=Q(roster__people__status=Person.Status.ACTIVE))
    evening = with_keys(announced_evenings()).annotate(signed_up=present).first()
    return evening if evening and not Queue.is_paused() else None
