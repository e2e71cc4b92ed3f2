from contextlib import suppress
from typing import Any

from django.dispatch import receiver

from rooms.core.signals import match_finished
from rooms.core.table import Table
from rooms.evenings.changes import EveningDeleted, changing_evening
from rooms.evenings.models import Evening, EveningTable
from rooms.evenings.online import closing, credit, running
from rooms.evenings.table_slate import HallTable
from rooms.models import Match
from rooms.scorebook.claims import trust_waiting_claims
from rooms.scorebook.models import Roster
from rooms.slates.owners import OWNERS

OWNERS[Roster.Kind.EVENING] = HallTable()


@receiver(match_finished)
def credit_the_entrants(match: Match, table: Table, **signal: Any) -> None:
    found = Evening.objects.filter(drawn__tables__match=match).values_list("pk", "runs_itself").first()
    if found is None:
        return
    evening_id, runs_itself = found
    points = credit.points_by_seat(match, table.game)
    idle = running.idle_seats(match) if runs_itself else set()
    # Under the evening's lock, so that of two tables which finish together one is the last.
    with suppress(EveningDeleted), changing_evening(evening_id) as evening:
        # Read again, since the Passe may have been taken back while this waited for the lock.
        own = EveningTable.objects.filter(match=match, passe__evening=evening).select_related("passe").first()
        if own is None:
            return
        running.sign_off_the_absent(evening, own, idle)
        if credit.credit_table(own, match, points, same_deals=evening.same_deals):
            closing.unseal(own.passe)
            trust_waiting_claims(evening.roster)
