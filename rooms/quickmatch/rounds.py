"""Runs matchmaking in periodic rounds, for all of a process's waiting players at once.

A round costs a few queries, however many are waiting. Processes do not talk to each other: a player whose
ticket is gone by the next round has been seated, or goes through the admission checks again.
"""

import asyncio
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from contextvars import Context
from functools import lru_cache
from typing import NamedTuple, Protocol

from rooms.admission.gate import refused_players
from rooms.admission.models import Queue
from rooms.common.database import in_database_thread
from rooms.models import Room
from rooms.moderation.models import DeviceFingerprint
from rooms.quickmatch import pairs, queue, tables
from rooms.quickmatch.queue import PlaceInQueue

# An arrival triggers a round at once, but rounds are at least the shortest gap apart, to batch a rush.
SHORTEST_GAP_SECONDS, LONGEST_GAP_SECONDS = 0.1, 0.5
# Most of a round's cost is the same for any crowd, so a busy process makes fewer and larger ones.
REST_AFTER_WORK, LONGEST_REST_SECONDS = 8, 0.3

Outcome = Room | PlaceInQueue | None
"""None means that the player was refused. The queue's page shows the reason."""


class Waiter(Protocol):
    player_id: int
    place: PlaceInQueue

    def deliver(self, outcome: Outcome | Exception) -> None: ...


class RoundResult(NamedTuple):
    outcomes: dict[int, Outcome]
    """Players whose heartbeats have stopped are left out."""
    can_seat: bool


def refresh_tickets(everyone: Mapping[int, PlaceInQueue], answered: Collection[int]) -> RoundResult:
    """Renews or creates the tickets of the players who answered, and returns each player's outcome."""
    if Queue.is_paused():
        return RoundResult(dict.fromkeys(everyone), can_seat=False)
    waiting, outcomes = queue.Snapshot(), dict[int, Outcome]()
    if renewed := waiting.tickets.keys() & answered:
        queue.keep_fresh(renewed)
    if alone := list(filter(waiting.awaits_partner, renewed)):
        queue.restart_wait(alone)
        pairs.merge_mutual_invitations(
            [one for pk, one in waiting.tickets.items() if waiting.awaits_partner(pk)]
        )
    if missing := everyone.keys() - waiting.tickets.keys():
        outcomes |= tables.seated_rooms(missing)
    if applicants := missing.intersection(answered) - outcomes.keys():
        admitted = _admitted(applicants)
        outcomes |= dict.fromkeys(applicants - admitted)
        queue.enter({player_id: everyone[player_id] for player_id in admitted})
        waiting = queue.Snapshot()
    places = {player_id: waiting.place_of(player_id) for player_id in waiting.tickets.keys() & everyone}
    return RoundResult({**places, **outcomes}, tables.can_seat(waiting))


def _admitted(player_ids: set[int]) -> set[int]:
    """Returns who may queue. Without a fingerprint, which only the page records, a ban is evadable."""
    known = DeviceFingerprint.objects.filter(player__in=player_ids).values_list("player", flat=True)
    return set(known) - refused_players(player_ids)


class Rounds:
    """The background task that runs rounds while this process has waiting players."""

    def __init__(self) -> None:
        self._waiters: set[Waiter] = set()
        self._answered: set[Waiter] = set()
        self._news = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def attend(self, waiter: Waiter, *, with_news: bool = False) -> None:
        """Registers a waiter's heartbeat, and starts the task if needed. `with_news` triggers a round."""
        self._waiters.add(waiter)
        self._answered.add(waiter)
        if with_news:
            self._news.set()
        if self._task is None or self._task.done():
            # The task outlives this waiter, and so must not keep its context.
            self._task = asyncio.create_task(self._run(), context=Context())

    def leave(self, waiter: Waiter) -> None:
        self._waiters.discard(waiter)
        self._answered.discard(waiter)

    async def _run(self) -> None:
        while self._waiters:
            self._news.clear()
            began_at = time.monotonic()
            try:
                await self._one_round()
            except Exception as error:
                # Each consumer handles the error as if it were its own.
                for waiter in list(self._waiters):
                    self.leave(waiter)
                    waiter.deliver(error)
            earned = REST_AFTER_WORK * (time.monotonic() - began_at)
            rest = max(min(earned, LONGEST_REST_SECONDS), SHORTEST_GAP_SECONDS)
            await asyncio.sleep(rest)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), LONGEST_GAP_SECONDS - rest)

    async def _one_round(self) -> None:
        waiters, answered, self._answered = list(self._waiters), self._answered, set()
        outcomes, can_seat = await in_database_thread(refresh_tickets)(
            {one.player_id: one.place for one in waiters}, {one.player_id for one in answered}
        )
        while can_seat:
            seated = await in_database_thread(tables.open_tables)()
            self._tell(waiters, seated)
            outcomes = {player: outcome for player, outcome in outcomes.items() if player not in seated}
            can_seat = len(set(seated.values())) == tables.TABLES_AT_ONCE
            self._news.set()  # The counts of those who are left are out of date.
        self._tell(waiters, outcomes)

    def _tell(self, waiters: list[Waiter], outcomes: Mapping[int, Outcome]) -> None:
        for waiter in waiters:
            if waiter in self._waiters and waiter.player_id in outcomes:
                if not isinstance(outcome := outcomes[waiter.player_id], PlaceInQueue):
                    self.leave(waiter)
                waiter.deliver(outcome)


@lru_cache(maxsize=1)
def rounds_in(loop: asyncio.AbstractEventLoop) -> Rounds:
    return Rounds()
