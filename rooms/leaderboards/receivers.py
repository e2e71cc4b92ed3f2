from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from rooms.common.batches import batches_of
from rooms.leaderboards.listing import refresh
from rooms.leaderboards.models import Listing
from rooms.puzzles.signals import puzzle_rating_changed
from rooms.ratings.signals import rating_changed

IDS_IN_A_QUERY = 500


@receiver([rating_changed, puzzle_rating_changed])
def follow_the_scores(player_ids: Iterable[int], **signal: Any) -> None:
    ids = list(player_ids)
    # Afterwards, so that the boards' lock is never awaited by someone who holds another.
    transaction.on_commit(lambda: _refresh_the_listed(ids), robust=True)


@receiver(post_save, sender=User)
def follow_a_barred_account(instance: User, raw: bool, **signal: Any) -> None:
    if not raw:
        follow_the_scores(Listing.objects.filter(player__account__user=instance).values_list("pk", flat=True))


def _refresh_the_listed(player_ids: list[int]) -> None:
    for ids in batches_of(player_ids, IDS_IN_A_QUERY):
        for player_id in Listing.objects.filter(pk__in=ids).values_list("pk", flat=True):
            refresh(player_id)
