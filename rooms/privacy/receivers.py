"""Merges a guest at login, and erases a deleted account's player. Signals cover the admin's too."""

from functools import partial
from typing import Any

from django.contrib.auth import user_logged_in
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.http import HttpRequest

from rooms.accounts.models import Account
from rooms.core.players import MERGED_GUEST_KEY, SESSION_KEY, guest_of, renew
from rooms.core.tabs import SESSION_REPLACED, send_to_tabs
from rooms.models import Player
from rooms.privacy.removal import begin_removal, finish_removal, merge


@receiver(user_logged_in)
def bring_the_guest_along(request: HttpRequest, user: User, **signal: Any) -> None:
    guest = guest_of(request.session)
    account, new = Account.objects.get_or_create(
        user=user, defaults={"player": guest or Player.objects.create}
    )
    if guest:
        send_to_tabs(guest.pk, SESSION_REPLACED)
    if guest and not new:
        merge(guest.pk, account.player_id)
        request.session[MERGED_GUEST_KEY] = guest.pk
    request.session.pop(SESSION_KEY, None)
    renew(request.session, account.player)


@receiver(post_delete, sender=Account)
def erase_the_player_too(instance: Account, **signal: Any) -> None:
    begin_removal(instance.player_id)
    transaction.on_commit(partial(finish_removal, instance.player_id))
