"""Recomputes all ratings from the stored deals, while the site runs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeVar

from django.db.models import Model, Q

from rooms.common.batches import short_transaction
from rooms.ratings.ledger import Ledger
from rooms.ratings.lookups import week_of
from rooms.ratings.models import RatedDeal, RatedSeat, Rating, RatingLock, WeeklyRating
from rooms.ratings.signals import rating_changed

DEALS_AT_ONCE, ROWS_AT_ONCE = 500, 25
SEAT_FIELDS = ["mean", "variance", "change", "shown", "held_back"]
RATING_FIELDS = ["mean", "variance", "shown", "provisional", "deals", "rated_at"]
WEEK_FIELDS = ["deals", "gain", "shown", "provisional"]

Item = TypeVar("Item")


class Recomputed(NamedTuple):
    deals: int
    ratings: int
    corrected: int
    """The number of players whose stored rating was wrong."""


class _ReplayOutdated(Exception):
    """Someone with rated deals was merged or erased after the replay had begun."""


class _Replay:
    """Replays the deals with no lock, and corrects what is stored in short transactions.

    A deal that is rated meanwhile may rest on a rating that is not corrected yet. So each transaction first
    replays the new deals, which puts their players back among those to check.
    """

    def __init__(self, corrected: set[int]) -> None:
        self.ledger, self.deals, self._position = Ledger(), 0, 0
        self._corrected = corrected
        self._removals = RatingLock.objects.get_or_create(pk=1)[0].removals
        # Ids and values, not models: with those a garbage collection could hold the lock for long.
        self._seats: set[tuple[int, tuple[object, ...]]] = set()
        self._players: set[int] = set()
        self._weeks: set[tuple[int, date]] = set()

    def run(self) -> None:
        ratings = {row.player_id: _values(row, RATING_FIELDS) for row in Rating.objects.all()}
        weeks = {(row.player_id, row.week): _values(row, WEEK_FIELDS) for row in WeeklyRating.objects.all()}
        self._catch_up()
        self._players = _differing(ratings, self.ledger.ratings, RATING_FIELDS)
        self._weeks = _differing(weeks, self.ledger.weeks, WEEK_FIELDS)
        while self._seats or self._players or self._weeks:
            with self._step():
                for seat_id, values in _pop_batch(self._seats):
                    RatedSeat.objects.filter(pk=seat_id).update(**dict(zip(SEAT_FIELDS, values, strict=True)))
                changed = self._correct_ratings() | self._correct_weeks()
                if changed:
                    rating_changed.send(Rating, player_ids=sorted(changed))
            self._corrected |= changed

    def _correct_ratings(self) -> set[int]:
        players = _pop_batch(self._players)
        stored = {row.player_id: row for row in Rating.objects.filter(player__in=players)}
        return {pk for pk in players if _correct(stored.get(pk), self.ledger.ratings.get(pk), RATING_FIELDS)}

    def _correct_weeks(self) -> set[int]:
        keys = _pop_batch(self._weeks)
        wanted = reduce(or_, (Q(player=player_id, week=week) for player_id, week in keys), Q(pk__in=[]))
        stored = {(row.player_id, row.week): row for row in WeeklyRating.objects.filter(wanted)}
        return {key[0] for key in keys if _correct(stored.get(key), self.ledger.weeks.get(key), WEEK_FIELDS)}

    @contextmanager
    def _step(self) -> Iterator[None]:
        self._catch_up()
        with short_transaction():
            if RatingLock.take().removals != self._removals:
                raise _ReplayOutdated
            self._catch_up()
            yield

    def _catch_up(self) -> None:
        in_order = RatedDeal.objects.order_by("position").prefetch_related("seats")
        while deals := list(in_order.filter(position__gt=self._position)[:DEALS_AT_ONCE]):
            for deal in deals:
                seats = sorted(deal.seats.all(), key=lambda seat: seat.seat)
                stored = [_values(seat, SEAT_FIELDS) for seat in seats]
                self.ledger.add(deal, seats)
                for seat in seats:
                    if (values := _values(seat, SEAT_FIELDS)) != stored[seat.seat]:
                        self._seats.add((seat.pk, tuple(values)))
                players = [seat.player_id for seat in seats if seat.player_id]
                self._players.update(players)
                self._weeks.update((player_id, week_of(deal.at)) for player_id in players)
                assert deal.position is not None
                self.deals, self._position = self.deals + 1, deal.position


def recompute() -> Recomputed:
    corrected: set[int] = set()
    while True:
        replay = _Replay(corrected)
        try:
            replay.run()
        except _ReplayOutdated:
            continue
        return Recomputed(replay.deals, len(replay.ledger.ratings), len(corrected))


def _differing(stored: dict[Item, list[object]], right: Mapping[Item, Model], fields: list[str]) -> set[Item]:
    wrong = {key for key, row in right.items() if stored.get(key) != _values(row, fields)}
    return wrong | (stored.keys() - right.keys())


def _pop_batch(items: set[Item]) -> list[Item]:
    return [items.pop() for _ in range(min(len(items), ROWS_AT_ONCE))]


def _correct(stored: Model | None, right: Model | None, fields: list[str]) -> bool:
    """Creates, updates or deletes the stored row to match `right`, and returns whether that was needed."""
    if right and not (stored and _values(stored, fields) == _values(right, fields)):
        right.pk = stored.pk if stored else None
        right.save()
        return True
    if stored and not right:
        stored.delete()
        return True
    return False


def _values(row: Model, fields: list[str]) -> list[object]:
    return [getattr(row, field) for field in fields]
