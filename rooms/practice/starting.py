"""Starts a practice match as a copy of another match's log.

A log can be long, so it is copied in batches into a room that nobody has, and the player is seated last. The
clean-up removes a copy that a crash cut off.
"""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from bots.players import Level
from engine.records import Step
from rooms.common.batches import batches_of, id_batches, short_transaction
from rooms.core import lineup, seating
from rooms.core.changes import change_room, changing
from rooms.core.matches import open_room
from rooms.core.records import PlayedDeal, effective_log
from rooms.models import Action, Match, Member, Player, Room
from rooms.practice.models import Practice
from rooms.practice.policy import PracticePolicy
from rooms.replay.models import Review

STEPS_AT_ONCE = 150
REVIEWS_AT_ONCE = 10


class Branch(NamedTuple):
    """Where a practice begins, as in `Practice`."""

    origin: Match
    deal: int
    step: int
    seat: int


def untouched_practice(player: Player | None, branch: Branch) -> Room | None:
    """Returns the player's practice from this place if nobody has moved in it, as after a double tap."""
    if player is None:
        return None
    moved = Action.objects.filter(match=OuterRef("match"), at__gt=OuterRef("match__started_at"))
    same = Practice.objects.filter(~Exists(moved), **branch._asdict())
    return _running_practices(player).filter(match__in=same.values("match")).first()


def start_practice(player: Player, branch: Branch, played: PlayedDeal) -> Room:
    """Seats the player in a new practice, and gives up their earlier one. `played` is the branch's deal."""
    match = _copy_of(branch, last_seq=played.steps[branch.step])
    with transaction.atomic():
        # The requests of a double tap take turns here, and the second leaves its copy to the clean-up.
        Player.objects.select_for_update().get(pk=player.pk)
        if room := untouched_practice(player, branch):
            return room
        Practice.objects.create(match=match, **branch._asdict())
        change_room(match.played_in_id, _seat, match, player.pk, branch.seat)
    _give_up(_running_practices(player).filter(pk__lt=match.played_in_id), player.pk)
    return match.played_in


def _give_up(earlier: QuerySet[Room], player_id: int) -> None:
    """Leaves earlier practices, which would stay on offer and push real matches off the home page."""
    # Unannounced: told at once, the old table's page would go home before the new table has loaded.
    with changing(earlier, announce=lambda room_id: None) as rooms:
        for room in rooms:
            seating.leave(room, player_id)
            room.save()


def _running_practices(player: Player) -> QuerySet[Room]:
    return Room.objects.filter(kind=PracticePolicy.kind, seats__player=player, match__finished_at=None)


def _copy_of(branch: Branch, last_seq: int) -> Match:
    """Returns a match with the origin's steps up to that one. It has no seed, so it claims no fair deal."""
    origin, now = branch.origin, timezone.now()
    log = [logged for logged in effective_log(origin) if logged.seq <= last_seq]
    with transaction.atomic():
        room = open_room(PracticePolicy.kind, [], game=origin.game, rules=origin.rules, level=Level.NORMAL)
        for seat, level in enumerate(lineup.levels_in(origin, before=last_seq + 1)):
            room.seats.filter(index=seat).update(level=level)
        levels = [[0, [seat.level for seat in room.seats.all()]]]
        match = Match.objects.create(
            played_in=room, game=origin.game, rules=origin.rules, levels=levels, started_at=now
        )
    actions = [
        Action(match=match, seq=seq, step=_without_entropy(logged.step), by=logged.by, at=now)
        for seq, logged in enumerate(log)
    ]
    for numbers in batches_of(list(range(len(actions))), STEPS_AT_ONCE):
        with short_transaction():
            Action.objects.bulk_create(actions[seq] for seq in numbers)
    _copy_reviews(branch, match)
    return match


def _without_entropy(step: Step) -> Step:
    return step if isinstance(step, str) else {key: value for key, value in step.items() if key != "entropy"}


def _copy_reviews(branch: Branch, match: Match) -> None:
    """Copies the reviews of the earlier deals, so that a review of the practice starts with the new one."""
    for ids in id_batches(Review.objects.filter(match=branch.origin, deal__lt=branch.deal), REVIEWS_AT_ONCE):
        copies = list(Review.objects.filter(pk__in=ids))
        for review in copies:
            review.pk, review.match, review.asked_at = None, match, None
        with short_transaction():
            Review.objects.bulk_create(copies)


def _seat(room: Room, match: Match, player_id: int, seat: int) -> None:
    room.match, room.host_id = match, player_id
    Member.objects.create(room=room, player_id=player_id)
    room.seats.filter(index=seat).update(player=player_id)
    lineup.add_participant(room, seat, player_id)
    # The list of matches then offers it only while it can be continued.
    match.participants.update(hidden=True)
