"""Makes the steps that no person makes (deals, computers' moves, timeouts) and shows each step.

The consumer that made the last step leads: it makes the next one. The others take over if it fails to.
"""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from engine.game import Json
from rooms.common.database import in_database_thread
from rooms.core.metrics import HARD_WAIT
from rooms.core.table import Table
from rooms.models import Action
from rooms.play import shared_tables, shuffle
from rooms.play.hard_requests import HARD_TIMEOUT_SECONDS, ask_hard
from rooms.play.regions import TableRegions
from rooms.play.schedule import Due, next_due
from rooms.play.stepping import MadeStep, make_due_step_async
from rooms.realtime.room_consumer import RoomConsumer

logger = logging.getLogger(__name__)

# Once a step is this much overdue, the other consumers assume that the leader is gone.
GRACE_SECONDS = 4.0
TIMER = "next step"


@dataclass
class HardRequest:
    """A pending request for Hard's move, and the answer once it has arrived."""

    request_id: str
    asked_at: float
    answer: str = ""


class Driver:
    """Advances one consumer's copy of the table, as the leader or as a standby."""

    def __init__(self, socket: RoomConsumer, regions: TableRegions) -> None:
        self._socket, self._regions = socket, regions
        self._question: HardRequest | None = None

    async def publish(self, made: MadeStep | None) -> bool:
        """Broadcasts and shows this consumer's step. If it lost the race (None), reloads instead."""
        if made is None:
            await self._socket.reload()
            return False
        shared_tables.share(made.after)
        await self._socket.send_to_room(made.event)
        await self._show(made.after)
        await self.lead()
        return True

    async def moved(self, event: Json) -> None:
        """Applies a step that another consumer made, or reloads if steps were missed."""
        table, follows = self._socket.table, (event["version"], event["seq"])
        if follows == table.stamp:
            shared = shared_tables.after_next_step(table)
            await self._show(shared or shared_tables.share(table.after(event["step"], event["at"])))
            self.stand_by()
        elif follows > table.stamp:
            await self._socket.reload()

    async def lead(self) -> None:
        """Schedules the next automatic step for when it is due."""
        if (due := self._due()) is None:
            return
        if due.by is Action.By.DEALER:
            self._schedule(due.at, self.deal)
        elif due.by is Action.By.CLOCK:
            self._schedule(due.at, self._clock_ran_out)
        elif due.by is Action.By.HARD and len(self._socket.table.game.legal()) > 1:
            self._await_hard(due)
        else:
            self._schedule(due.at, partial(self._move, due.by))

    def stand_by(self) -> None:
        """Schedules a takeover in case the leader does not make the next step in time."""
        if (due := self._due()) and (seat := self._socket.seat) is not None:
            # Each seat waits a little longer than the last, so that usually only one steps in.
            self._schedule(due.at + GRACE_SECONDS * (1 + seat / 8), self._take_over)

    async def hard_answered(self, event: Json) -> None:
        question = self._pending_request()
        if question and event["question"] == question.request_id and not question.answer:
            HARD_WAIT.observe(time.time() - question.asked_at)
            question.answer = event["action"]
            await self.lead()

    async def deal(self) -> None:
        for feature in self._socket.features:
            await feature.before_deal()
        socket, table = self._socket, self._socket.table
        if not (table.room.match and table.in_play and table.game.awaits_deal):
            return
        wait_until = max(table.room.match.started_at.timestamp(), socket.watched_since) + shuffle.WAIT_SECONDS
        if time.time() < wait_until and await in_database_thread(shuffle.awaits_entropy)(table):
            self._schedule(wait_until, self.deal)
        else:
            await self._move(Action.By.DEALER)

    async def _show(self, after: Table) -> None:
        socket = self._socket
        socket.table = after
        if after.game.over:
            await socket.reload()  # The finish has changed the room, and settled who played.
        else:
            await socket.refresh(self._regions.update(after, socket.playable_since))

    def _due(self) -> Due | None:
        """Cancels the pending timer, and returns the next automatic step."""
        self._socket.timers.cancel(TIMER)
        # With only spectators connected, the match waits.
        socket = self._socket
        return None if socket.seat is None else next_due(socket.table, socket.playable_since)

    def _schedule(self, at: float, job: Callable[[], Awaitable[object]]) -> None:
        self._socket.timers.set(TIMER, at - time.time(), job)

    def _pending_request(self) -> HardRequest | None:
        question = self._question
        return question if question and question.request_id == self._socket.table.request_id else None

    def _await_hard(self, due: Due) -> None:
        """Asks Hard once, to think during the pause, and schedules its move or the fallback."""
        if (question := self._pending_request()) is None:
            question = self._question = HardRequest(self._socket.table.request_id, time.time())
            ask_hard(self._socket.table, self._socket.channel_name, "hard.answered")
        if question.answer:
            self._schedule(due.at, partial(self._move, Action.By.HARD, question.answer))
        else:
            give_up_at = max(due.at, question.asked_at + HARD_TIMEOUT_SECONDS)
            self._schedule(give_up_at, partial(self._fall_back, question))

    async def _move(self, by: Action.By, hard_move: str = "") -> bool:
        return await self.publish(await make_due_step_async(self._socket.table, by, hard_move))

    async def _clock_ran_out(self) -> None:
        if (due := self._due()) and due.at > time.time():
            # An outage has started the clock again.
            await self._socket.refresh()
            await self.lead()
            return
        if await self._move(Action.By.CLOCK):
            await self._socket.reload()  # The missed turn has been counted.

    async def _fall_back(self, question: HardRequest) -> None:
        """Lets Normal move because Hard's answer timed out."""
        if self._socket.table.policy.same_for_everyone:
            self._question = None
            await self.lead()  # Everyone must meet the same computers here, so ask Hard again.
            return
        logger.warning("No worker answered for Hard in time, so Normal plays this move")
        HARD_WAIT.observe(time.time() - question.asked_at)
        await self._move(Action.By.FALLBACK)

    async def _take_over(self) -> None:
        """Reloads the table, and takes the lead if it has not moved on."""
        before = self._socket.table.stamp
        await self._socket.reload()
        if self._socket.table.stamp == before:
            await self.lead()
