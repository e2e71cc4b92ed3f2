"""A player's win statistics, read from the stored results, without replaying any game."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from rooms.core.policy import kinds_where
from rooms.models import Participant, Player


class WinCount(NamedTuple):
    played: int
    won: int

    @property
    def percent(self) -> int | None:
        return round(100 * self.won / self.played) if self.played else None


class Statistics(NamedTuple):
    alone: WinCount
    together: WinCount
    total: WinCount


def statistics_of(player: Player | None) -> Statistics:
    """Counts the matches that the player finished without an undo and that could be won or lost."""
    played, won = Counter[bool](), Counter[bool]()
    others = Participant.objects.filter(match=OuterRef("match")).exclude(seat=OuterRef("seat"))
    counted = Participant.objects.filter(
        player=player.pk if player else 0,
        left=False,
        match__finished_at__isnull=False,
        match__sealed=False,
        match__taken_back=False,
        match__played_in__kind__in=kinds_where(
            lambda policy: policy.is_won_or_lost and not policy.is_practice
        ),
    ).annotate(with_people=Exists(others))
    for with_people, side, winners in counted.values_list("with_people", "side", "match__winners"):
        played[with_people] += 1
        won[with_people] += side in winners
    alone, together = (WinCount(played[with_people], won[with_people]) for with_people in (False, True))
    return Statistics(alone, together, WinCount(played.total(), won.total()))
