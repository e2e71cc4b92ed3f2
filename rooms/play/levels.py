"""The socket feature that lets the host set each computer's level."""

from collections.abc import Mapping

from rooms.core import seating
from rooms.realtime.requests import Handler, validated
from rooms.realtime.room_consumer import SocketFeature
from rooms.screen.requests import SetLevel


class ComputerLevels(SocketFeature):
    def requests(self) -> Mapping[str, Handler]:
        return {"level": validated(SetLevel, self.set_level)}

    async def set_level(self, asked: SetLevel) -> None:
        await self.socket.change(seating.set_level, self.socket.player_id, asked.seat, asked.level)
