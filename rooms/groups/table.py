"""The group's own table: who is there now, and how it is made ready for the next evening."""

from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.friends.hosting import change_game
from rooms.groups.changes import as_member, topic_of
from rooms.groups.lookups import active_memberships
from rooms.groups.models import Group, Person, TableVisit
from rooms.models import Room
from rooms.realtime.watching import announce_change

VISIT_LASTS = timedelta(seconds=75)
# After this long without anybody, whoever comes begins a new evening.
EVENING_OVER_AFTER = timedelta(hours=2)


def visits_now(group: Group) -> QuerySet[TableVisit]:
    present = active_memberships().filter(group=group)
    return TableVisit.objects.filter(membership__in=present, until__gt=timezone.now())


def note_visit(room_id: int, player_id: int, socket: UUID) -> None:
    now = timezone.now()
    for membership in active_memberships().filter(group__room=room_id, player=player_id):
        fields = {"membership": membership, "until": now + VISIT_LASTS}
        _visit, new = TableVisit.objects.update_or_create(socket=socket, defaults=fields)
        Group.objects.filter(pk=membership.group_id).update(used_at=now, table_used_at=now)
        if new:
            announce_change(topic_of(membership.group_id))


def end_visit(socket: UUID) -> None:
    visits = TableVisit.objects.filter(socket=socket)
    group_ids = list(visits.values_list("membership__group", flat=True))
    visits.delete()
    for group_id in group_ids:
        announce_change(topic_of(group_id))


def arrive(room: Room, player_id: int, socket: UUID) -> None:
    """An operation for `change_room`. Last week's seats are not kept for those who may not come today."""
    group = Group.objects.filter(room=room).first()
    if group:
        _follow_people(room, group)
    if group is None or not room.members.filter(player=player_id).exists():
        return
    if not seating.in_play(room) and group.table_used_at < timezone.now() - EVENING_OVER_AFTER:
        _make_ready(room, group)
        room.members.filter(player=player_id).update(away=False)
    if room.match is None and room.seats.filter(player=None).exists():
        seating.take_open_seat(room, player_id)
    note_visit(room.pk, player_id, socket)


def is_deserted(group: Group) -> bool:
    """Whether a match is unfinished, and none of those who sit in it is there."""
    seated = group.room.seats.values("player")
    return (
        seating.in_play(group.room) and not visits_now(group).filter(membership__player__in=seated).exists()
    )


def clear_table(actor: Person) -> None:
    """Gives up a match that was left unfinished. It counts for nobody."""
    with as_member(actor) as member:
        if is_deserted(member.group):
            change_room(member.group.room_id, _make_ready, member.group)
        elif seating.in_play(member.group.room):
            raise Refused(_("Someone is at the table now, so it cannot be cleared."))


def take_the_groups_rules(room: Room, group: Group) -> None:
    """An operation for `change_room`."""
    change_game(room, group.game, group.rules)


def follow_people(group: Group) -> None:
    """Whoever is no longer a member loses their place at the table, and their open tabs are sent away."""
    change_room(group.room_id, _follow_people, group)


def close(room: Room) -> None:
    """An operation for `change_room`. The clean-up takes the room once nobody keeps a match of it."""
    room.match = room.host = None
    room.seats.update(player=None)
    room.members.all().delete()


def _make_ready(room: Room, group: Group) -> None:
    room.match, room.host, room.teams_settled = None, None, True
    room.seats.update(player=None)
    room.members.update(away=True, resting=False, wants_rematch=False, wins=0)
    take_the_groups_rules(room, group)
    waiting = room.members.filter(player__in=visits_now(group).values("membership__player"))
    waiting.update(away=False)
    for seat, member in zip(list(room.seats.all()), list(waiting), strict=False):
        seating.sit_down(room, seat, member.player_id)
    seating.keep_a_host(room)


def _follow_people(room: Room, group: Group) -> None:
    """At this table people go by their names in the group."""
    names = dict(active_memberships().filter(group=group).values_list("player", "person__name"))
    for player_id, alias in room.members.values_list("player", "alias"):
        if player_id not in names:
            seating.step_out(room, player_id)
        elif alias != names[player_id]:
            room.members.filter(player=player_id).update(alias=names[player_id])
