"""A room and its match at one moment, as a consumer holds them."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random

from bots.players import Level, player_for
from engine.game import Game
from engine.games import new_game
from engine.records import Step, advance
from rooms.common.names import distinct_names
from rooms.core import seating
from rooms.core.policy import RoomPolicy, policy_of
from rooms.core.records import taken_back
from rooms.core.story import Story
from rooms.models import Action, Member, Participant, Room, Seat


@dataclass(frozen=True, slots=True)
class Table:
    room: Room
    seats: tuple[Seat, ...]
    members: Mapping[int, Member]
    """The room's members by player id, with `player` loaded."""
    game: Game
    seq: int
    """The count of steps so far, which is also the number of the next."""
    moved_at: float
    anyone_removed: bool = False
    may_sit_down: frozenset[int] = frozenset()
    """The spectators for whom a seat is open."""
    participants: tuple[Participant, ...] = ()
    """Who played the match. It is read only once that is over."""
    deals: int = 0
    entropy: tuple[str, ...] = ()
    """What the browsers have added to the shuffle so far."""
    earlier: tuple[Game, ...] = ()
    """Where cards can be taken back, the game before each action of this deal."""
    taken_back_at: int = 0
    """The number of the last step that took cards back; 0 for none."""
    story: Story = field(default_factory=Story)
    """Of the deals before this one."""

    @property
    def stamp(self) -> tuple[int, int]:
        return self.room.version, self.seq

    @property
    def request_id(self) -> str:
        """Names this moment of the game to a worker, so that a late answer can be told.

        A change of the room is no part of it, or anyone who kept changing something would stall the table.
        """
        return f"{self.room.match_id}:{self.seq}"

    @property
    def taken_back(self) -> bool:
        return self.taken_back_at > 0

    @property
    def just_taken_back(self) -> bool:
        return self.taken_back and self.taken_back_at == self.seq - 1

    @property
    def policy(self) -> RoomPolicy:
        return policy_of(self.room)

    def seat_of(self, player_id: int) -> int | None:
        if player_id not in self.members:
            return None
        return next((seat.index for seat in self.seats if seat.player_id == player_id), None)

    def person_in(self, seat: int) -> Member | None:
        """Whose seat it is, even while a computer plays for them."""
        return self.members.get(self.seats[seat].player_id or 0)

    def name_of(self, member: Member) -> str:
        """The member's name, with a number if someone who came earlier goes by it too."""
        names = distinct_names(one.name for one in self.members.values())
        return names[list(self.members).index(member.player_id)]

    def computer_plays(self, seat: int) -> bool:
        person = self.person_in(seat)
        return person is None or person.away or person.resting

    @property
    def people_playing(self) -> list[Member]:
        return [
            self.members[seat.player_id or 0] for seat in self.seats if not self.computer_plays(seat.index)
        ]

    @property
    def in_play(self) -> bool:
        return self.room.match_id is not None and not self.game.over

    @property
    def day(self) -> date | None:
        """The date of a deal of the day; None for any other match."""
        return self.room.match.day if self.room.match else None

    def move_of(self, level: Level) -> str:
        """What a computer that needs no worker makes of the turn."""
        return player_for(self.game.name, level)(self.game.view(self.game.to_act), Random())

    def after(self, step: Step, at: float, known: Game | None = None) -> "Table":
        """`known` is the game after that step, if someone has worked it out already."""
        deals, entropy, earlier, undone = self.deals, self.entropy, self.earlier, taken_back(step)
        story = self.story
        if undone:
            game, earlier = earlier[-undone], earlier[:-undone]
        elif isinstance(step, str):
            game = known or advance(self.game, step)
            earlier = (*earlier, self.game) if self.policy.offers_help else ()
        else:
            game, earlier = known or advance(self.game, step), ()
            deals, entropy = deals + 1, (*entropy, *step.get("entropy", ()))
            story = story.with_deal_of(self.game)
        same = self.room, self.seats, self.members
        return Table(
            *same,
            game,
            self.seq + 1,
            at,
            self.anyone_removed,
            self.may_sit_down,
            self.participants,
            deals,
            entropy,
            earlier,
            self.seq if undone else self.taken_back_at,
            story,
        )


def load_table(room_id: int, known: Table | None = None) -> Table:
    """Reads only the steps that came after `known`, if that is of the same match."""
    # The room is read first: should its seats change meanwhile, the old version gives that away.
    room = Room.objects.select_related("match").get(pk=room_id)
    if known and known.room.version == room.version:
        seats, members, removed = known.seats, known.members, known.anyone_removed
        may_sit = known.may_sit_down
    else:
        seats, everyone = tuple(room.seats.all()), room.members.select_related("player")
        members = {one.player_id: one for one in everyone if not one.removed}
        removed = len(members) < len(everyone)
        watching = members.keys() - {seat.player_id for seat in seats}
        may_sit = frozenset(seating.open_seats(room, seats, watching))
    if known and room.match and known.room.match_id == room.match_id:
        table = replace(
            known, room=room, seats=seats, members=members, anyone_removed=removed, may_sit_down=may_sit
        )
    else:
        source = room.match or room
        game = new_game(source.game, source.rules)
        table = Table(room, seats, members, game, 0, time.time(), removed, may_sit)
    if room.match:
        for step, at in Action.objects.filter(match=room.match, seq__gte=table.seq).values_list("step", "at"):
            table = table.after(step, at.timestamp())
        if table.game.over:
            table = replace(table, participants=tuple(room.match.participants.select_related("player")))
    return table
