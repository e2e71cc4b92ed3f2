"""Locking an evening for a change."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.evenings.models import Evening
from rooms.evenings.signals import evening_changed
from rooms.scorebook.changes import changing_rosters


class EveningDeleted(Refused):
    def __init__(self) -> None:
        super().__init__(_("This evening has been deleted."))


@contextmanager
def changing_evening(evening_id: int) -> Iterator[Evening]:
    """Locks the evening's roster, puts off its expiry, and yields the evening as it is now."""
    with changing_rosters(evening=evening_id):
        if not Evening.objects.filter(pk=evening_id).update(used_at=timezone.now()):
            raise EveningDeleted
        transaction.on_commit(lambda: evening_changed.send(Evening, evening_id=evening_id), robust=True)
        yield Evening.objects.select_related("roster").get(pk=evening_id)
