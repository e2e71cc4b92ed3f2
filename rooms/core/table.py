"""An immutable snapshot of a room and its match."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import TypedDict

from engine.games import new_game
from rooms.common.names import distinct_names
from rooms.core import seating
from rooms.core.policy import RoomPolicy, policy_of
from rooms.models import Action, Member, Participant, Room, Seat
from rooms.presenters import presenter_for
from rooms.screen.state import MatchState


@dataclass(frozen=True, kw_only=True)
class Table(MatchState):
    room: Room
    seats: tuple[Seat, ...]
    members: Mapping[int, Member]
    """The room's members by player id, with `player` loaded."""
    anyone_removed: bool
    may_sit_down: frozenset[int]
    """The spectators for whom a seat is open."""
    participants: tuple[Participant, ...] = ()
    """The match's participants, loaded only once it is over."""

    @property
    def stamp(self) -> tuple[int, int]:
        """The room's version and the number of steps. A newer table has a greater stamp."""
        return self.room.version, self.seq

    @property
    def request_id(self) -> str:
        """Identifies this position in a request to a worker, so that a late answer can be recognised.

        It leaves out the room's version, or anyone could stall the table by changing the room repeatedly.
        """
        return f"{self.room.match_id}:{self.seq}"

    @property
    def policy(self) -> RoomPolicy:
        return policy_of(self.room)

    def seat_of(self, player_id: int) -> int | None:
        if player_id not in self.members:
            return None
        return next((seat.index for seat in self.seats if seat.player_id == player_id), None)

    def person_in(self, seat: int) -> Member | None:
        """Returns the member who has the seat, even while a computer plays for them."""
        player_id = self.seats[seat].player_id
        return None if player_id is None else self.members.get(player_id)

    def name_of(self, member: Member) -> str:
        """Returns the member's name, numbered if an earlier member has the same one."""
        names = distinct_names(one.name for one in self.members.values())
        return names[list(self.members).index(member.player_id)]

    def computer_plays(self, seat: int) -> bool:
        person = self.person_in(seat)
        return person is None or person.away or person.resting

    @property
    def people_playing(self) -> list[Member]:
        seated = (self.person_in(seat.index) for seat in self.seats)
        return [one for one in seated if one and not (one.away or one.resting)]

    @property
    def turn_seconds(self) -> int:
        """The turn clock, or 0 for none. A listed table has it only while several people have a seat."""
        if self.policy.in_the_lobby and sum(seat.player_id is not None for seat in self.seats) < 2:
            return 0
        return self.room.turn_seconds

    @property
    def in_play(self) -> bool:
        return self.room.match_id is not None and not self.game.over

    @property
    def day(self) -> date | None:
        """The date of a deal of the day; None for any other match."""
        return self.room.match.day if self.room.match else None


def load_table(room_id: int, known: Table | None = None) -> Table:
    """Loads the room and its match. If `known` has the same match, only newer steps are read."""
    # The room is read first, so that if its seats change meanwhile, the stale version reveals it.
    room = Room.objects.select_related("match").get(pk=room_id)
    same_match = known and room.match and known.room.match_id == room.match_id
    if known and same_match and known.room.version == room.version:
        table = replace(known, room=room)
    elif known and same_match:
        table = replace(known, room=room, **_people_in(room))
    else:
        played = room.match or room
        table = Table(
            room=room,
            game=new_game(played.game, played.rules),
            presenter=presenter_for(played),
            offers_help=policy_of(room).offers_help,
            moved_at=time.time(),
            **_people_in(room),
        )
    if room.match:
        for step, at in Action.objects.filter(match=room.match, seq__gte=table.seq).values_list("step", "at"):
            table = table.after(step, at.timestamp())
        if table.game.over:
            table = replace(table, participants=tuple(room.match.participants.select_related("player")))
    return table


class _People(TypedDict):
    seats: tuple[Seat, ...]
    members: Mapping[int, Member]
    anyone_removed: bool
    may_sit_down: frozenset[int]


def _people_in(room: Room) -> _People:
    seats, everyone = tuple(room.seats.all()), room.members.select_related("player")
    members = {one.player_id: one for one in everyone if not one.removed}
    watching = members.keys() - {seat.player_id for seat in seats}
    return _People(
        seats=seats,
        members=members,
        anyone_removed=len(members) < len(everyone),
        may_sit_down=frozenset(seating.open_seats(room, seats, watching)),
    )
