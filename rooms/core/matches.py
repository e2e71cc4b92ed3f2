"""Opening a room, and starting a match in it."""

from collections.abc import Sequence
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from engine.game import Json
from engine.games import new_game
from rooms.common.errors import Refused
from rooms.common.room_codes import new_code
from rooms.core import lineup, seating
from rooms.core.policy import policy_of
from rooms.core.signals import match_started
from rooms.models import Match, Member, Room, Seat, new_seed


@transaction.atomic
def open_room(
    kind: str, player_ids: Sequence[int | None], *, game: str, rules: Json, level: str, **more: object
) -> Room:
    """A room with the players in its first seats, and computers for None and in the others."""
    created = False
    while not created:
        fields = {"kind": kind, "game": game, "rules": rules, **more}
        room, created = Room.objects.get_or_create(code=new_code(), defaults=fields)
    seats = new_game(game, rules).seats
    people, seated = [one for one in player_ids if one], dict(enumerate(player_ids))
    for player_id in people:
        policy_of(room).check_entry(room, player_id)
    seating.tell_all_apart(people)
    Seat.objects.bulk_create(
        Seat(room=room, index=index, level=level, player_id=seated.get(index)) for index in range(seats)
    )
    Member.objects.bulk_create(
        Member(room=room, player_id=one, founder=one == room.host_id) for one in people
    )
    return room


def start_match(room: Room, *, day: date | None = None, seed: str = "", sealed: bool = False) -> None:
    """An operation for `change_room`."""
    if seating.in_play(room):
        raise Refused(_("The match is not over yet."))
    room.match = Match.objects.create(
        played_in=room, game=room.game, rules=room.rules, day=day, seed=seed or new_seed(), sealed=sealed
    )
    room.members.update(resting=False, missed_turns=0, wants_rematch=False)
    lineup.note_starters(room, room.match)
    match_started.send(Match, match=room.match)


def start_as_host(room: Room, player_id: int, after: str | None = None) -> None:
    """`after` is the key of the match that the host was looking at, or empty for the lobby.

    If another has been started since, this is a double click or a second tab, and asks for nothing new.
    """
    seating.require_host(room, player_id)
    if not policy_of(room).host_may_start:
        raise Refused(_("You cannot do that now."))
    if not (room.match and after is not None and after != str(room.match.key)):
        start_match(room)
