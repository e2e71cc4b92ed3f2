"""The socket feature for hints. Hard computes them on a worker, from the asking player's view only."""

from collections.abc import Mapping

from bots.players import Level
from engine.errors import Reason
from engine.game import Json
from rooms.common.database import in_database_thread
from rooms.common.errors import Refused
from rooms.models import Match
from rooms.play.hard_requests import HARD_TIMEOUT_SECONDS, ask_hard
from rooms.presenters.reasons import NORMALS_HINT
from rooms.presenters.refusals import explain
from rooms.realtime.requests import Handler
from rooms.realtime.room_consumer import RoomConsumer, SocketFeature
from rooms.screen.aids import hint_signal


class Hints(SocketFeature):
    def __init__(self, socket: RoomConsumer) -> None:
        super().__init__(socket)
        self._question, self._answer = "", ""
        self._searched = True
        """False if Hard timed out and the answer is Normal's."""

    def requests(self) -> Mapping[str, Handler]:
        return {"hint": self.ask}

    def events(self) -> Mapping[str, Handler]:
        return {"hint.answered": self.answered}

    async def ask(self, request: Json) -> None:
        socket, table = self.socket, self.socket.table
        table.policy.check_help()
        if socket.seat is None or table.game.to_act != socket.seat:
            raise Refused(explain(Reason.OUT_OF_TURN))
        # Each position is computed once, so asking again gives the same hint.
        if self._question != table.request_id:
            self._question, self._answer = table.request_id, ""
            assert table.room.match_id is not None
            match = Match.objects.filter(pk=table.room.match_id)
            await in_database_thread(match.update)(hinted=True)
            socket.timers.set("hint", HARD_TIMEOUT_SECONDS, self._ask_normal)
            ask_hard(table, socket.channel_name, "hint.answered")
        await self._show()

    async def answered(self, event: Json) -> None:
        if event["question"] == self._question and not self._answer:
            self._answer, self._searched = event["action"], event.get("searched", True)
            await self._show()

    async def _ask_normal(self) -> None:
        table = self.socket.table
        if self._question == table.request_id:
            action = table.move_of(Level.NORMAL)
            await self.answered({"question": self._question, "action": action, "searched": False})

    async def _show(self) -> None:
        table = self.socket.table
        if self._answer and self._question == table.request_id:
            deck, if_simulated = self.socket.differ.options.deck, None if self._searched else NORMALS_HINT
            await self.socket.signal(hint_signal(table, self._answer, deck, if_simulated))
