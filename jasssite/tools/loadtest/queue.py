"""A rush on quick match: how long after its fourth person came is a table's last one told of their seat?"""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import aiohttp

from jasssite.tools.loadtest.client import Guest

PREPARING_AT_ONCE = 4
# Shorter than the wait after which computers would fill the tables.
GIVE_UP_SECONDS = 15
KNOCK_AGAIN_SECONDS = 1
WARM_UP_ARRIVALS = 8


class Seated(NamedTuple):
    came_at: float
    seated_at: float
    table: str


class QueueMeasured(NamedTuple):
    arrivals: int
    arrivals_a_second: float
    """The rate that was reached, which is lower than the one asked for if this process lags."""
    unseated: int
    """Turned away, still waiting at the end, or at a table of fewer than four."""
    waits: list[float]
    """For each person at a full table, the seconds from its fourth's arrival to their seat, in order."""

    def percentile_ms(self, share: float) -> float:
        return 1000 * self.waits[min(int(share * len(self.waits)), len(self.waits) - 1)] if self.waits else 0


async def measure_queue(sites: Sequence[str], *, a_second: float = 100, seconds: float = 5) -> QueueMeasured:
    """`sites` are the addresses of processes that share a database, and arrivals take turns among them.

    An arrival is the opening of the waiting screen's socket. Its pages are fetched beforehand.
    """
    count = 4 * max(round(a_second * seconds / 4), 1)
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as http:
        preparing = asyncio.Semaphore(PREPARING_AT_ONCE)
        guests = await asyncio.gather(
            *(_prepared(http, sites, preparing) for _ in range(WARM_UP_ARRIVALS + count))
        )

        async def rush(crowd: list[Guest]) -> list[Seated | None]:
            return await asyncio.gather(
                *(_arrive(http, sites[n % len(sites)], guest, n / a_second) for n, guest in enumerate(crowd))
            )

        await rush(guests[:WARM_UP_ARRIVALS])
        seated = [one for one in await rush(guests[WARM_UP_ARRIVALS:]) if one]
    tables = defaultdict(list)
    for one in seated:
        tables[one.table].append(one)
    full = [table for table in tables.values() if len(table) == 4]
    waits = sorted(one.seated_at - max(other.came_at for other in table) for table in full for one in table)
    came = sorted(one.came_at for one in seated)
    reached = (len(came) - 1) / (came[-1] - came[0]) if len(came) > 1 else 0
    return QueueMeasured(count, reached, count - len(waits), waits)


async def _prepared(http: aiohttp.ClientSession, sites: Sequence[str], preparing: asyncio.Semaphore) -> Guest:
    guest = Guest(http, sites, lambda guest, text: None)
    async with preparing:
        await guest.request("/lobby/")
        await guest.request("/quick/", {})
    return guest


async def _arrive(http: aiohttp.ClientSession, site: str, guest: Guest, delay: float) -> Seated | None:
    await asyncio.sleep(delay)
    came_at = time.monotonic()
    with suppress(TimeoutError):
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while (url := await _wait_in_the_queue(http, site, guest)) is None:
                await asyncio.sleep(KNOCK_AGAIN_SECONDS)
            return Seated(came_at, time.monotonic(), url) if url.startswith("/r/") else None
    return None


async def _wait_in_the_queue(http: aiohttp.ClientSession, site: str, guest: Guest) -> str | None:
    """Where the browser is sent; None if the socket is closed before that, as a busy server does."""
    with suppress(aiohttp.ClientError):
        async with http.ws_connect(f"{site}/quick/socket/", headers=guest.headers(site)) as socket:
            async for message in socket:
                signal = json.loads(message.data) if message.data.startswith("{") else {"type": "markup"}
                if signal["type"] == "beat":
                    await socket.send_json({"type": "beat", "token": signal["token"]})
                elif signal["type"] == "go":
                    return str(signal["url"])
    return None
