"""The one way in which an evening changes: under its lock, and announced to its open pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.events.models import Event
from rooms.realtime.watching import announce_change


def topic_of(event_id: int) -> str:
    return f"event.{event_id}"


def announce_event_change(event_id: int) -> None:
    """Open pages are drawn again once the transaction is over."""
    announce_change(topic_of(event_id))


@contextmanager
def changing_event(event_id: int) -> Iterator[Event]:
    """Gives the evening as it is now. If the block raises, nothing is stored."""
    with transaction.atomic():
        # The update is the lock.
        if not Event.objects.filter(pk=event_id).update(used_at=timezone.now()):
            raise Refused(_("This evening has been deleted."))
        yield Event.objects.get(pk=event_id)
        announce_event_change(event_id)
