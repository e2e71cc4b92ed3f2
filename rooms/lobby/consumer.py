"""The Online screen's WebSocket consumers. They push changed tables, so that visitors need not poll the page.

{"type": "tables", "open": [codes], "playing": [codes], "html": "the cards that changed"}
"""

from rooms.admission.blocking import blocked_either_way
from rooms.common.database import in_database_thread
from rooms.common.regions import Region, render_region
from rooms.core.players import player_of
from rooms.lobby import overview
from rooms.presenters.preferences import read_preferences
from rooms.quickmatch.consumer import QueueConsumer
from rooms.realtime.page_consumer import PageConsumer
from rooms.realtime.room_consumer import HEARTBEAT_SECONDS

POLL_SECONDS = 1.0


class TableFeed:
    """Keeps one socket's list of public tables up to date."""

    def __init__(self, socket: PageConsumer, *, queued: bool) -> None:
        self._socket, self._queued = socket, queued
        self._kept_apart: set[int] | None = None
        self._sent: dict[str, Region] | None = None

    def start(self) -> None:
        socket, look = self._socket, self._socket.differ.options
        deck = read_preferences(socket.scope["cookies"], look.language)["deck"]
        socket.differ.options = look._replace(deck=deck)
        socket.timers.repeat("look", POLL_SECONDS, self.send_changes)

    async def send_changes(self) -> None:
        """Sends the tables and counts that have changed since the last poll."""
        socket = self._socket
        if self._kept_apart is None:
            self._kept_apart = await in_database_thread(self._read_blocks)()
        now = overview.cached_overview() or await in_database_thread(overview.current_overview)()
        shown = now.tables_for(self._kept_apart)
        before, self._sent = self._sent, {table.code: table.card for table in shown}
        if before != self._sent:
            changed = (table for table in shown if table.card != (before or {}).get(table.code))
            await socket.signal(
                {
                    "type": "tables",
                    "open": [table.code for table in shown if not table.playing],
                    "playing": [table.code for table in shown if table.playing],
                    "html": "".join(
                        render_region("", table.card, socket.differ.options) for table in changed
                    ),
                }
            )
        await socket.refresh(now.regions(shown, queued=self._queued))

    def _read_blocks(self) -> set[int]:
        player = player_of(self._socket.scope["session"])
        return blocked_either_way(player.pk) if player else set()


class LobbyConsumer(PageConsumer):
    async def connect(self) -> None:
        await self.accept()
        self._requests = {"beat": self._handle_heartbeat_reply}
        self.timers.repeat("beat", HEARTBEAT_SECONDS, self.send_heartbeat)
        feed = TableFeed(self, queued=False)
        feed.start()
        await feed.send_changes()

    async def disconnect(self, code: int) -> None:
        self._requests = {}  # a lobby socket is in no player's group, so there is nobody to notify
        await super().disconnect(code)


class QueuedLobbyConsumer(QueueConsumer):
    async def connect(self) -> None:
        await super().connect()
        if self._requests:
            # The page brought the list, and in a rush most players are seated before the first poll.
            TableFeed(self, queued=True).start()
