"""Working out all ratings anew from the stored deals, while the site runs."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Model

from rooms.ratings.ledger import Ledger
from rooms.ratings.models import RatedDeal, RatedSeat, Rating, RatingLock, WeeklyRating
from rooms.ratings.signals import rating_changed

DEALS_AT_ONCE = 500
OF_A_SEAT = ["mean", "variance", "change", "shown", "held_back"]
OF_A_RATING = ["mean", "variance", "shown", "provisional", "deals", "rated_at"]
OF_A_WEEK = ["deals", "gain", "shown", "provisional"]


class Recomputed(NamedTuple):
    deals: int
    ratings: int
    corrected: int
    """The number of players for whom something else was stored."""


class _Replay:
    def __init__(self) -> None:
        self.ledger, self.deals, self._position = Ledger(), 0, 0
        self.corrected_seats: list[RatedSeat] = []
        self.players: set[int] = set()

    def catch_up(self) -> None:
        in_order = RatedDeal.objects.order_by("position").prefetch_related("seats")
        while deals := list(in_order.filter(position__gt=self._position)[:DEALS_AT_ONCE]):
            for deal in deals:
                seats = sorted(deal.seats.all(), key=lambda seat: seat.seat)
                stored = [_values(seat, OF_A_SEAT) for seat in seats]
                self.ledger.add(deal, seats)
                self.corrected_seats += (one for one in seats if _values(one, OF_A_SEAT) != stored[one.seat])
                self.players.update(seat.player_id for seat in seats if seat.player_id)
                self.deals, self._position = self.deals + 1, deal.position or 0


def recompute() -> Recomputed:
    """The long replay holds no lock. It is done again under the lock only if someone was merged or erased."""
    replay = _Replay()
    replay.catch_up()
    with transaction.atomic():
        RatingLock.take()
        replay.catch_up()
        if replay.players - set(RatedSeat.objects.values_list("player", flat=True).distinct()):
            replay = _Replay()
            replay.catch_up()
        RatedSeat.objects.bulk_update(replay.corrected_seats, OF_A_SEAT, batch_size=DEALS_AT_ONCE)
        corrected = _correct(Rating, replay.ledger.ratings, lambda row: row.player_id, OF_A_RATING)
        corrected |= _correct(
            WeeklyRating, replay.ledger.weeks, lambda row: (row.player_id, row.week), OF_A_WEEK
        )
        if corrected:
            rating_changed.send(Rating, player_ids=sorted(corrected))
    return Recomputed(replay.deals, len(replay.ledger.ratings), len(corrected))


def _correct(
    model: type[Rating | WeeklyRating],
    right: Mapping[Any, Rating | WeeklyRating],
    key_of: Callable[[Any], Hashable],
    fields: list[str],
) -> set[int]:
    """Replaces the rows that differ, and gives their players."""
    missing, corrected = dict(right), set()
    for stored in model.objects.all():
        if (row := right.get(key_of(stored))) and _values(row, fields) == _values(stored, fields):
            del missing[key_of(stored)]
        else:
            corrected.add(stored.player_id)
            stored.delete()
    for row in missing.values():
        corrected.add(row.player_id)
        row.save()
    return corrected


def _values(row: Model, fields: list[str]) -> list[object]:
    return [getattr(row, field) for field in fields]
