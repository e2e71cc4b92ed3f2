"""Celery tasks for reviews, on their own queue. Each reviews one deal, so that waiting users take turns."""

from itertools import groupby
from operator import attrgetter
from random import Random

from celery import shared_task

from bots.players import OLDEST_COUNTED_REVIEW, REVIEW_VERSION, REVIEWERS
from rooms.common.jobs import enqueue_unless_recent
from rooms.common.load import load
from rooms.core.records import finished_deals
from rooms.replay.losses import losses_to_store
from rooms.replay.models import Review


def queue_next_review(match_id: int) -> None:
    """Queues the match's first missing or outdated review."""
    waiting = Review.objects.filter(match=match_id, version__lt=REVIEW_VERSION)
    if first := waiting.values_list("pk", flat=True).first():
        enqueue_unless_recent(waiting.filter(pk=first), review_deal.s(first))


@shared_task
def review_deal(review_id: int) -> None:
    review = Review.objects.filter(pk=review_id, version__lt=REVIEW_VERSION).select_related("match").first()
    if review is None:
        return
    deal, judge = finished_deals(review.match)[review.deal], REVIEWERS[review.match.game]()
    decisions = []
    for step, (game, action) in enumerate(zip(deal.moments, deal.actions, strict=False)):
        if len(game.legal()) > 1:
            load.wait_while_under_pressure()
            decisions.append(judge(game.view(game.to_act), action, Random(step)).stored(step))
    Review.objects.filter(pk=review_id).update(
        decisions=decisions, losses=losses_to_store(deal, decisions), version=REVIEW_VERSION
    )
    queue_next_review(review.match_id)


def queue_losses(review_ids: list[int]) -> None:
    """Queues `store_losses`, for reviews that were made before losses were stored with them."""
    enqueue_unless_recent(Review.objects.filter(pk__in=review_ids), store_losses.s(review_ids))


@shared_task
def store_losses(review_ids: list[int]) -> None:
    waiting = Review.objects.filter(
        pk__in=review_ids, version__gte=OLDEST_COUNTED_REVIEW, losses__isnull=True
    )
    for match, reviews in groupby(waiting.select_related("match").order_by("match"), attrgetter("match")):
        load.wait_while_under_pressure()
        deals = finished_deals(match)
        for review in reviews:
            losses = losses_to_store(deals[review.deal], review.decisions or [])
            Review.objects.filter(pk=review.pk).update(losses=losses)
