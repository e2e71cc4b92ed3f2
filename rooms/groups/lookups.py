"""Who is in which group. Features above this one, such as leaderboards, need nothing else."""

from django.db.models import QuerySet

from rooms.groups.models import Group, Membership, Person
from rooms.models import Player


def active_memberships() -> QuerySet[Membership]:
    return Membership.objects.filter(person__status=Person.Status.ACTIVE)


def groups_of(player_id: int) -> QuerySet[Group]:
    """The groups of which the player is a member now, by name."""
    own = active_memberships().filter(player=player_id)
    return Group.objects.filter(pk__in=own.values("group")).order_by("name", "pk")


def players_of(group: Group) -> QuerySet[Player]:
    """The members' players. Someone who is only a name has none, and a guest has one for each device."""
    return Player.objects.filter(pk__in=active_memberships().filter(group=group).values("player"))


def person_of(group: Group, player_id: int | None) -> Person | None:
    """Who the player is in the group, or was."""
    return group.people.filter(memberships__player=player_id).first() if player_id else None


def active_people(group: Group) -> QuerySet[Person]:
    return group.people.filter(status=Person.Status.ACTIVE)
