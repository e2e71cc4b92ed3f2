"""Imposes and lifts sanctions, and updates the player's open sockets."""

from datetime import timedelta
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.core import seating
from rooms.core.changes import reload_rooms_of
from rooms.core.public_tables import leave_public_rooms, lock_seating
from rooms.core.tabs import send_to_tabs
from rooms.models import Player
from rooms.moderation import fingerprints
from rooms.moderation.models import AuditLogEntry, Ground, Sanction
from rooms.moderation.naming import reset_name
from rooms.moderation.notices import in_force
from rooms.moderation.signals import barred_from_public_play
from rooms.moderation.words import unfit_in_name

SANCTIONS_CHANGED = "sanctions.changed"


class Verdict(NamedTuple):
    """A moderator's decision: who made it, why, and for how long."""

    by: User
    ground: str
    note: str = ""
    span: timedelta | None = None
    """How long a mute or a ban lasts; None for good."""

    def log(self, what: str, about: object, **more: object) -> None:
        AuditLogEntry.log(self.by, what, about, ground=self.ground, note=self.note, **more)


def name_with_id(name: str, player_id: int | None) -> str:
    """Returns a name with its player's id for the log, since names are not unique."""
    return f"{name} (#{player_id})" if player_id else name


@transaction.atomic
def impose(kind: str, player_id: int | None, name: str, verdict: Verdict) -> Sanction:
    """Creates and enforces a sanction. `player_id` is None if the player has been erased since the report."""
    lock_seating()  # Otherwise they could be seated concurrently.
    lasts = kind in Sanction.LASTING
    sanction = Sanction.objects.create(
        player_id=player_id,
        name=name,
        kind=kind,
        ground=verdict.ground,
        note=verdict.note,
        until=timezone.now() + verdict.span if lasts and verdict.span else None,
    )
    verdict.log(kind, name_with_id(name, player_id), until=sanction.until)
    if lasts:
        fingerprints.hold(sanction, fingerprints.fingerprint_of(player_id), fingerprints.newest_player_id())
    if player_id:
        barred_from_public_play.send(Player, player_id=player_id)
        if verdict.ground == Ground.NAME:
            reset_name(player_id, name)
        if kind == Sanction.Kind.BAN:
            leave_public_rooms(player_id, seating.ban_from_room)
        _announce(player_id)
    return sanction


@transaction.atomic
def lift(sanction: Sanction, by: User, note: str = "") -> None:
    lock_seating()
    if not Sanction.objects.filter(pk=sanction.pk, lifted_at=None).update(lifted_at=timezone.now()):
        raise Refused(_("Someone has already done that."))
    sanction.holds.all().delete()
    AuditLogEntry.log(
        by, AuditLogEntry.What.LIFTED, name_with_id(sanction.name, sanction.player_id), note=note
    )
    if sanction.player_id:
        _announce(sanction.player_id)


def check_after_login(user: User, **signal: object) -> None:
    """Removes the player from public rooms if their account is banned or has a filtered name."""
    player = Player.objects.get(account__user=user)
    if in_force(player.pk, Sanction.Kind.BAN) or unfit_in_name(player.name):
        with transaction.atomic():
            lock_seating()
            barred_from_public_play.send(Player, player_id=player.pk)
            leave_public_rooms(player.pk, seating.ban_from_room)


def _announce(player_id: int) -> None:
    """Notifies the player's sockets. Their newest rooms also get a new version, in case the event is lost."""
    reload_rooms_of(player_id)
    send_to_tabs(player_id, SANCTIONS_CHANGED)
