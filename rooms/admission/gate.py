"""Checks whether a player may play with strangers."""

import math
from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rooms.admission.leaving import wait_left
from rooms.admission.models import Departure, Queue
from rooms.common.errors import Refused
from rooms.moderation.checks import check_newcomer, players_needing_checks


def check_gate(player_id: int) -> None:
    """Raises Refused if the player is barred, must wait after leaving early, or quick match is paused."""
    check_newcomer(player_id)
    if Queue.is_paused():
        raise Refused(_("Online play is paused. You can still play alone or with friends."))
    if minutes := math.ceil(wait_left(player_id).total_seconds() / 60):
        text = ngettext(
            "You have left several matches early. Online play is open to you again in %(minutes)d minute.",
            "You have left several matches early. Online play is open to you again in %(minutes)d minutes.",
            minutes,
        )
        raise Refused(text % {"minutes": minutes})


def refused_players(player_ids: Collection[int]) -> set[int]:
    """Returns the players that `check_gate` refuses, calling it only for the few who have a record."""
    if Queue.is_paused():
        return set(player_ids)
    leavers = Departure.objects.filter(player__in=player_ids).values_list("player", flat=True)
    refused = set()
    for player_id in players_needing_checks(player_ids).union(leavers):
        try:
            check_gate(player_id)
        except Refused:
            refused.add(player_id)
    return refused
