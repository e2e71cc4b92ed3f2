from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from rooms.core.signals import deal_finished, match_started
from rooms.core.table import Table
from rooms.models import Match, Participant
from rooms.ratings import noting


@receiver(match_started)
def mark_a_rated_match(match: Match, **signal: Any) -> None:
    noting.note_match(match)


@receiver(deal_finished)
def note_the_deal(table: Table, **signal: Any) -> None:
    noting.note_deal(table)


@receiver(post_save, sender=Participant)
def note_the_forfeit(instance: Participant, **signal: Any) -> None:
    """`seat_abandoned` tells only of those who say that they leave, and there are other ways out."""
    if instance.left:
        noting.note_forfeit(instance)
