"""Tables that make one move at a time and wait until every screen shows it."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence

import aiohttp

from jasssite.tools.loadtest.client import Guest

SEATS = 4
LOST_AFTER_SECONDS = 15


class LoadTable:
    """A friends' room with `people` in it, and computers in any other seats."""

    actions_for_a_click = 1

    def __init__(self, http: aiohttp.ClientSession, sites: Sequence[str], people: int = SEATS) -> None:
        self.guests = [Guest(http, sites, self.heard) for _ in range(people)]
        self.path = ""
        self.moves = 0
        self._news = asyncio.Event()

    def heard(self, guest: Guest, markup: str) -> None:
        self._news.set()

    async def until(self, condition: Callable[[], object], seconds: float = LOST_AFTER_SECONDS) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def open(self, **options: str) -> None:
        host = self.guests[0]
        await host.request("/")
        self.path = await host.request("/invite/", options)
        for guest in self.guests:
            if guest is not host:
                await guest.request(self.path)
            guest.connect(self.path)
        await self.until(lambda: all(guest.seq >= 0 for guest in self.guests), 60)
        await host.send(type="start")
        await self.until(self.ready, 60)

    def ready(self) -> bool:
        in_step = len({guest.seq for guest in self.guests}) == 1
        return in_step and any(guest.legal or guest.over for guest in self.guests)

    async def move(self) -> float:
        """Seconds from the click until every screen shows it. Raises TimeoutError if that never happens."""
        await self.until(self.ready)
        if self.guests[0].over:
            await self.guests[0].send(type="start")
            await self.until(lambda: self.ready() and not self.guests[0].over)
        actor = next(guest for guest in self.guests if guest.legal)
        seq, clicked_at = actor.seq, time.perf_counter()
        await actor.send(type="act", action=random.choice(actor.legal), seq=seq)
        await self.until(lambda: all(guest.seq > seq for guest in self.guests))
        self.moves += 1
        return time.perf_counter() - clicked_at

    async def close(self) -> None:
        for guest in self.guests:
            await guest.close()


class SoloTable(LoadTable):
    """One person against three Hard computers, who answer each click."""

    actions_for_a_click = SEATS

    def __init__(self, http: aiohttp.ClientSession, sites: Sequence[str]) -> None:
        super().__init__(http, sites, people=1)

    async def open(self, **options: str) -> None:
        await self.guests[0].request("/")
        self.path = await self.guests[0].request("/play/", {"level": "hard", **options})
        self.guests[0].connect(self.path)
        await self.until(self.ready, 120)


class BareTable(LoadTable):
    """Four sockets on the bare consumer, which counts its broadcasts as a table counts its moves."""

    async def open(self, **options: str) -> None:
        path = f"/{random.getrandbits(64)}/"
        for guest in self.guests:
            guest.connect(path)
        await self.until(lambda: all(guest.seq >= 0 for guest in self.guests), 60)

    async def move(self) -> float:
        seq, clicked_at = self.moves + 1, time.perf_counter()
        await self.guests[seq % SEATS].send(seq=seq)
        await self.until(lambda: all(guest.seq == seq for guest in self.guests))
        self.moves += 1
        return time.perf_counter() - clicked_at
