"""The chat's socket feature. It always reads messages from the database, so none is ever missed.

From the browser:
    {"type": "chat", "text": "Hoi", "token": "k3x"}, or `phrase` for `text`. A repeated token is stored once.
    {"type": "mute", "member": 7, "muted": true}. `message` or `participant` names someone who has left.
To the browser:
    {"type": "chat-answer", "token": "k3x"}, with `refusal` if nothing was stored.
    {"type": "chat-log", "order": [4, 9], "html": "...", "history": false}. `history` marks a socket's first.
"""

from collections.abc import Mapping
from functools import partial
from typing import Annotated

from pydantic import Field

from engine.game import Parsed
from rooms.chat.events import POSTED, REDRAW
from rooms.chat.models import MAX_TOKEN
from rooms.chat.muting import resolve_player_id, set_muted
from rooms.chat.posting import post
from rooms.chat.reading import ChatLine, VisibleChat, read_chat, read_lines
from rooms.common import outages
from rooms.common.database import in_database_thread
from rooms.common.errors import Refused
from rooms.common.regions import Regions, region, render_region
from rooms.core.policy import policy_of
from rooms.models import Room
from rooms.realtime.requests import Handler, validated
from rooms.realtime.room_consumer import RoomConsumer, SocketFeature

# An announcement can be lost, so the sender repeats it. Polling costs far more, and is the last resort.
REPEAT_SECONDS, RECHECK_SECONDS = 10.0, 600.0

Id = Annotated[int, Field(gt=0, lt=2**53)]


class ChatRequest(Parsed):
    text: str = ""
    phrase: str = ""
    token: Annotated[str, Field(max_length=MAX_TOKEN, pattern="^[a-z0-9]*$")] = ""


class PersonRequest(Parsed):
    """Names a person by their member id or, since people leave, by a message or participant id."""

    member: Id | None = None
    message: Id | None = None
    participant: Id | None = None

    async def player_id_in(self, room: Room) -> int:
        return await in_database_thread(resolve_player_id)(
            room.pk, member=self.member, message=self.message, participant=self.participant
        )


class SetMuted(PersonRequest):
    muted: bool


class Chat(SocketFeature):
    @classmethod
    def belongs_in(cls, room: Room) -> bool:
        return policy_of(room).has_company

    def __init__(self, socket: RoomConsumer) -> None:
        super().__init__(socket)
        self._shown = VisibleChat()
        self._room_version = -1

    def requests(self) -> Mapping[str, Handler]:
        return {"chat": validated(ChatRequest, self.say), "mute": validated(SetMuted, self.mute)}

    def events(self) -> Mapping[str, Handler]:
        return {REDRAW: lambda event: self.redraw(), POSTED: lambda event: self._show(event["message"])}

    def regions(self) -> Regions:
        people = self._shown.people
        public = self.socket.table.policy.among_strangers
        return {
            **({"room-people": region("moderation/people", people=people)} if public else {}),
            "chat-people": region("chat/people", people=people),
            "muted": region(
                "chat/muted", members=tuple(one.member for one in people if one.muted and one.member)
            ),
        }

    async def opened(self) -> None:
        self.socket.timers.repeat("chat", RECHECK_SECONDS, self.redraw)
        await self._send_log(history=True)

    async def reloaded(self) -> None:
        if self.socket.table.room.version != self._room_version:
            await self._send_log()

    async def say(self, said: ChatRequest) -> None:
        socket = self.socket
        try:
            message = await in_database_thread(post)(
                socket.table.room.pk, socket.player_id, **said.model_dump()
            )
        except Refused as refusal:
            await socket.signal({"type": "chat-answer", "token": said.token, "refusal": str(refusal)})
        else:
            await socket.signal({"type": "chat-answer", "token": said.token})
            self._announce_again_later(message.pk)
            await self._show(message.pk)

    async def mute(self, asked: SetMuted) -> None:
        target = await asked.player_id_in(self.socket.table.room)
        await in_database_thread(set_muted)(self.socket.player_id, target, asked.muted)
        await self.redraw()

    async def redraw(self) -> None:
        """Reloads the whole chat and sends what changed."""
        people = self._shown.people
        await self._send_log()
        if self._shown.people != people:
            await self.socket.refresh()

    def _announce_again_later(self, message_id: int) -> None:
        self.socket.timers.set("chat again", REPEAT_SECONDS, partial(self._announce_again, message_id))

    async def _announce_again(self, message_id: int) -> None:
        await self.socket.send_to_room({"type": POSTED, "message": message_id})
        if outages.within(2 * REPEAT_SECONDS):
            self._announce_again_later(message_id)

    async def _show(self, message_id: int) -> None:
        if all(line.id != message_id for line in self._shown.lines):
            lines = await in_database_thread(read_lines)(self.socket.table, self.socket.player_id)
            await self._send(self._shown._replace(lines=lines))

    async def _send_log(self, *, history: bool = False) -> None:
        self._room_version = self.socket.table.room.version
        chat = await in_database_thread(read_chat)(self.socket.table, self.socket.player_id)
        await self._send(chat, history=history)

    async def _send(self, chat: VisibleChat, *, history: bool = False) -> None:
        """Sends the ids of all lines in order, and the HTML of those that the browser does not have yet."""
        before, self._shown = self._shown.lines, chat
        if history or chat.lines != before:
            known = set(before)
            html = "".join(self._render(line) for line in chat.lines if line not in known)
            order = [line.id for line in chat.lines]
            await self.socket.signal({"type": "chat-log", "order": order, "html": html, "history": history})

    def _render(self, line: ChatLine) -> str:
        return render_region(f"message-{line.id}", region("chat/line", line=line), self.socket.differ.options)
