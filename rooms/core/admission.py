"""Who gets into a room.

Opening a room's page only notes an invitation in the session. It is the page's socket that joins, so a
chat app that fetches the link for a preview takes no seat, and the socket cannot be used to guess codes.
"""

from django.contrib.sessions.backends.base import SessionBase

from rooms.common.errors import Refused
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.players import player_of
from rooms.core.policy import policy_of
from rooms.models import Room

INVITATIONS_KEPT = 5


def note_invitation(session: SessionBase, room: Room) -> None:
    if room.code not in (invitations := session.get("invitations", [])):
        session["invitations"] = [room.code, *invitations][:INVITATIONS_KEPT]


def admit(session: SessionBase, code: str) -> tuple[int, int] | None:
    """The ids of the player and the room, if the one is in the other or may now join it."""
    player, room = player_of(session), Room.objects.filter(code=code).first()
    if player is None or room is None:
        return None
    try:
        policy_of(room).check_entry(room, player.pk)
    except Refused:
        return None
    if not room.members.filter(player=player, removed=False).exists():
        if code not in session.get("invitations", []):
            return None
        try:
            change_room(room.pk, seating.join, player.pk)
        except Refused:
            return None
        # Used up, or a tab that slept while its player left would join again when it wakes.
        session["invitations"] = [other for other in session["invitations"] if other != code]
        session.save()
    return player.pk, room.pk
