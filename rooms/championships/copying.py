"""Copying each evening's totals and ranks, so that the table need not work out fifty evenings.

A copy bears the version of the evening's roster, and whoever reads it first renews any that is behind.
"""

from decimal import Decimal

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery

from rooms.championships.models import Appearance, Championship, ChampionshipEvening
from rooms.championships.people import delete_unused_people
from rooms.championships.recognising import people_for
from rooms.evenings.models import Evening
from rooms.evenings.overview import EveningOverview, overview_of
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.models import Person, Roster

COPIED = ("person", "name_key", "takes_part", "hundredths", "rank")


def current_evenings(championship: Championship) -> list[ChampionshipEvening]:
    """Returns the championship's evenings with their links' keys, and with their copies up to date."""
    entries = _loaded(championship.evenings.all()).annotate(key=Evening.key_query(pk_field="evening"))
    for entry in entries:
        entry.evening.key = entry.key
        if entry.is_stale:
            _copy(entry)
    return list(entries)


def copy_if_final(evening_id: int) -> None:
    """Renews the copy of an evening that counts, or did until now. Others wait until somebody looks."""
    for entry in _loaded(ChampionshipEvening.objects.filter(evening=evening_id)):
        if entry.is_stale and (entry.counts or _counts(overview_of(entry.evening))):
            _copy(entry)


def _loaded(entries: QuerySet[ChampionshipEvening]) -> QuerySet[ChampionshipEvening]:
    return entries.select_related("evening__roster")


def _counts(overview: EveningOverview) -> bool:
    return overview.finished and bool(overview.counted) and not overview.held_back


def _copy(entry: ChampionshipEvening) -> None:
    evening, roster_id = entry.evening, entry.championship.roster_id
    overview = overview_of(evening)
    counts, played = _counts(overview), {row.entrant: row for row in overview.standings if row.has_points}
    with transaction.atomic():
        both = Roster.objects.filter(pk__in=[evening.roster_id, roster_id]).select_for_update().order_by("pk")
        if dict(both.values_list("pk", "version")).get(evening.roster_id) != evening.roster.version:
            return  # That change announces itself, and the copy stays marked as behind.
        entry.version, entry.counts = evening.roster.version, counts
        if not ChampionshipEvening.objects.filter(pk=entry.pk).update(version=entry.version, counts=counts):
            return
        with changing_rosters(pk=roster_id):
            people, copies = people_for(entry, overview.entrants), []
            for entrant in overview.entrants:
                row = played.get(entrant.pk) if counts else None
                copies.append(
                    Appearance(
                        evening_id=entry.pk,
                        entrant_id=entrant.pk,
                        person_id=people[entrant.pk],
                        name_key=entrant.name_key,
                        takes_part=entrant.pk in played or (entrant.is_active and not counts),
                        hundredths=round(Decimal(row.total) * 100) if row else None,
                        rank=row.rank if row else None,
                    )
                )
            Appearance.objects.bulk_create(
                copies, update_conflicts=True, unique_fields=["entrant"], update_fields=COPIED
            )
            _copy_residences(entry)
            delete_unused_people(roster_id)


def _copy_residences(entry: ChampionshipEvening) -> None:
    """Gives people their entrant's place of residence. An older evening only fills in a missing one."""
    given = entry.appearances.exclude(entrant__residence="").exclude(person__name="")
    if entry.championship.evenings.filter(pk__gt=entry.pk).exists():
        given = given.filter(person__residence="")
    residence = given.filter(person=OuterRef("pk")).values("entrant__residence")[:1]
    Person.objects.filter(pk__in=given.values("person")).update(residence=Subquery(residence))
