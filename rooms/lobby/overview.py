"""The data that the lobby shows, cached for a second in each process."""

import json
import time
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, Q

from bots.rating.deals import can_be_rated
from rooms.admission.models import Queue
from rooms.common.regions import Region, Regions, region
from rooms.core.policy import policy_named
from rooms.lobby.models import Listing
from rooms.models import Member, Room, Seat
from rooms.moderation.words import current_name_filter
from rooms.quickmatch.queue import fresh_tickets
from rooms.ratings.lookups import ratings_of

CACHE_SECONDS = 1.0
# The open ones that have waited longest, and the newest of those in play.
OPEN_SHOWN, PLAYING_SHOWN = 30, 12


class ListedPlayer(NamedTuple):
    player: int
    name: str
    """Empty if the word filter rejects it, which can happen after words are added."""
    face: str
    rating: int | None


class ListedTable(NamedTuple):
    code: str
    playing: bool
    seated: frozenset[int]
    card: Region


class LobbyOverview(NamedTuple):
    tables: tuple[ListedTable, ...]
    open_count: int
    playing_count: int
    in_the_queue: int
    paused: bool

    def tables_for(self, kept_apart: Collection[int]) -> list[ListedTable]:
        return [table for table in self.tables if table.seated.isdisjoint(kept_apart)]

    def regions(self, shown: list[ListedTable], *, queued: bool) -> Regions:
        """Returns the regions around the table list: the summary and the "more" counts."""
        return {
            "summary": region(
                "lobby/parts#summary",
                nobody=not shown,
                waiting=0 if queued else self.in_the_queue,
                paused=self.paused,
            ),
            "more_open": region("lobby/parts#more", more=max(self.open_count - OPEN_SHOWN, 0)),
            "more_playing": region("lobby/parts#more", more=max(self.playing_count - PLAYING_SHOWN, 0)),
        }


_cache: tuple[float, LobbyOverview] | None = None


def cached_overview() -> LobbyOverview | None:
    """Returns the cached overview if it is still fresh, without a database query."""
    return _cache[1] if _cache and time.monotonic() - _cache[0] < CACHE_SECONDS else None


def current_overview() -> LobbyOverview:
    global _cache
    if (overview := cached_overview()) is None:
        overview = read_overview()
        _cache = time.monotonic(), overview
    return overview


def read_overview() -> LobbyOverview:
    listings, is_open, is_playing = Listing.live().select_related("room"), Q(playing=False), Q(playing=True)
    shown = [
        *listings.filter(is_open).order_by("room__created_at")[:OPEN_SHOWN],
        *listings.filter(is_playing).order_by("-room__created_at")[:PLAYING_SHOWN],
    ]
    counts = listings.aggregate(open=Count("pk", filter=is_open), playing=Count("pk", filter=is_playing))
    seats = _seats_in([listing.room for listing in shown])
    return LobbyOverview(
        tuple(_listed(listing, seats[listing.pk]) for listing in shown if any(seats[listing.pk])),
        counts["open"],
        counts["playing"],
        fresh_tickets().count(),
        Queue.is_paused(),
    )


def _seats_in(rooms: list[Room]) -> dict[int, list[ListedPlayer | None]]:
    """Returns each room's seats. None is a free seat, a computer, or a player who is away."""
    present = set(Member.objects.filter(room__in=rooms, away=False).values_list("room", "player"))
    seats = list(Seat.objects.filter(room__in=rooms).select_related("player"))
    ratings, unfit = ratings_of(player for _room, player in present), current_name_filter()
    people: dict[int, list[ListedPlayer | None]] = defaultdict(list)
    for seat in seats:
        person = None
        if (player := seat.player) and (seat.room_id, player.pk) in present:
            rating = ratings.get(player.pk)
            sure = rating.shown if rating and not rating.provisional else None
            person = ListedPlayer(player.pk, "" if unfit(player.name) else player.name, player.face, sure)
        people[seat.room_id].append(person)
    return people


def _listed(listing: Listing, seats: list[ListedPlayer | None]) -> ListedTable:
    room = listing.room
    rated = policy_named(room.kind).rated and can_be_rated(room.game, room.rules)
    people = tuple(one if rated else one._replace(rating=None) for one in seats if one)
    card = region(
        "lobby/card",
        code=room.code,
        game=room.game,
        rules=json.dumps(room.rules),
        rated=rated,
        language=dict(settings.LANGUAGES).get(listing.language, ""),
        people=people,
        free=len(seats) - len(people),
        playing=listing.playing,
    )
    return ListedTable(room.code, listing.playing, frozenset(one.player for one in people), card)
