"""The slates that the home page offers to go on with."""

from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from rooms.models import Player
from rooms.slates.models import Slate

OFFERED = 2
OFFERED_FOR = timedelta(days=14)


def unfinished_slates(player: Player | None) -> list[Slate]:
    if player is None:
        return []
    followed = Exists(Slate.objects.filter(series=OuterRef("series"), number__gt=OuterRef("number")))
    lately = player.slates.filter(~followed, used_at__gt=timezone.now() - OFFERED_FOR, winners=[])
    return list(lately.exclude(entries=[]).defer("entries", "applied").order_by("-used_at")[:OFFERED])
