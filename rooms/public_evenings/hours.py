"""Keeping one evening open for sign-ups at each regular hour."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from rooms.evenings.changes import changing_evening
from rooms.evenings.creating import create_evening
from rooms.evenings.ending import delete_evening
from rooms.evenings.models import Evening
from rooms.public_evenings.models import RegularHour

# For so long after its start an evening is still announced: a latecomer plays from the next Passe.
OPEN_TO_LATECOMERS = timedelta(minutes=20)


def announced_evenings() -> QuerySet[Evening]:
    """Returns the evenings that can be joined, the earliest first."""
    open_since = timezone.now() - OPEN_TO_LATECOMERS
    upcoming = Evening.objects.filter(pk__in=RegularHour.objects.values("evening"), starts_at__gt=open_since)
    return upcoming.order_by("starts_at")


def open_next_evenings() -> None:
    """Gives each regular hour that has no evening to announce its next one. Safe to repeat."""
    now = timezone.now()
    past = RegularHour.objects.filter(Q(evening=None) | ~Q(evening__in=announced_evenings()))
    for pk in list(past.values_list("pk", flat=True)):
        with transaction.atomic():
            for hour in past.select_for_update().filter(pk=pk):
                hour.evening = Evening(
                    venue=Evening.Venue.ONLINE,
                    public=True,
                    runs_itself=True,
                    starts_at=hour.first_after(now),
                    passen=hour.passen,
                    deals=hour.deals,
                )
                create_evening(hour.evening, [])
                hour.save(update_fields=["evening"])


def follow_change(hour: RegularHour) -> None:
    """Moves the next evening to the changed hour, with those who have signed up, unless it has begun."""
    if hour.evening_id:
        with changing_evening(hour.evening_id):
            Evening.objects.filter(pk=hour.evening_id, drawn=None).update(
                starts_at=hour.first_after(timezone.now()), passen=hour.passen, deals=hour.deals
            )
    open_next_evenings()


def cancel(hour: RegularHour) -> None:
    """Deletes the hour, and its next evening unless that has begun."""
    evening = hour.evening
    hour.delete()
    if evening and not evening.drawn.exists():
        delete_evening(evening.pk)
