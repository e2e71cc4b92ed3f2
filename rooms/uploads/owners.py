"""The labels by which a device notes whose each match is. A label grants nothing: the session does."""

from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.utils.crypto import salted_hmac

from rooms.core.players import MERGED_GUEST_KEY
from rooms.models import Player

NOBODY = ""
"""The label of a visitor who is no player yet. Their matches follow them, as a guest's do."""


def owner_label(session: SessionBase, player: Player | None) -> str:
    if player is None:
        return NOBODY
    return _label("account" if auth.SESSION_KEY in session else "guest", player.pk)


def former_labels(session: SessionBase, player: Player | None) -> list[str]:
    """Returns the labels that this visitor had before they became a guest, registered or logged in."""
    if player is None:
        return []
    guests = (player.pk, session.get(MERGED_GUEST_KEY)) if auth.SESSION_KEY in session else ()
    return [NOBODY, *(_label("guest", player_id) for player_id in guests if player_id)]


def _label(kind: str, player_id: int) -> str:
    return f"{kind}:{salted_hmac('rooms.uploads', str(player_id), algorithm='sha256').hexdigest()[:24]}"
