from typing import Any

from django import template
from django.db.models import Count, Q

from rooms.events.models import Entrant, Event, EventTable, Place
from rooms.events.online.whereabouts import places_in_play
from rooms.models import Action

register = template.Library()


@register.simple_tag
def place_in_play(entrant: Entrant | None) -> Place | None:
    return places_in_play().filter(entrant=entrant).first() if entrant else None


@register.simple_tag
def tables_in_play(event: Event) -> list[Any]:
    """Each one's `number`, and the `deal` that it has come to."""
    tables = EventTable.objects.filter(passe__event=event, match__isnull=False, match__finished_at=None)
    dealt = Count("match__actions", filter=Q(match__actions__by=Action.By.DEALER))
    return list(tables.annotate(deal=dealt).order_by("number").values_list("number", "deal", named=True))
