"""An evening's limit on entries, and its waiting list. Call these inside `changing_evening`."""

from collections.abc import Iterable, Sequence

from django.db.models import Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from rooms.evenings.models import Evening
from rooms.scorebook.models import Person


def in_waiting_order(people: Iterable[Person]) -> list[Person]:
    waiting = (one for one in people if one.status == Person.Status.WAITING)
    return sorted(waiting, key=lambda one: (one.waiting_since, one.pk))


def admit_or_queue(evening: Evening, newcomers: Sequence[Person]) -> None:
    """Makes active those who fit under the limit, in order and partners together. The others wait."""
    ids = [one.pk for one in newcomers]
    admitted = ids
    if evening.entry_limit is not None:
        room = evening.entry_limit - evening.roster.active_people().exclude(pk__in=ids).count()
        teams: dict[int, list[int]] = {}
        for one in newcomers:
            teams.setdefault(one.pair or -one.pk, []).append(one.pk)
        admitted = []
        for team in teams.values():
            if len(admitted) + len(team) <= room:
                admitted += team
    Person.objects.filter(pk__in=admitted).update(status=Person.Status.ACTIVE, waiting_since=None)
    Person.objects.filter(pk__in=set(ids) - set(admitted)).update(
        status=Person.Status.WAITING, waiting_since=Coalesce("waiting_since", Value(timezone.now()))
    )


def move_up(evening: Evening) -> None:
    """Gives free places to those who wait. After the first draw nobody moves up, since they are not there."""
    if not evening.drawn.exists():
        admit_or_queue(evening, in_waiting_order(evening.roster.people.filter(status=Person.Status.WAITING)))
