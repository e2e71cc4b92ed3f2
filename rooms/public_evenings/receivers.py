from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from rooms.admission.gate import check_gate
from rooms.core.renaming import rename
from rooms.evenings.models import Evening
from rooms.evenings.signals import signing_up
from rooms.models import Player
from rooms.moderation.fingerprints import note_visit
from rooms.moderation.signals import barred_from_public_play
from rooms.public_evenings.gate import review_entrants

EVENINGS_REVIEWED = 10


@receiver(signing_up)
def check_sign_up(evening: Evening, player: Player, name: str, request: HttpRequest, **signal: Any) -> None:
    """Makes the typed name the player's own, so that it is filtered and moderated as at any public table."""
    if evening.public:
        note_visit(request, player.pk)
        if name != player.name:
            rename(player.pk, name, in_public=True)
        check_gate(player.pk)


@receiver(barred_from_public_play)
def review_after_a_sanction(player_id: int, **signal: Any) -> None:
    evenings = Evening.objects.filter(public=True, roster__memberships__player=player_id)
    for evening in evenings.order_by("-starts_at")[:EVENINGS_REVIEWED]:
        transaction.on_commit(partial(review_entrants, evening), robust=True)
