"""The part of the socket that follows the viewer's deck and pace."""

from collections.abc import Mapping

from engine.game import Json
from rooms.live.consumer import Part, RoomConsumer
from rooms.live.requests import Handler
from rooms.live.screen import Screen
from rooms.models import Player, Room
from rooms.preferences import PACE_FACTORS, read_preferences


class Appearance(Part):
    def __init__(self, socket: RoomConsumer) -> None:
        super().__init__(socket)
        self._preferred = socket.screen.look

    def requests(self) -> Mapping[str, Handler]:
        return {"prefer": self.prefer}

    async def opened(self) -> None:
        await self._follow(read_preferences(self.socket.scope["cookies"]))

    async def reloaded(self) -> None:
        """A game may have a deck of its own, and the room may change its game."""
        socket = self.socket
        if (look := socket.table.presenter.look(self._preferred)) != socket.screen.look:
            socket.screen = Screen(look)

    async def prefer(self, request: Json) -> None:
        await self._follow(read_preferences(request, prefix=""))
        await self.socket.refresh()

    async def _follow(self, preferences: dict[str, str]) -> None:
        socket = self.socket
        self._preferred = self._preferred._replace(deck=preferences["deck"])
        await self.reloaded()
        pace = PACE_FACTORS[preferences["pace"]]
        if pace != socket.member.player.pace:
            await socket.change(_set_pace, socket.player_id, pace)


def _set_pace(room: Room, player_id: int, pace: float) -> None:
    """It is a change of the room, since the slowest player sets the pace for all."""
    Player.objects.filter(pk=player_id).update(pace=pace)
