from django.utils.translation import gettext

from rooms.admission.policy import PublicRoomPolicy
from rooms.core.policy import RoomPolicy
from rooms.evenings.online.socket_feature import NextTable


class EveningPolicy(RoomPolicy):
    """An evening's online table. Only those who were drawn for it come in, and nobody watches."""

    kind = "evening"
    # Whoever goes keeps their seat, and a computer plays until they are back.
    can_be_left = False
    host_may_start = False
    shuts_analysis = True
    waits_for_people = False
    room_template = "rooms/evenings/online/room.html"
    after_match_template = "rooms/evenings/online/after_match.html"
    socket_features = (NextTable,)

    def no_help_message(self) -> str:
        return gettext("A Jass evening is played without help.")


class SameDealsPolicy(EveningPolicy):
    kind = "duplicate"
    same_for_everyone = True


class PublicEveningPolicy(EveningPolicy, PublicRoomPolicy):
    kind = "pubevening"
    in_the_lobby = False
