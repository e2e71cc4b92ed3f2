"""Running an online evening with no organiser: it starts at its time, and one Passe follows another."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db.models import Count, F, Max, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from engine.games.schieber.rules import SEATS
from rooms.common.errors import Refused
from rooms.evenings import entrants
from rooms.evenings.draw import Lineup
from rooms.evenings.ending import end_evening
from rooms.evenings.models import Evening, EveningTable
from rooms.evenings.online.credit import cards_played
from rooms.evenings.passen import draw_passe
from rooms.models import Action, Match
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
    """Draws the next Passe, or ends the evening if nobody is left."""
    # A refusal means that the evening was changed or deleted meanwhile, or that nobody has signed up yet.
    with suppress(Refused):
        newest = evening.drawn.last()
        if newest and not evening.roster.active_people().exists():
            end_evening(evening.pk)
            return
        draw_passe(evening, newest.number + 1 if newest else 1, rearrange)


def idle_seats(match: Match) -> set[int]:
    """Returns the seats at which no person played a card."""
    deals = cards_played(match.actions.filter(by__in=(Action.By.DEALER, Action.By.PERSON)))
    return set(range(SEATS)).difference(*deals)


def sign_off_the_absent(evening: Evening, table: EveningTable, seats: set[int]) -> None:
    """Signs off a finished table's idle seats, inside `changing_evening`. They can return before the draw."""
    if seats and table.passe.number < evening.passen:
        absent = Person.objects.filter(lines__result__table=table, lines__seat__in=seats)
        # Whoever waits for consent to take the seat is here.
        waiting = evening.roster.memberships.filter(person=None, claim__isnull=False)
        entrants.set_present(absent.exclude(pk__in=waiting.values("claim")), False)
