"""Opening a public table, sitting down at one, watching it, and starting its match."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from engine.game import Json
from rooms.admission.blocking import blocked_either_way, blockers_in
from rooms.admission.gate import check_gate, refused_players
from rooms.admission.policy import TURN_SECONDS
from rooms.common.errors import Refused
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.matches import open_room, start_match
from rooms.core.policy import policy_of
from rooms.core.public_tables import give_up_public_seats, lock_seating, table_of, tables_of
from rooms.lobby.models import Listing
from rooms.models import Participant, Player, Room, Seat
from rooms.moderation.checks import check_newcomer
from rooms.quickmatch.queue import withdraw

# Otherwise a host who walks away from an open page would hold the others up for ever.
ANYONE_STARTS_AFTER = timedelta(minutes=2)


@transaction.atomic
def open_table(kind: str, host: Player, *, game: str, rules: Json, level: str, language: str) -> Room:
    """Creates a public table with its host seated. It is listed once the host's socket connects."""
    lock_seating()
    _check_free_to_sit(host.pk)
    withdraw(host.pk)
    give_up_public_seats([host.pk])
    room = open_room(
        kind, [host.pk], game=game, rules=rules, level=level, host=host, turn_seconds=TURN_SECONDS
    )
    Listing.objects.create(room=room, language=language)
    return room


@transaction.atomic
def change_seating(room_id: int, operation: Callable[..., object], *arguments: object) -> None:
    """Runs one of the operations below through `change_room`, holding the seating lock."""
    lock_seating()
    change_room(room_id, operation, *arguments)


def join(room: Room, player_id: int) -> None:
    if not room.seats.filter(player=player_id).exists():
        _check_table_is_live(room)
        sit(room, player_id)


def sit(room: Room, player_id: int, index: int | None = None) -> None:
    """Seats the player at `index`, or in any free seat. Filling the last seat starts the first match."""
    own = room.seats.filter(player=player_id).first()
    if own and index in (None, own.index):
        return
    if seating.in_play(room):
        raise Refused(_("The match at this table has already begun."))
    if not own:
        _check_free_to_sit(player_id)
        _check_may_enter(room, player_id)
    seat = _free_seat(room, index)
    withdraw(player_id)
    if seat.player_id:
        seating.remove_member(room, seat.player_id)
    give_up_public_seats([player_id], but_in=room.pk)
    seating.add_member(room, player_id)
    room.members.filter(player=player_id).update(away=False)
    if own:
        seating.sit_down(room, own, None)
    seating.sit_down(room, seat, player_id)
    seating.update_host(room)
    if room.match is None and seating.seated_and_present(room).count() == room.seats.count():
        _start_with_eligible_players(room, only_if_full=True)


def watch(room: Room, player_id: int) -> None:
    """Admits the player as a spectator."""
    if room.members.filter(player=player_id, removed=False).exists():
        return
    check_newcomer(player_id)
    _check_table_is_live(room)
    _check_may_enter(room, player_id)
    # A former player knows a hand that is still in play, and could reveal it in the chat.
    if seating.in_play(room) and Participant.objects.filter(match=room.match, player=player_id).exists():
        raise Refused(_("This table has gone on without you."))
    # Spectators rarely leave explicitly, so delete those who are away.
    room.members.filter(away=True, removed=False).exclude(player__seats__room=room).delete()
    seating.add_member(room, player_id)


def start(room: Room, player_id: int) -> None:
    if room.match:
        return  # A second tap, or someone else was first.
    if not room.seats.filter(player=player_id).exists():
        raise Refused(_("You are watching, and have no seat."))
    if timezone.now() < anyone_starts_at(room):
        seating.require_host(room, player_id)
    _check_free_to_sit(player_id)
    policy_of(room).check_rematch(room, player_id)
    _start_with_eligible_players(room)


def anyone_starts_at(room: Room) -> datetime:
    return room.created_at + ANYONE_STARTS_AFTER


def _start_with_eligible_players(room: Room, *, only_if_full: bool = False) -> None:
    """Starts the match, first unseating anyone who is away, has blocked another here, or may not play."""
    present = set(seating.seated_and_present(room).values_list("player", flat=True))
    unfit = {*refused_players(present), *tables_of(present), *blockers_in(room)}
    if unfit and only_if_full:
        return
    for seat in room.seats.exclude(player__in=present - unfit):
        if seat.player_id:
            seating.remove_member(room, seat.player_id)
    start_match(room)


def _free_seat(room: Room, index: int | None) -> Seat:
    """Returns a free seat, or else the seat of someone who is away. Raises Refused if there is none."""
    present = set(seating.seated_and_present(room).values_list("player", flat=True))
    free = [
        seat for seat in room.seats.all() if seat.player_id not in present and index in (None, seat.index)
    ]
    if not free:
        raise Refused(_("Someone else was quicker: that seat is taken."))
    return min(free, key=lambda seat: seat.player_id is not None)


def _check_free_to_sit(player_id: int) -> None:
    check_gate(player_id)
    if table_of(player_id):
        raise Refused(_("You still have a seat in a match at another public table."))


def _check_table_is_live(room: Room) -> None:
    if not (Listing.live().filter(room=room).exists() and seating.seated_and_present(room).exists()):
        raise _closed()


def _check_may_enter(room: Room, player_id: int) -> None:
    """Raises Refused if the room does not admit the player, or a block separates them from someone seated."""
    seating.check_may_enter(room, player_id)
    # In the same words as for an empty table, since nobody is told that they are blocked.
    if room.seats.filter(player__in=blocked_either_way(player_id)).exists():
        raise _closed()


def _closed() -> Refused:
    return Refused(_("This table is no longer open."))
