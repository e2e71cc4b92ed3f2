"""Muting another player in the chat. The muted player is not notified."""

from django.utils.translation import gettext as _

from rooms.chat.events import REDRAW
from rooms.chat.models import Message, Mute
from rooms.common.errors import Refused
from rooms.core.tabs import send_to_tabs
from rooms.models import Member, Participant


def resolve_player_id(
    room_id: int, *, member: int | None, message: int | None, participant: int | None
) -> int:
    """Returns the player id behind a member id or, since people leave, a message or participant id."""
    found = (
        Message.objects.filter(pk=message, room=room_id)
        if message
        else Participant.objects.filter(pk=participant, match__played_in=room_id)
        if participant
        else Member.objects.filter(pk__in=[member], room=room_id)
    )
    player_id: int | None = found.values_list("player", flat=True).first()
    if player_id is None:
        raise Refused(_("That person is no longer in the room."))
    return player_id


def set_muted(by: int, target: int, muted: bool) -> None:
    if by == target:
        raise Refused(_("You cannot mute yourself."))
    if muted:
        Mute.objects.get_or_create(by_id=by, target_id=target)
    else:
        Mute.objects.filter(by=by, target=target).delete()
    send_to_tabs(by, REDRAW)


def copy_mutes(giver: int, taker: int) -> None:
    """Copies mutes in both directions to the new player after a seat handover."""
    pairs = [(by, taker) for by in Mute.objects.filter(target=giver).values_list("by", flat=True)]
    pairs += [(taker, target) for target in Mute.objects.filter(by=giver).values_list("target", flat=True)]
    Mute.objects.bulk_create(
        (Mute(by_id=by, target_id=to) for by, to in pairs if by != to), ignore_conflicts=True
    )
