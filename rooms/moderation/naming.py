"""Moderates names. A player has one name everywhere, and among friends any name is allowed."""

from typing import Any

from django.db.models import QuerySet

from rooms.chat.models import Message
from rooms.common.batches import newest_now_rest_later
from rooms.common.errors import Refused
from rooms.common.names import friendly_name
from rooms.core import seating
from rooms.core.public_tables import leave_public_rooms, public_kinds, table_of
from rooms.models import Participant, Player
from rooms.moderation.checks import check_name_not_reset, check_public_name
from rooms.moderation.disguises import names_look_alike
from rooms.moderation.models import Sanction
from rooms.moderation.notices import in_force
from rooms.moderation.signals import barred_from_public_play
from rooms.moderation.words import unfit_in_name

ROWS_AT_ONCE = 200


def check_rename(player_id: int, name: str, *, in_public: bool, **signal: Any) -> None:
    """Refuses a filtered name, or a muted player's rename, in public. Else they leave all public rooms."""
    check_name_not_reset(player_id, name)
    mute = in_force(player_id, Sanction.Kind.MUTE)
    if not (mute or unfit_in_name(name)):
        return
    if in_public or table_of(player_id):
        if mute:
            raise Refused(str(mute))
        check_public_name(name)
    # Their remaining public rooms are finished or abandoned. The name must not show there either.
    barred_from_public_play.send(Player, player_id=player_id)
    leave_public_rooms(player_id, seating.remove_member)


def reset_name(player_id: int, offending: str) -> None:
    """Gives the player a new default name, also in their matches and their public chat messages."""
    name = friendly_name()
    while names_look_alike(name, offending):
        name = friendly_name()
    Player.objects.filter(pk=player_id).update(name=name)
    _rename(Message.objects.filter(player=player_id, room__kind__in=public_kinds()), name)
    _rename(Participant.objects.filter(player=player_id), name)


def _rename(rows: QuerySet[Any], name: str) -> None:
    newest_now_rest_later(rows, ROWS_AT_ONCE, lambda ids: rows.filter(pk__in=ids).update(name=name))
