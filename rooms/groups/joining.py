"""Coming into a group: by its link, by one's own link on another device, or as a name."""

from collections.abc import Sequence
from itertools import count

from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.common.names import MAX_NAME, clean_name, name_key
from rooms.evenings.list_columns import ListedName
from rooms.groups import table
from rooms.groups.changes import as_member, changing_group
from rooms.groups.limits import MAX_DEVICES, MAX_GROUPS_OF_A_PLAYER, MAX_PEOPLE
from rooms.groups.lookups import groups_of, never_played
from rooms.groups.models import Group
from rooms.groups.succession import keep_a_founder
from rooms.models import Player
from rooms.scorebook.claims import add_member, claim_name
from rooms.scorebook.links import revoke_link
from rooms.scorebook.models import Link, Person
from rooms.scorebook.people import find_person


def join(invited_to: Group, player: Player, typed_name: str) -> None:
    """Makes the player a member. If the name is on the list, they get a number and claim the listed one."""
    name = clean_name(typed_name)
    with changing_group(invited_to) as group:
        known = group.roster.person_of(player.pk)
        if known and known.is_active:
            return
        if group.roster.link_generation != invited_to.roster.link_generation:
            raise Refused(_("This link lets nobody new in. Please ask a member for the new one."))
        _check_player(player, known)
        check_room_for(group, 1)
        person = known or Person(roster=group.roster)
        namesake = find_person(person.roster, name, other_than=person)
        person.name, person.status = _free_name(person, name), Person.Status.ACTIVE
        person.save()
        add_member(person, player.pk)
        if namesake and namesake.can_be_claimed:
            claim_name(namesake, player.pk)
        keep_a_founder(group)


def add_name(actor: Person, typed_name: str) -> None:
    """Adds someone who has no phone. A guest of the group's evenings keeps their results."""
    with as_member(actor) as (group, _member):
        check_room_for(group, 1)
        guests = group.roster.people.filter(status=Person.Status.GUEST, name_key=name_key(typed_name))
        person = guests.first() or Person(roster=group.roster)
        person.name, person.status = checked_name(person, typed_name), Person.Status.ACTIVE
        person.save()


def add_names(actor: Person, listed: Sequence[ListedName]) -> int:
    """Adds those of a pasted list who are no members yet, and counts them. Whoever has gone stays away."""
    if not listed:
        raise Refused(_("Please type a name."))
    for one in listed:
        if len(one.name) > MAX_NAME:
            text = _(
                "“%(start)s…” is too long. A name has at most %(limit)d characters and a line of its own."
            )
            raise Refused(text % {"start": one.name[:MAX_NAME], "limit": MAX_NAME})
    by_key = {name_key(one.name): one for one in listed}
    with as_member(actor) as (group, _member):
        namesakes = group.roster.people.filter(name_key__in=by_key)
        known = set(namesakes.values_list("name_key", flat=True))
        new = [
            Person(roster=group.roster, **one._asdict()) for key, one in by_key.items() if key not in known
        ]
        guests = namesakes.filter(status=Person.Status.GUEST)
        added = len(new) + guests.count()
        check_room_for(group, added)
        guests.update(status=Person.Status.ACTIVE)
        Person.objects.bulk_create(new)
    return added


def add_device(person: Person, player: Player) -> None:
    """Makes the player the person whose link they opened. Who they were before stays in the tally."""
    with changing_group(person.roster.group) as group:
        if not group.roster.active_people().filter(links__key=person.used_key).exists():
            raise Person.DoesNotExist
        if (before := group.roster.person_of(player.pk)) == person:
            return
        _check_player(player, before)
        if person.memberships.count() >= MAX_DEVICES:
            text = _(
                "One person can use at most %(limit)d devices. Renew your personal link to start afresh."
            )
            raise Refused(text % {"limit": MAX_DEVICES})
        add_member(person, player.pk)
        if before:
            never_played(group.roster.people.filter(pk=before.pk, memberships=None)).delete()
        keep_a_founder(group, rather=person)
        table.sync_table_members(group)


def renew_own_link(actor: Person, player_id: int) -> None:
    """Renews the personal link, and shuts out the person's other devices, such as a lost phone."""
    with as_member(actor) as (group, member):
        revoke_link(member, Link.Role.PERSONAL)
        member.memberships.exclude(player=player_id).delete()
        table.sync_table_members(group)


def checked_name(person: Person, typed: str) -> str:
    name = clean_name(typed)
    if find_person(person.roster, name, other_than=person):
        raise Refused(
            _("%(name)s is on the list already. Please add a letter or a nickname.") % {"name": name}
        )
    return name


def check_room_for(group: Group, more: int) -> None:
    if group.roster.active_people().count() + more > MAX_PEOPLE:
        raise Refused(_("A group can have at most %(limit)d people.") % {"limit": MAX_PEOPLE})


def _check_player(player: Player, known: Person | None) -> None:
    if known and known.status == Person.Status.REMOVED:
        raise Refused(_("You have been removed from this group."))
    if not (known and known.is_active) and groups_of(player.pk).count() >= MAX_GROUPS_OF_A_PLAYER:
        text = _("You can be in at most %(limit)d groups. Please leave one first.")
        raise Refused(text % {"limit": MAX_GROUPS_OF_A_PLAYER})


def _free_name(person: Person, name: str) -> str:
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    candidates = (name[: MAX_NAME - len(ending)] + ending for ending in endings)
    return next(one for one in candidates if not find_person(person.roster, one, other_than=person))
