"""Channel-layer events that make consumers reload the chat. A missed one is made up by the next poll."""

from django.dispatch import Signal

from rooms.common.channel_layer import send_after_commit
from rooms.core.changes import group_of

REDRAW, POSTED = "chat.redraw", "chat.posted"

message_posted = Signal()
"""Sent with `message`, once it is stored."""


def announce(room_id: int, message_id: int) -> None:
    """Tells the room's consumers about a new message, after the commit."""
    send_after_commit(group_of(room_id), POSTED, message=message_id)


def redraw_room(room_id: int) -> None:
    send_after_commit(group_of(room_id), REDRAW)
