"""Opening a public table, sitting down at one, watching it, and starting its match."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from engine.game import Json
from rooms.common.errors import Refused
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.matches import open_room, start_match
from rooms.core.policy import policy_of
from rooms.core.public_tables import give_up_public_seats, lock_seating, table_of, tables_of
from rooms.lobby.models import Listing
from rooms.models import Participant, Player, Room, Seat
from rooms.moderation.checks import check_newcomer
from rooms.quickmatch.blocking import blockers_in, kept_apart_from
from rooms.quickmatch.gate import check_gate, turned_away
from rooms.quickmatch.tables import TURN_SECONDS

# Or a host who has walked away from an open page would hold the others up for ever.
ANYONE_STARTS_AFTER = timedelta(minutes=2)


@transaction.atomic
def open_table(kind: str, host: Player, *, game: str, rules: Json, level: str, language: str) -> Room:
    """It is listed once the host's page has connected."""
    lock_seating()
    _check_free_to_sit(host.pk)
    give_up_public_seats([host.pk])
    room = open_room(
        kind, [host.pk], game=game, rules=rules, level=level, host=host, turn_seconds=TURN_SECONDS
    )
    Listing.objects.create(room=room, language=language)
    return room


@transaction.atomic
def change_seating(room_id: int, operation: Callable[..., object], *arguments: object) -> None:
    """`change_room` for the operations below, which need the seating lock."""
    lock_seating()
    change_room(room_id, operation, *arguments)


def join(room: Room, player_id: int) -> None:
    if not room.seats.filter(player=player_id).exists():
        _check_someone_is_there(room)
        sit(room, player_id)


def sit(room: Room, player_id: int, index: int | None = None) -> None:
    """Takes this free seat, or else any. With the last one the first match starts."""
    own = room.seats.filter(player=player_id).first()
    if own and index in (None, own.index):
        return
    if seating.in_play(room):
        raise Refused(_("The match at this table has already begun."))
    if not own:
        _check_free_to_sit(player_id)
        _check_welcome(room, player_id)
    seat = _free_seat(room, index)
    if seat.player_id:
        seating.step_out(room, seat.player_id)
    give_up_public_seats([player_id], but_in=room.pk)
    seating.let_in(room, player_id)
    room.members.filter(player=player_id).update(away=False)
    if own:
        seating.sit_down(room, own, None)
    seating.sit_down(room, seat, player_id)
    seating.keep_a_host(room)
    if room.match is None and seating.seated_and_present(room).count() == room.seats.count():
        _start_without_the_unfit(room, only_if_full=True)


def watch(room: Room, player_id: int) -> None:
    if room.members.filter(player=player_id, removed=False).exists():
        return
    check_newcomer(player_id)
    _check_someone_is_there(room)
    _check_welcome(room, player_id)
    # They know a hand that is still in play, and could tell it in the chat.
    if seating.in_play(room) and Participant.objects.filter(match=room.match, player=player_id).exists():
        raise Refused(_("This table has gone on without you."))
    # Spectators come and go, and hardly any says goodbye.
    room.members.filter(away=True, removed=False).exclude(player__seats__room=room).delete()
    seating.let_in(room, player_id)


def start(room: Room, player_id: int) -> None:
    if room.match:
        return  # A second tap, or someone else was first.
    if not room.seats.filter(player=player_id).exists():
        raise Refused(_("You are watching, and have no seat."))
    if timezone.now() < anyone_starts_at(room):
        seating.require_host(room, player_id)
    _check_free_to_sit(player_id)
    policy_of(room).check_rematch(room, player_id)
    _start_without_the_unfit(room)


def anyone_starts_at(room: Room) -> datetime:
    return room.created_at + ANYONE_STARTS_AFTER


def _start_without_the_unfit(room: Room, *, only_if_full: bool = False) -> None:
    """Nobody begins a match who is away, has blocked another at the table, or may not play just now."""
    present = set(seating.seated_and_present(room).values_list("player", flat=True))
    unfit = {*turned_away(present), *tables_of(present), *blockers_in(room)}
    if unfit and only_if_full:
        return
    for seat in room.seats.exclude(player__in=present - unfit):
        if seat.player_id:
            seating.step_out(room, seat.player_id)
    start_match(room)


def _free_seat(room: Room, index: int | None) -> Seat:
    """Someone who is away keeps their seat only until it is needed."""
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


def _check_someone_is_there(room: Room) -> None:
    if not (Listing.live().filter(room=room).exists() and seating.seated_and_present(room).exists()):
        raise _closed()


def _check_welcome(room: Room, player_id: int) -> None:
    seating.check_door(room, player_id)
    # In the same words as for an empty table, since nobody is told that they are blocked.
    if room.seats.filter(player__in=kept_apart_from(player_id)).exists():
        raise _closed()


def _closed() -> Refused:
    return Refused(_("This table is no longer open."))
