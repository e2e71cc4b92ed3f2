"""Running an online evening with no organiser: it starts at its time, and one Passe follows another."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db.models import Count, F, Max, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from rooms.common.errors import Refused
from rooms.evenings import entrants
from rooms.evenings.changes import changing_evening
from rooms.evenings.draw import Lineup
from rooms.evenings.ending import end_evening
from rooms.evenings.models import Evening, Passe
from rooms.evenings.online.credit import cards_played
from rooms.evenings.passen import draw_passe
from rooms.models import Action
from rooms.scorebook.models import Person

BREAK = timedelta(seconds=30)
"""Between two Passen, for a look at the standings."""
# After a longer outage, or so long with nobody on the list, the entrants have gone.
GIVEN_UP_AFTER = timedelta(hours=3)


def due_evenings() -> QuerySet[Evening]:
    """Returns the evenings that run themselves and whose next Passe is due."""
    now = timezone.now()
    # `used_at` keeps the many old evenings out of the count.
    recent = Q(starts_at__gt=now - GIVEN_UP_AFTER) | Q(used_at__gt=now - GIVEN_UP_AFTER)
    evenings = Evening.objects.filter(recent, venue=Evening.Venue.ONLINE, runs_itself=True)
    return evenings.alias(
        begun=Count("drawn"),
        finished=Count("drawn__finished_at"),
        due_at=Coalesce(Max("drawn__finished_at") + BREAK, "starts_at"),
    ).filter(begun=F("finished"), begun__lt=F("passen"), due_at__range=(now - GIVEN_UP_AFTER, now))


def move_on(evening: Evening, rearrange: Callable[[Lineup], Lineup] = lambda lineup: lineup) -> None:
    """Draws the next Passe without those who missed the last, or ends the evening if nobody is left."""
    # A refusal means that the evening was changed or deleted meanwhile, or that nobody has signed up yet.
    with suppress(Refused):
        if newest := evening.drawn.last():
            absent = _absent_from(newest)
            with changing_evening(evening.pk):
                entrants.set_present(Person.objects.filter(pk__in=absent), False)
            if not evening.roster.active_people().exists():
                end_evening(evening.pk)
                return
        draw_passe(evening, newest.number + 1 if newest else 1, rearrange)


def _absent_from(passe: Passe) -> list[int]:
    """Returns the people who played no card in the Passe."""
    absent: list[int] = []
    for table in passe.tables.select_related("match", "result"):
        if table.match and table.result:
            deals = cards_played(table.match.actions.filter(by__in=(Action.By.DEALER, Action.By.PERSON)))
            idle = table.result.lines.exclude(seat__in={seat for deal in deals for seat in deal})
            absent += idle.exclude(person=None).values_list("person", flat=True)
    return absent
