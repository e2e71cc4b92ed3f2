"""Opening the rooms of a Passe, and seating its entrants."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from bots.players import Level
from engine.games import new_game
from rooms.common.batches import id_batches, short_transaction
from rooms.common.errors import Refused
from rooms.common.names import MAX_NAME
from rooms.core import lineup, seating
from rooms.core.matches import RoomPlan, open_rooms_in_play
from rooms.core.policy import policy_of
from rooms.core.tabs import send_to_tabs
from rooms.evenings.changes import changing_evening
from rooms.evenings.models import Evening, EveningTable
from rooms.evenings.online.socket_feature import PASSE_BEGAN
from rooms.evenings.policy import EveningPolicy, PublicEveningPolicy, SameDealsPolicy
from rooms.models import Match, Member, Participant, Room, Seat
from rooms.scorebook.models import Line

# Hard would make it an advantage to lose one's partner.
STAND_IN = Level.NORMAL
TABLES_AT_ONCE = 5


def unopened_tables() -> QuerySet[EveningTable]:
    return EveningTable.objects.filter(
        passe__evening__venue=Evening.Venue.ONLINE, passe__finished_at=None, match=None
    )


def open_tables(evening_id: int) -> None:
    """Starts a match at each drawn table that has none, a few in each transaction. Safe to repeat."""
    unopened = unopened_tables().filter(passe__evening=evening_id)
    for ids in id_batches(unopened, TABLES_AT_ONCE):
        with short_transaction(), changing_evening(evening_id) as evening:
            if tables := list(unopened.filter(pk__in=ids).select_related("passe")):
                _open(evening, tables)


def _open(evening: Evening, tables: list[EveningTable]) -> None:
    """Opens the tables' rooms. Nobody else can see those before the commit, so they need no lock."""
    private = SameDealsPolicy if evening.same_deals else EveningPolicy
    kind = (PublicEveningPolicy if evening.public else private).kind
    rules = new_game("schieber", {"scoring": "simple", "weis": False, "tournament": evening.deals}).full_rules
    plans = [RoomPlan([], "schieber", rules)] * len(tables)
    rooms = open_rooms_in_play(kind, plans, level=STAND_IN, turn_seconds=evening.turn_seconds)
    for table, room in zip(tables, rooms, strict=True):
        table.match = room.match
    EveningTable.objects.bulk_update(tables, ["match"])
    if evening.same_deals:
        Match.objects.filter(played_in__in=rooms).update(seed=tables[0].passe.seed, sealed=True)
    _seat_entrants(dict(zip(tables, rooms, strict=True)))


def _seat_entrants(rooms: dict[EveningTable, Room]) -> None:
    lines = Line.objects.filter(result__table__in=rooms)
    columns = lines.values_list("result__table", "seat", "person__memberships__player", "person__name")
    players = {(table, seat): (player_id, name) for table, seat, player_id, name in columns if player_id}
    seats = list(Seat.objects.filter(room__in=rooms.values()))
    members, participants = list[Member](), list[Participant]()
    for table, room in rooms.items():
        own_seats, own_members = [seat for seat in seats if seat.room_id == room.pk], []
        for seat in own_seats:
            if (table.pk, seat.index) in players:
                player_id, name = players[table.pk, seat.index]
                seat.player_id = player_id
                own_members.append(Member(room=room, player_id=player_id, alias=_alias(room, name)))
                send_to_tabs(player_id, PASSE_BEGAN)
        assert room.match
        members += own_members
        participants += lineup.starters(room.match, own_seats, own_members)
    Member.objects.bulk_create(members)
    Seat.objects.bulk_update([seat for seat in seats if seat.player_id], ["player"])
    Participant.objects.bulk_create(participants)


def take_seat(room: Room, player_id: int, line: Line) -> None:
    """Seats someone who took their name after the Passe had begun. An operation for `change_room`."""
    if not seating.in_play(room) or room.seats.filter(player=player_id).exists():
        return
    elsewhere = Participant.objects.filter(
        player=player_id, match__evening_table__passe=line.result.table.passe_id
    )
    if elsewhere.exclude(match=room.match).exists():
        raise Refused(_("Whoever has seen one hand in this match cannot take another."))
    seat = seating.seat_at(room, line.seat)
    if seat.player_id:
        seating.remove_member(room, seat.player_id)
    Member.objects.update_or_create(
        room=room,
        player_id=player_id,
        defaults={"alias": _alias(room, line.person.name if line.person else "")},
    )
    seating.sit_down(room, seat, player_id)


def _alias(room: Room, name: str) -> str:
    """Returns the name for the seat. Strangers see the player's own, which a moderator can reset."""
    if policy_of(room).among_strangers:
        return ""
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1].rstrip() + "…"
