"""Stores a refereed match, once.

A log can be long, so it is written in batches into a match that nobody has. One last transaction gives it its
player and its key, which is unique. The clean-up removes a copy that was cut off or came second.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from uuid import UUID, uuid5

from django.db import IntegrityError, transaction

from bots.players import Level
from rooms.common.batches import batches_of, short_transaction
from rooms.core.matches import open_room
from rooms.device.stored import SEAT
from rooms.models import Action, Match, Participant, Player
from rooms.uploads.policy import DevicePolicy
from rooms.uploads.refereeing import RefereedMatch

ROWS_AT_ONCE = 150
KEYS = UUID("6f0d5c0e-8a53-4b0c-9d67-1c2f4e7a9b31")


def key_of(device_id: UUID) -> UUID:
    """Returns the match's key on the site. It is derived, so a device cannot name a match of the server's."""
    return uuid5(KEYS, str(device_id))


def store_match(player: Player, refereed: RefereedMatch, times: Sequence[datetime]) -> None:
    """`times` holds the start, and then each step's time. The caller looks up by key whether it is stored.

    The match keeps no seed, so it claims no fair deal, and sends no `match_finished`, so nothing counts it.
    """
    # Another request has stored it, or the clean-up has removed the copy or the player meanwhile.
    with suppress(IntegrityError):
        match = _copy_of(refereed, times)
        with transaction.atomic():
            finished = {"key": key_of(refereed.stored.id), "finished_at": times[-1]}
            if Match.objects.filter(pk=match.pk).update(**finished):
                Participant.objects.create(
                    match=match,
                    player=player,
                    seat=SEAT,
                    side=refereed.game.sides[SEAT],
                    person=1,
                    name=player.name,
                    stints=[[0, len(refereed.steps)]],
                )


def _copy_of(refereed: RefereedMatch, times: Sequence[datetime]) -> Match:
    stored, game = refereed.stored, refereed.game
    with transaction.atomic():
        match = Match.objects.create(
            played_in=open_room(
                DevicePolicy.kind, [], game=game.name, rules=game.full_rules, level=Level.NORMAL
            ),
            game=game.name,
            rules=game.full_rules,
            started_at=times[0],
            score=list(game.score),
            winners=list(game.winners),
            taken_back=refereed.taken_back,
            hinted=stored.hinted,
            levels=stored.levels,
        )
    actions = [
        Action(match=match, seq=seq, step=step, by=by, at=times[seq + 1])
        for seq, (step, by) in enumerate(refereed.steps)
    ]
    for numbers in batches_of(list(range(len(actions))), ROWS_AT_ONCE):
        with short_transaction():
            Action.objects.bulk_create(actions[seq] for seq in numbers)
    return match
