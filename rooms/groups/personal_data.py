"""How a player's place in their groups is merged, exported and erased, and what expires."""

from datetime import datetime, timedelta

from django.db.models import F, IntegerField, Q
from django.db.models.functions import Cast

from rooms.core.relations import Relation, Rows, as_declared, keep
from rooms.groups.changes import changing_group
from rooms.groups.claims import settle_merge
from rooms.groups.deletion import rows_to_delete
from rooms.groups.models import Group, TableVisit
from rooms.groups.people import settle_departure
from rooms.scorebook.claims import merge_people, played_together
from rooms.scorebook.models import Result, Roster
from rooms.scorebook.people import erase_people

KEPT = timedelta(days=400)
PRIVACY_NOTE = "rooms/groups/privacy.html"


def _merge(memberships: Rows, field: str, owner_id: int) -> None:
    for membership in memberships.select_related("roster__group").order_by("roster__group__room"):
        with changing_group(membership.roster.group) as group:
            guest, owner = map(group.roster.person_of, (membership.player_id, owner_id))
            own_row = group.roster.memberships.filter(pk=membership.pk)
            if owner is None:
                own_row.update(player=owner_id)
                continue
            own_row.delete()
            # Two who have sat at one table are two people, perhaps with one tablet. Both stay in the tally.
            if guest and guest != owner and not played_together(guest, owner):
                merge_people(owner, guest)
            settle_merge(group, owner)


def _erase(memberships: Rows) -> None:
    for membership in memberships.select_related("roster__group").order_by("roster__group__room"):
        with changing_group(membership.roster.group) as group:
            if person := group.roster.person_of(membership.player_id):
                settle_departure(group, erase_people([person.pk]))


RELATIONS = [
    Relation(
        "scorebook.Membership",
        "player",
        _merge,
        _erase,
        "groups",
        (
            "since",
            "person__name",
            "person__residence",
            "person__status",
            "person__is_founder",
            "person__asked_for_job_at",
            "person__answered_for",
            "person__comes",
        ),
        lambda: {"group_name": F("roster__group__name"), "person_claims_name": F("claim__name")},
        only=Q(roster__group__isnull=False),
    ),
    # Results belong to a person, and so follow the membership.
    Relation(
        "scorebook.Line",
        "person__memberships__player",
        keep,
        as_declared,
        "group_results",
        ("result__game", "result__finished_at", "won", "strokes", "all_tricks"),
        lambda: {
            "result_group_name": F("result__roster__group__name"),
            "points": Cast("points", IntegerField()),
        },
        only=Q(result__roster__kind=Roster.Kind.GROUP),
    ),
    Relation(
        "scorebook.Correction",
        "person__memberships__player",
        keep,
        as_declared,
        "group_corrections",
        ("result__finished_at", "at", "score_before"),
        lambda: {"result_group_name": F("result__roster__group__name")},
    ),
]


def expired(now: datetime) -> dict[str, Rows]:
    unfinished = Result.objects.filter(roster__kind=Roster.Kind.GROUP, finished_at=None)
    return {
        **rows_to_delete(Group.objects.filter(used_at__lt=now - KEPT)),
        "visits to a group's table": TableVisit.objects.filter(until__lt=now),
        "a group's unfinished slates": unfinished.filter(slate=None),
    }
