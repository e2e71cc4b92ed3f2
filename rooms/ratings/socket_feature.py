"""The socket feature that records where a player connects from, and shows that the match is rated."""

from django.utils.translation import gettext as _

from rooms.common.database import in_database_thread
from rooms.common.regions import Regions, region
from rooms.core.policy import policy_of
from rooms.core.table import Table
from rooms.models import Room
from rooms.ratings import collusion
from rooms.ratings.lookups import open_rated_rooms
from rooms.ratings.recording import is_rated
from rooms.realtime.room_consumer import RoomConsumer, SocketFeature


def rating_regions(table: Table, player_id: int) -> Regions:
    rated = table.policy.rated and is_rated(table.room.match_id)
    shared = rated and _shares_a_network(table, player_id)
    return {
        "rated_button": region("ratings/at_table#button", rated=rated, shared=shared),
        "rated": region("ratings/at_table#explanation", rated=rated, shared=shared),
    }


def _shares_a_network(table: Table, player_id: int) -> bool:
    others = {seat.player_id for seat in table.seats} - {None, player_id}
    seated = table.seat_of(player_id) is not None
    return bool(seated and others and collusion.shared_network_since(table.room.pk, player_id, others))


class RatedTable(SocketFeature):
    def __init__(self, socket: RoomConsumer) -> None:
        super().__init__(socket)
        self._regions: Regions = {}
        self._checked_match_id: int | None = None

    @classmethod
    def belongs_in(cls, room: Room) -> bool:
        return policy_of(room).rated

    def regions(self) -> Regions:
        return self._regions

    async def opened(self) -> None:
        if await in_database_thread(self._record_connection)(self.socket.address_key):
            # Reloads the room, so the other player on that network is told too.
            await self.socket.change(lambda room: None)
        await self.reloaded()

    async def reloaded(self) -> None:
        self._regions = await in_database_thread(rating_regions)(self.socket.table, self.socket.player_id)
        await self._mention_other_match()

    async def _mention_other_match(self) -> None:
        """Tells a player once, as a rated match begins, that they have another one open."""
        socket, table = self.socket, self.socket.table
        if socket.seat is None or table.deals > 1 or table.room.match_id == self._checked_match_id:
            return
        self._checked_match_id = table.room.match_id
        rooms = open_rated_rooms(socket.player_id).values_list("pk", flat=True)
        room_ids: set[int] = await in_database_thread(set)(rooms)
        if table.room.pk in room_ids and len(room_ids) > 1:
            text = _("You still have another rated match open.")
            await socket.push("news", region("realtime/notice", text=text, calm=True))

    def _record_connection(self, address: str) -> bool:
        table, player_id = self.socket.table, self.socket.player_id
        return collusion.record_connection(table.room, player_id, address) and _shares_a_network(
            table, player_id
        )
