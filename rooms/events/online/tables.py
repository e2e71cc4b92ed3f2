"""Opening and closing the rooms of a Passe, and seating its entrants."""

from functools import partial

from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from bots.players import Level
from engine.games import new_game
from rooms.chat.models import Message
from rooms.common.errors import Refused
from rooms.common.names import MAX_NAME
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.matches import open_room, start_match
from rooms.core.tabs import tell_tabs
from rooms.events.models import Event, Passe, Place
from rooms.events.online.socket_feature import PASSE_BEGAN
from rooms.events.policy import EveningPolicy, SameDealsPolicy
from rooms.models import Match, Member, Participant, Player, Room

# Hard would make it an advantage to lose one's partner.
STAND_IN = Level.NORMAL


def open_tables(passe: Passe) -> None:
    event = passe.event
    kind = (SameDealsPolicy if event.same_deals else EveningPolicy).kind
    rules = new_game("schieber", {"scoring": "simple", "weis": False, "tournament": event.deals}).full_rules
    start = partial(start_match, seed=passe.seed, sealed=True) if event.same_deals else start_match
    for table in passe.tables.prefetch_related("places__entrant"):
        room = open_room(
            kind, [], game="schieber", rules=rules, level=STAND_IN, turn_seconds=event.turn_seconds
        )
        for place in table.places.all():
            if place.entrant.player_id:
                _sit_down(room, place)
                tell_tabs(place.entrant.player_id, PASSE_BEGAN)
        change_room(room.pk, start)
        table.match = room.matches.get()
        table.save(update_fields=["match"])


def take_place(room: Room, place: Place) -> None:
    """An operation for `change_room`, for someone who took their name only after the Passe had begun."""
    player_id = place.entrant.player_id
    if not seating.in_play(room) or room.seats.filter(player=player_id).exists():
        return
    elsewhere = Participant.objects.filter(player=player_id, match__event_table__passe=place.passe_id)
    if elsewhere.exclude(match=room.match).exists():
        raise Refused(_("Whoever has seen one hand in this match cannot take another."))
    if earlier := room.seats.get(index=place.seat or 0).player_id:
        seating.step_out(room, earlier)
    _sit_down(room, place)


def _sit_down(room: Room, place: Place) -> None:
    entrant, seat = place.entrant, room.seats.get(index=place.seat or 0)
    alias = entrant.name if len(entrant.name) <= MAX_NAME else entrant.name[: MAX_NAME - 1].rstrip() + "…"
    Member.objects.update_or_create(room=room, player_id=entrant.player_id, defaults={"alias": alias})
    seating.sit_down(room, seat, entrant.player_id)


def close_tables(passe: Passe) -> None:
    """For a Passe that is taken back: what was played of it is in nobody's list of matches."""
    for room_id in _rooms_of(passe):
        change_room(room_id, _clear_away)


def _clear_away(room: Room) -> None:
    room.match = None
    room.seats.update(player=None)
    room.matches.all().delete()


def forget_names(event: Event) -> None:
    """The matches stay their players', under the names that those have everywhere else."""
    rooms = Room.objects.filter(matches__event_table__passe__event=event)
    own_name = Coalesce(Subquery(Player.objects.filter(pk=OuterRef("player")).values("name")), Value(""))
    Member.objects.filter(room__in=rooms).update(alias="")
    Participant.objects.filter(match__played_in__in=rooms).update(name=own_name)
    Message.objects.filter(room__in=rooms).update(name=own_name)


def unseal(passe: Passe) -> None:
    if Match.objects.filter(event_table__passe=passe, sealed=True).update(sealed=False):
        for room_id in _rooms_of(passe):
            change_room(room_id, lambda room: None)


def _rooms_of(passe: Passe) -> list[int]:
    return sorted(Match.objects.filter(event_table__passe=passe).values_list("played_in", flat=True))
