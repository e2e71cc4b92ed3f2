"""The one way to change a group: locked, with rights read afresh, and then announced."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.groups.models import Group, Person
from rooms.models import Room
from rooms.realtime.watching import announce_change


def topic_of(group_id: int) -> str:
    return f"group.{group_id}"


@contextmanager
def changing(group: Group) -> Iterator[Group]:
    """Gives the group as it is now. Its table's row is the lock, since many changes reach the table too."""
    with transaction.atomic():
        list(Room.objects.select_for_update().filter(pk=group.room_id).values_list("pk"))
        if (fresh := Group.objects.filter(pk=group.pk).first()) is None:
            raise Refused(_("This group no longer exists."))
        yield fresh
        announce_change(topic_of(group.pk))


@contextmanager
def as_member(actor: Person) -> Iterator[Person]:
    """Gives the actor as they are now, with their group."""
    with changing(actor.group) as group:
        if (fresh := group.people.filter(pk=actor.pk, status=Person.Status.ACTIVE).first()) is None:
            raise Refused(_("Only the group’s members can do that."))
        yield fresh


@contextmanager
def as_founder(actor: Person) -> Iterator[Person]:
    with as_member(actor) as fresh:
        require_founder(fresh)
        yield fresh


def require_founder(actor: Person) -> None:
    if not actor.is_founder:
        raise Refused(_("Only the person who runs the group can do that."))


def person_in(group: Group, person_id: int, *, active: bool = True) -> Person:
    person = group.people.filter(pk=person_id).first()
    if person is None or (active and not person.is_active):
        raise Refused(_("That person is no longer in the group."))
    return person
