"""Who is in which group. Features above this one, such as leaderboards, need nothing else."""

from django.db.models import QuerySet

from rooms.groups.models import Group
from rooms.scorebook.models import Membership, Person, Roster
from rooms.scorebook.people import without_results


def active_memberships() -> QuerySet[Membership]:
    return Membership.objects.filter(roster__kind=Roster.Kind.GROUP, person__status=Person.Status.ACTIVE)


def never_played(people: QuerySet[Person]) -> QuerySet[Person]:
    """Returns those who are in no result, and on the list of none of the group's evenings."""
    return without_results(people.filter(appearances=None))


def groups_of(player_id: int) -> QuerySet[Group]:
    """Returns the groups of which the player is a member now, by name."""
    own = active_memberships().filter(player=player_id)
    return Group.objects.filter(roster__in=own.values("roster")).order_by("name", "pk")
