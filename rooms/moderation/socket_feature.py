"""The socket feature for blocking, reporting, and showing moderators' notices.

From the browser, which names a person by `member`, `message` or `participant`:
    {"type": "block", "member": 7, "blocked": true}
    {"type": "report", "message": 41, "ground": "insult", "note": ""}
    {"type": "understood", "up_to": 3, "reports": [12]} acknowledges sanctions and the outcomes of reports.
To the browser:
    {"type": "report-answer"}, with `refusal` if nothing was stored.
"""

from collections.abc import Mapping

from engine.game import Parsed
from rooms.chat.socket_feature import Id, PersonRequest
from rooms.common.database import in_database_thread
from rooms.common.errors import Refused
from rooms.common.regions import Regions, region
from rooms.core.policy import policy_of
from rooms.models import Room
from rooms.moderation import notices
from rooms.moderation.reports import file_report
from rooms.moderation.sanctions import SANCTIONS_CHANGED
from rooms.realtime.requests import Handler, validated
from rooms.realtime.room_consumer import RoomConsumer, SocketFeature


class SetBlocked(PersonRequest):
    blocked: bool


class ReportRequest(PersonRequest):
    ground: str
    note: str = ""


class NoticesRead(Parsed):
    up_to: Id | None = None
    reports: list[Id] = []


class Moderation(SocketFeature):
    @classmethod
    def belongs_in(cls, room: Room) -> bool:
        return policy_of(room).has_company

    def __init__(self, socket: RoomConsumer) -> None:
        super().__init__(socket)
        self._unread: tuple[notices.Notice, ...] = ()
        self._outcomes: tuple[notices.ReportOutcome, ...] = ()

    def requests(self) -> Mapping[str, Handler]:
        return {
            "block": validated(SetBlocked, self.block),
            "report": validated(ReportRequest, self.report),
            "understood": validated(NoticesRead, self.understood),
        }

    def events(self) -> Mapping[str, Handler]:
        # A room change makes every feature reload, and shows the others a reset name.
        return {SANCTIONS_CHANGED: lambda event: self.socket.change(lambda room: None)}

    def regions(self) -> Regions:
        return {"sanctions": region("moderation/notices", notices=self._unread, outcomes=self._outcomes)}

    async def opened(self) -> None:
        # Loaded only on connecting, so that a report's outcome does not interrupt a match.
        self._outcomes = await in_database_thread(notices.unread_outcomes)(self.socket.player_id)
        await self.reloaded()

    async def reloaded(self) -> None:
        self._unread = await in_database_thread(notices.unread)(self.socket.player_id)

    async def understood(self, request: NoticesRead) -> None:
        player_id = self.socket.player_id
        if request.up_to:
            await in_database_thread(notices.mark_read)(player_id, request.up_to)
        await in_database_thread(notices.mark_outcomes_read)(player_id, request.reports)
        self._outcomes = tuple(one for one in self._outcomes if one.report not in request.reports)
        await self.reloaded()
        await self.socket.refresh()

    async def block(self, request: SetBlocked) -> None:
        table = self.socket.table
        target = await request.player_id_in(table.room)
        await in_database_thread(table.policy.set_blocked)(self.socket.player_id, target, request.blocked)

    async def report(self, request: ReportRequest) -> None:
        socket = self.socket
        try:
            await in_database_thread(file_report)(
                socket.table,
                socket.player_id,
                await request.player_id_in(socket.table.room),
                message_id=request.message,
                ground=request.ground,
                note=request.note,
                address=socket.address_key,
            )
        except Refused as refusal:
            await socket.signal({"type": "report-answer", "refusal": str(refusal)})
        else:
            await socket.signal({"type": "report-answer"})
