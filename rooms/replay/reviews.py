"""Queues a match's review, and reads the deals that are done."""

from collections.abc import Sequence

from django.db.models import QuerySet

from bots.players import REVIEW_VERSION, REVIEWERS
from rooms.common.rate_limits import Limit
from rooms.core.records import PlayedDeal
from rooms.models import Match, Participant, Player
from rooms.ratings.tasks import queue_splits
from rooms.replay.models import Review
from rooms.replay.reading import Decision, decisions_in
from rooms.replay.tasks import queue_next_review

REVIEWS_STARTED = Limit("reviews of an address", "60/hour")


def queue_reviews(match: Match, deals: int, address: str) -> bool:
    """Queues reviews of the match's first `deals` deals. Returns False if the address is rate-limited."""
    if (known := match.reviews.count()) < deals:
        if not REVIEWS_STARTED.take(address):
            return False
        new = (Review(match=match, deal=deal) for deal in range(known, deals))
        Review.objects.bulk_create(new, ignore_conflicts=True)
    queue_splits(match.pk, deals)
    queue_next_review(match.pk)
    return True


def own_participations(player: Player) -> QuerySet[Participant]:
    """Returns the player's seats in the matches whose reviews count as theirs, the newest first."""
    # A practice match is hidden from its start, so it is left out too.
    return player.participations.filter(
        hidden=False, match__sealed=False, match__game__in=list(REVIEWERS)
    ).order_by("-match_id")


def count_current_reviews(match: Match) -> int:
    """Returns the number of deals with an up-to-date review."""
    return match.reviews.filter(version__gte=REVIEW_VERSION).count()


def reviewed_deals(match: Match, deals: Sequence[PlayedDeal], deck: str) -> dict[int, list[Decision]]:
    people = set(match.participants.values_list("seat", flat=True))
    return {
        deal: list(decisions_in(deals[deal], stored, deck, people))
        for deal, stored in match.reviews.values_list("deal", "decisions")
        if stored is not None and deal < len(deals)
    }
