from collections.abc import Collection

from django.utils.translation import gettext as _

from rooms.admission import blocking
from rooms.admission.gate import check_gate
from rooms.admission.models import Block, Queue
from rooms.common.errors import Refused
from rooms.core.policy import RoomPolicy
from rooms.models import Room
from rooms.moderation import checks

TURN_SECONDS = 30


class PublicRoomPolicy(RoomPolicy):
    """The base of every kind of room in which strangers meet. It enforces sanctions, admission and blocks."""

    among_strangers = in_the_lobby = True

    def is_silenced(self, player_id: int) -> bool:
        return checks.silenced(player_id) is not None

    def check_message(self, player_id: int, text: str) -> None:
        checks.check_public_message(player_id, text)

    def check_rematch(self, room: Room, player_id: int) -> None:
        check_gate(player_id)
        if player_id in blocking.blockers_in(room):
            raise Refused(_("You have blocked someone at this table. Choose “New table” to play on."))

    def barred_from_rematch(self, room: Room) -> Collection[int]:
        """Returns everyone while quick match is paused, or else those who blocked someone here."""
        if Queue.is_paused():
            return list(room.members.values_list("player", flat=True))
        return blocking.blockers_in(room)

    def blocked_by(self, player_id: int) -> Collection[int]:
        return set(Block.objects.filter(by=player_id).values_list("target", flat=True))

    def set_blocked(self, by: int, target: int, blocked: bool) -> None:
        blocking.set_blocked(by, target, blocked)
