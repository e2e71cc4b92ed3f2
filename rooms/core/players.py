"""Finds or creates the player for a session."""

from datetime import timedelta
from importlib import import_module

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from rooms.models import Player

SESSION_KEY = "player"
MERGED_GUEST_KEY = "merged_guest"
"""Holds the id of the guest that this session was before it logged in."""
SESSION_LIFE = timedelta(seconds=settings.SESSION_COOKIE_AGE)
RENEWED_AFTER = timedelta(days=1)


def player_of(session: SessionBase) -> Player | None:
    """Returns the session's player, if any. A login is void after a password change or deactivation."""
    if auth.SESSION_KEY not in session:
        return guest_of(session)
    players = Player.objects.filter(account__user=session[auth.SESSION_KEY], account__user__is_active=True)
    player = players.select_related("account__user").first()
    proof = session.get(auth.HASH_SESSION_KEY, "")
    if player and constant_time_compare(proof, player.account.user.get_session_auth_hash()):
        return player
    return None


def guest_of(session: SessionBase) -> Player | None:
    """Returns the session's guest player, ignoring any login."""
    player_id = session.get(SESSION_KEY)
    return Player.objects.filter(pk=player_id, account=None).first() if player_id else None


def still_plays_as(session: SessionBase, player_id: int) -> bool:
    """True if the session still belongs to this player. It is reloaded, since a socket's copy is stale."""
    player = player_of(import_module(settings.SESSION_ENGINE).SessionStore(session.session_key))
    return player is not None and player.pk == player_id


def ensure_player(session: SessionBase) -> Player:
    """Returns the session's player, creating a guest if needed, and renews the session once a day."""
    player = player_of(session)
    if player is None:
        if auth.SESSION_KEY in session:
            session.flush()
        player = Player.objects.create()
        session[SESSION_KEY] = player.pk
        session.set_expiry(player.seen_at + SESSION_LIFE)
    elif min(player.seen_at, session.get_expiry_date() - SESSION_LIFE) < timezone.now() - RENEWED_AFTER:
        renew(session, player)
    return player


def renew(session: SessionBase, player: Player) -> None:
    """Updates `seen_at` and extends the session to exactly SESSION_LIFE after it, as the clean-up assumes."""
    player.seen_at = timezone.now()
    player.save(update_fields=["seen_at"])
    session.set_expiry(player.seen_at + SESSION_LIFE)
