"""Renaming, removing and erasing a group's people."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.groups import table
from rooms.groups.changes import as_founder, as_member, person_in, require_founder
from rooms.groups.joining import check_room_for, checked_name
from rooms.groups.lookups import never_played
from rooms.groups.models import Group
from rooms.groups.signals import name_erased
from rooms.groups.succession import keep_a_founder
from rooms.scorebook.links import renew_links
from rooms.scorebook.models import Person
from rooms.scorebook.people import erase_people, take_off_roster


def rename(actor: Person, person_id: int, typed_name: str) -> None:
    with as_member(actor) as (group, member):
        if member.pk != person_id:
            require_founder(member)
        person = person_in(group, person_id)
        person.name = checked_name(person, typed_name)
        person.save(update_fields=["name", "name_key"])
        table.sync_table_members(group)


def leave(actor: Person) -> None:
    with as_member(actor) as (group, member):
        settle_departure(group, take_off_roster([member.pk], Person.Status.LEFT))


def remove(actor: Person, person_id: int) -> None:
    """Removes a person, and renews the links that they know, or a private window would let them in again."""
    with as_founder(actor) as group:
        person = person_in(group, person_id)
        if person == actor:
            raise Refused(_("You cannot do that now."))
        if person.memberships.exists():
            renew_links(group)
        # Someone with a device has to stay on the roster, to be kept out.
        settle_departure(group, take_off_roster([person.pk], Person.Status.REMOVED).filter(memberships=None))


def bring_back(actor: Person, person_id: int) -> None:
    """Makes a removed person a member again. Someone who left must rejoin by the link."""
    with as_founder(actor) as group:
        person = person_in(group, person_id, active=False)
        if person.status == Person.Status.REMOVED:
            check_room_for(group, 1)
            person.status = Person.Status.ACTIVE
            person.save(update_fields=["status"])


def erase_former_member(actor: Person, person_id: int) -> None:
    with as_founder(actor) as group:
        if person_in(group, person_id, active=False).is_active:
            raise Refused(_("You cannot do that now."))
        settle_departure(group, erase_people([person_id]))
    name_erased.send(Group, person_id=person_id)


def settle_departure(group: Group, gone: QuerySet[Person]) -> None:
    """Deletes those who have gone and have no results, frees their seats, and passes their job on."""
    never_played(gone).delete()
    table.sync_table_members(group)
    keep_a_founder(group)
