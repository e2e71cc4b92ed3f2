"""Seats queued players at tables. It takes the seating lock only once somebody can be seated."""

from collections.abc import Collection
from itertools import islice

from django.db import transaction
from django.db.models import Q, QuerySet

from bots.players import Level
from rooms.admission.blocking import blocked_pairs
from rooms.admission.gate import refused_players
from rooms.admission.policy import TURN_SECONDS
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.matches import RoomPlan, open_rooms_in_play
from rooms.core.policy import kinds_where
from rooms.core.public_tables import (
    give_up_public_seats,
    lock_seating,
    public_seats,
    tables_of,
    try_to_lock_seating,
)
from rooms.models import Room, Seat
from rooms.quickmatch import matching
from rooms.quickmatch.games import RULES, SEATS
from rooms.quickmatch.queue import Snapshot, withdraw
from rooms.ratings.lookups import ratings_of
from rooms.ratings.recording import is_rated

RATED_KIND, UNRATED_KIND = "quick", "casual"
# More would keep the lock, and the database thread that all sockets share, for too long.
TABLES_AT_ONCE = 16


def seated_rooms(player_ids: Collection[int]) -> dict[int, Room]:
    """Returns the room of each player who has a public seat in play, or waits at an open table."""
    waiting = _seats_at_open_tables(player_ids).select_related("room")
    return {seat.player_id: seat.room for seat in waiting if seat.player_id} | tables_of(player_ids)


def leave_open_tables(player_id: int) -> None:
    """Gives up the seat in which the player waits at an open table: nobody waits in two places."""
    seats = _seats_at_open_tables([player_id])
    if seats.exists():
        with transaction.atomic():
            lock_seating()
            for room_id in seats.order_by("room").values_list("room", flat=True):
                change_room(room_id, seating.remove_member, player_id)


def _seats_at_open_tables(player_ids: Collection[int]) -> QuerySet[Seat]:
    """Returns the players' seats at public tables that gather people before or between their matches."""
    idle = Q(room__match=None) | Q(room__match__finished_at__isnull=False)
    return public_seats(player_ids).filter(idle, Q(kind__in=kinds_where(lambda policy: policy.has_lobby)))


def can_seat(queue: Snapshot) -> bool:
    return any(matching.new_tables(queue.parties, queue.apart, SEATS))


@transaction.atomic
def open_tables() -> dict[int, Room]:
    """Opens up to `TABLES_AT_ONCE` tables if the seating lock is free, and returns each player's room."""
    if not try_to_lock_seating():
        return {}
    queue = Snapshot()
    planned = list(islice(matching.new_tables(queue.parties, queue.apart, SEATS), TABLES_AT_ONCE))
    players = [player for table in planned for player in table.players]
    if not (players and _take_from_queue(players)):
        return {}
    ratings = matching.ratings_with_default(
        players, {pk: rating.shown for pk, rating in ratings_of(players).items()}
    )
    regrouped = list(matching.regroup_by_rating(planned, queue.apart, SEATS, ratings))
    seated: dict[int, Room] = {}
    for kind, rated in ((RATED_KIND, True), (UNRATED_KIND, False)):
        plans = [
            RoomPlan(matching.seat_order(table, ratings), table.game, RULES[table.game])
            for table in regrouped
            if table.rated == rated
        ]
        if plans:
            rooms = open_rooms_in_play(kind, plans, level=Level.NORMAL, turn_seconds=TURN_SECONDS)
            for plan, room in zip(plans, rooms, strict=True):
                seated |= dict.fromkeys(filter(None, plan.player_ids), room)
    return seated


def fill_seats(room_id: int) -> None:
    """Gives the computers' seats at a running table to people who are waiting."""
    if Snapshot().parties:
        _fill_seats(room_id)


@transaction.atomic
def _fill_seats(room_id: int) -> None:
    lock_seating()
    room = Room.objects.select_for_update().get(pk=room_id)
    seated = [seat.player_id for seat in room.seats.all() if seat.player_id]
    # Skip anyone who has been at this table: they left it, were removed, or are watching.
    before = {
        *room.members.values_list("player", flat=True),
        *room.matches.values_list("participants__player", flat=True),
    }
    rated = is_rated(room.match_id)
    queue = [one for one in Snapshot().parties if one.player not in before and (one.rated or not rated)]
    apart = blocked_pairs([*seated, *(one.player for one in queue)])
    joining = matching.newcomers(room.game, seated, queue, apart, room.seats.count())
    if seating.in_play(room) and joining and _take_from_queue(joining):
        change_room(room_id, _seat_newcomers, joining)


def _seat_newcomers(room: Room, player_ids: list[int]) -> None:
    for seat, player_id in zip(list(room.seats.filter(player=None)), player_ids, strict=False):
        seating.add_member(room, player_id)
        seating.sit_down(room, seat, player_id)


def _take_from_queue(player_ids: Collection[int]) -> bool:
    """Removes the players from the queue and returns True if all may still be seated.

    Tickets are issued without the lock, so admission is checked again. If some fail, only they are removed.
    """
    if unfit := refused_players(player_ids) | seated_rooms(player_ids).keys():
        withdraw(*unfit)
        return False
    withdraw(*player_ids)
    give_up_public_seats(player_ids)
    return True
