"""Deleting a group. Its history can be of any length, so that goes in batches."""

from datetime import UTC, datetime

from django.db.models import QuerySet

from rooms.chat.models import Message
from rooms.common.batches import id_batches, short_transaction
from rooms.core.changes import change_room
from rooms.core.relations import Rows
from rooms.groups import table
from rooms.groups.changes import as_founder
from rooms.groups.models import Group
from rooms.groups.signals import group_closed
from rooms.scorebook.links import renew_links, revoke_link
from rooms.scorebook.models import Link, Person, Result, Roster

ROWS_AT_ONCE = 100
LONG_EXPIRED = datetime(2000, 1, 1, tzinfo=UTC)


def delete_group(actor: Person) -> None:
    """Deletes the group. It is first closed and marked as expired, so the clean-up finishes after a crash."""
    with as_founder(actor) as group:
        groups = Group.objects.filter(pk=group.pk)
        groups.update(used_at=LONG_EXPIRED)
        group.roster.active_people().update(status=Person.Status.LEFT, is_founder=False)
        renew_links(group)
        revoke_link(group, Link.Role.JOIN)
        change_room(group.room_id, table.close)
    group_closed.send(Group, group=group)
    for rows in rows_to_delete(groups).values():
        for ids in id_batches(rows, ROWS_AT_ONCE):
            with short_transaction():
                rows.model.objects.filter(pk__in=ids).delete()


def rows_to_delete(groups: QuerySet[Group]) -> dict[str, Rows]:
    """Returns all that the groups consist of, in the order of deletion. A result takes its slate along."""
    return {
        "groups' results": Result.objects.filter(roster__group__in=groups),
        "groups' messages": Message.objects.filter(room__in=groups.values("room")),
        "groups' people": Person.objects.filter(roster__group__in=groups),
        "groups": groups,
        "groups' rosters": Roster.objects.filter(kind=Roster.Kind.GROUP, group=None),
    }
