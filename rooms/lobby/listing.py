"""The socket feature that keeps a public table listed in the lobby while someone is seated."""

from collections.abc import Mapping

from django.utils import timezone

from rooms.common.database import in_database_thread
from rooms.core.policy import policy_of
from rooms.lobby import tables
from rooms.lobby.gathering import change_seating
from rooms.lobby.models import LISTING_LASTS, Listing
from rooms.models import Room
from rooms.realtime.requests import Handler
from rooms.realtime.room_consumer import RoomConsumer, SocketFeature

RENEWED_EVERY_SECONDS = LISTING_LASTS.total_seconds() * 0.4
LAPSED = "listing.lapsed"


def renew(room_id: int, language: str, *, playing: bool) -> None:
    """Creates or extends a listing. A quick-match table gets its first lister's language."""
    listing = Listing(
        room_id=room_id, language=language, playing=playing, until=timezone.now() + LISTING_LASTS
    )
    Listing.objects.bulk_create(
        [listing], update_conflicts=True, unique_fields=["room"], update_fields=["playing", "until"]
    )


def lapse(room_id: int) -> None:
    """Expires a listing now."""
    Listing.objects.filter(room=room_id).update(until=timezone.now())


class LobbyListingFeature(SocketFeature):
    """Renews the listing from one seated player's socket. When that one closes, the others take over."""

    @classmethod
    def belongs_in(cls, room: Room) -> bool:
        return policy_of(room).in_the_lobby

    def __init__(self, socket: RoomConsumer) -> None:
        super().__init__(socket)
        self._listed_as_playing: bool | None = None

    def requests(self) -> Mapping[str, Handler]:
        return {"sit-down": lambda request: change_seating(self.socket, tables.sit)}

    def events(self) -> Mapping[str, Handler]:
        return {LAPSED: lambda event: self._renew()}

    async def opened(self) -> None:
        self.socket.timers.repeat("listing", RENEWED_EVERY_SECONDS, self._renew_if_responsible)
        await self.reloaded()

    async def reloaded(self) -> None:
        if self._listed_as_playing != self.socket.table.in_play:
            await self._renew_if_responsible()

    async def closed(self) -> None:
        if self._listed_as_playing is not None:
            await in_database_thread(lapse)(self.socket.table.room.pk)
            await self.socket.send_to_room({"type": LAPSED})

    async def _renew_if_responsible(self) -> None:
        table = self.socket.table
        present = (
            seat.index for seat in table.seats if (one := table.person_in(seat.index)) and not one.away
        )
        if self._listed_as_playing is not None or next(present, None) == self.socket.seat:
            await self._renew()

    async def _renew(self) -> None:
        socket, table = self.socket, self.socket.table
        if socket.seat is None:
            return
        self._listed_as_playing = table.in_play
        # Between its matches a table of quick match has nothing to offer.
        if not (table.in_play or table.policy.has_lobby):
            await in_database_thread(lapse)(table.room.pk)
        else:
            await in_database_thread(renew)(
                table.room.pk, socket.differ.options.language, playing=table.in_play
            )
