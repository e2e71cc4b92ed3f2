from typing import Any

from django.dispatch import receiver

from rooms.core.signals import match_finished
from rooms.events.changes import changing_event
from rooms.events.models import Event, EventTable, Passe
from rooms.events.online import credit, tables
from rooms.events.signals import event_deleted, passe_drawn, passe_withdrawn
from rooms.models import Match


@receiver(passe_drawn)
def open_the_tables(passe: Passe, **signal: Any) -> None:
    if passe.event.online:
        tables.open_tables(passe)


@receiver(passe_withdrawn)
def close_the_tables(passe: Passe, **signal: Any) -> None:
    tables.close_tables(passe)


@receiver(event_deleted)
def let_the_tables_go(event: Event, **signal: Any) -> None:
    """They may play on, but no longer against each other."""
    tables.forget_names(event)
    for passe in event.drawn.filter(finished_at=None):
        tables.unseal(passe)


@receiver(match_finished)
def credit_the_entrants(match: Match, **signal: Any) -> None:
    for table in EventTable.objects.filter(match=match).select_related("passe__event"):
        # Under the evening's lock, so that of two tables which finish together one is the last.
        with changing_event(table.passe.event_id):
            if credit.credit_table(table):
                tables.unseal(table.passe)
