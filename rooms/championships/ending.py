"""Deleting what only an evening that has left its championship had kept."""

from rooms.championships.models import Championship
from rooms.championships.people import delete_unused_people
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.models import Roster


def tidy_up(roster_id: int) -> None:
    """Deletes the people and the championships that an evening's going has left with nothing."""
    with changing_rosters(pk=roster_id):
        delete_unused_people(roster_id)
        Championship.objects.filter(roster=roster_id, evenings=None).delete()
        Roster.objects.filter(pk=roster_id, kind=Roster.Kind.CHAMPIONSHIP, championships=None).delete()
