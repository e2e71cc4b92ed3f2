"""Shuts the board to a player in mid-match. It asks only where they sit, never which cards are dealt."""

from django.db.models import Q

from rooms.common.days import today
from rooms.core.policy import kinds_where
from rooms.models import Player, Room
from rooms.ratings.lookups import open_rated_rooms


def room_that_shuts_the_board(player: Player | None) -> Room | None:
    if player is None:
        return None
    contests = Room.objects.filter(
        # An unfinished deal of an earlier day no longer counts for anything.
        Q(match__day=None) | Q(match__day=today()),
        kind__in=kinds_where(lambda policy: policy.shuts_analysis),
        seats__player=player,
        match__isnull=False,
        match__finished_at=None,
    )
    return open_rated_rooms(player.pk).first() or contests.first()
