"""Records deals and forfeits in the transaction in which they happen, for a worker to rate later."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from bots.rating.deals import can_be_rated
from rooms.common.batches import id_batches
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.policy import policy_of
from rooms.core.table import Table
from rooms.models import Action, Match, Participant, Room
from rooms.moderation.models import Sanction
from rooms.ratings.downtime import up_since
from rooms.ratings.models import RatedDeal, RatedMatch

DESERTED_AFTER = timedelta(days=1)

# Raw SQL, because a deal's last move waits for it: the ORM's two statements cost more than the move's own.
_INSERT_DEAL = """
    INSERT INTO ratings_rateddeal (match_id, steps, forfeited_by, at)
    SELECT match_id, %s, 0, %s FROM ratings_ratedmatch WHERE match_id = %s
"""


def is_rated(match_id: int | None) -> bool:
    return match_id is not None and RatedMatch.objects.filter(pk=match_id).exists()


def mark_if_rated(match: Match, **signal: object) -> None:
    if policy_of(match.played_in).rated and can_be_rated(match.game, match.rules):
        RatedMatch.objects.create(match=match)


def record_deal(table: Table, **signal: object) -> None:
    with connection.cursor() as cursor:
        at = connection.ops.adapt_datetimefield_value(timezone.now())
        cursor.execute(_INSERT_DEAL, [table.seq, at, table.room.match_id])


def record_forfeit(participant: Participant) -> None:
    """Records a forfeit for a player who left, unless the match was idle or a moderator closed the table."""
    # Before the first deal nobody has seen a card, so leaving gains nothing.
    steps = participant.stints[-1][1] if participant.stints else 0
    if (
        steps
        and is_rated(participant.match_id)
        and _is_under_way(participant.match_id)
        and not _closed_by_moderator(participant)
    ):
        RatedDeal.objects.get_or_create(
            match_id=participant.match_id,
            steps=steps,
            forfeited_by=participant.person,
            defaults={"at": timezone.now()},
        )


def _is_under_way(match_id: int) -> bool:
    """True if a person has moved in the match since the site's last downtime.

    A restored backup may hold a match that its players have long finished, and do not know to return to.
    """
    return Action.objects.filter(match=match_id, by=Action.By.PERSON, at__gte=up_since()).exists()


def _closed_by_moderator(participant: Participant) -> bool:
    if participant.player_id is None:
        return False
    closures = Sanction.objects.filter(player=participant.player_id, kind=Sanction.Kind.CLOSURE)
    removed = participant.match.played_in.members.filter(player=participant.player_id, removed=True)
    return removed.exists() and closures.filter(at__gte=participant.match.started_at).exists()


def forfeit_deserted() -> None:
    """Closes rated matches with no move for a day. Everyone still seated leaves, and so forfeits."""
    long_ago = timezone.now() - DESERTED_AFTER
    if up_since() > long_ago:
        return  # After downtime everyone has a whole day to come back.
    begun = RatedMatch.objects.filter(closed=False, match__started_at__lt=long_ago)
    for ids in id_batches(begun, 100):
        RatedMatch.objects.filter(pk__in=ids, match__finished_at__isnull=False).update(closed=True)
        for match in Match.objects.filter(pk__in=ids, finished_at=None):
            if _is_deserted(match):
                change_room(match.played_in_id, _close, match)


def _is_deserted(match: Match) -> bool:
    return not match.actions.filter(at__gte=timezone.now() - DESERTED_AFTER).exists()


def _close(room: Room, match: Match) -> None:
    if not _is_deserted(match):
        return  # Someone has come back just now.
    if room.match_id == match.pk and seating.in_play(room):
        for seat in room.seats.all():
            if seat.player_id:
                seating.remove_member(room, seat.player_id)
    RatedMatch.objects.filter(pk=match.pk).update(closed=True)
