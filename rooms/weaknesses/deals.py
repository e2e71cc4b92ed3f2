"""Reads a player's reviewed deals and last matches, in work that does not grow with their history."""

from typing import NamedTuple

from django.db.models import Count, Q

from bots.players import OLDEST_COUNTED_REVIEW, REVIEW_VERSION
from bots.weaknesses.losses import DealLosses
from rooms.models import Action, Match, Player
from rooms.replay.losses import own_losses
from rooms.replay.models import Review
from rooms.replay.reviews import own_participations

NEWEST_DEALS = NEWEST_MATCHES = 200
LAST_MATCHES = 5


class ReviewedDeals(NamedTuple):
    losses: list[DealLosses]
    """The oldest first."""
    without_losses: list[int]
    """The ids of reviews whose losses a worker has yet to store."""


def reviewed_deals_of(player: Player) -> ReviewedDeals:
    seats = {one.match_id: one for one in own_participations(player)[:NEWEST_MATCHES]}
    reviews = Review.objects.filter(match__in=seats.keys(), version__gte=OLDEST_COUNTED_REVIEW)
    newest = reviews.order_by("-match_id", "-deal").values_list("pk", "match", "losses")[:NEWEST_DEALS]
    deals = ReviewedDeals([], [])
    for review_id, match_id, stored in reversed(newest):
        if stored is None:
            deals.without_losses.append(review_id)
        elif losses := own_losses(stored, seats[match_id]):
            deals.losses.append(losses)
    return deals


class LastMatch(NamedTuple):
    match: Match
    deals: int
    asked: int
    """The deals for which a review has been asked, with those that are done."""
    done: int


def last_matches_of(player: Player) -> list[LastMatch]:
    """Returns the player's last finished matches, with how far their reviews are."""
    finished = own_participations(player).exclude(match__finished_at=None).select_related("match")
    matches = [one.match for one in finished[:LAST_MATCHES]]
    dealt = Action.objects.filter(match__in=matches, by=Action.By.DEALER)
    deals = dict(dealt.values_list("match").annotate(Count("pk")))
    reviews = Review.objects.filter(match__in=matches).values_list("match")
    counted = reviews.annotate(asked=Count("pk"), done=Count("pk", filter=Q(version__gte=REVIEW_VERSION)))
    progress = {match_id: (asked, done) for match_id, asked, done in counted}
    return [LastMatch(one, deals.get(one.pk, 0), *progress.get(one.pk, (0, 0))) for one in matches]
