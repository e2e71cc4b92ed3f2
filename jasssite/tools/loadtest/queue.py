"""A rush on quick match: how long after its fourth person came is a table's last one told of their seat?"""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import aiohttp
import uvloop

from jasssite.tools.loadtest.client import Guest, session_for_guests
from jasssite.tools.loadtest.figures import Figures
from jasssite.tools.loadtest.run import percentile_ms
from jasssite.tools.loadtest.servers import Servers, site
from jasssite.tools.loadtest.tables import SEATS

PREPARING_AT_ONCE = 4
# Shorter than the wait after which computers would fill the tables.
GIVE_UP_SECONDS = 15
KNOCK_AGAIN_SECONDS = 1
WARM_UP_ARRIVALS = 2 * SEATS


class Seated(NamedTuple):
    came_at: float
    seated_at: float
    table: str


def measure_queue(a_second: float, seconds: float, *, production: bool) -> Figures:
    with site(production=production) as servers:
        return uvloop.run(_measure(servers, a_second, arrivals_in(a_second, seconds), production=production))


def arrivals_in(a_second: float, seconds: float) -> int:
    """Enough for whole tables, so that nobody is left to wait for computers."""
    return SEATS * max(round(a_second * seconds / SEATS), 1)


async def _measure(servers: Servers, a_second: float, count: int, *, production: bool) -> Figures:
    """An arrival is the opening of the waiting screen's socket. Its pages are fetched beforehand."""
    sites = servers.urls
    async with session_for_guests() as http:
        preparing = asyncio.Semaphore(PREPARING_AT_ONCE)
        guests = await asyncio.gather(
            *(_prepared(http, sites, preparing) for _ in range(WARM_UP_ARRIVALS + count))
        )

        async def rush(crowd: list[Guest]) -> list[Seated]:
            arrivals = (
                _arrive(http, sites[n % len(sites)], one, n / a_second) for n, one in enumerate(crowd)
            )
            return [one for one in await asyncio.gather(*arrivals) if one]

        await rush(guests[:WARM_UP_ARRIVALS])
        web, services = servers.cpu_seconds(), servers.services_cpu_seconds()
        seated = await rush(guests[WARM_UP_ARRIVALS:])
        cpu_seconds = {"cpu_ms_per_arrival": servers.cpu_seconds() - web}
        if production:
            cpu_seconds["services_cpu_ms_per_arrival"] = servers.services_cpu_seconds() - services
    costs = {name: round(1000 * seconds / count, 2) for name, seconds in cpu_seconds.items()}
    return _waits_of(seated, count) | costs


def _waits_of(seated: list[Seated], count: int) -> Figures:
    """Whoever was turned away, is still waiting or sits with a computer counts as unseated."""
    tables = defaultdict(list)
    for one in seated:
        tables[one.table].append(one)
    full = [table for table in tables.values() if len(table) == SEATS]
    waits = [one.seated_at - max(other.came_at for other in table) for table in full for one in table]
    came = sorted(one.came_at for one in seated)
    return {
        "arrivals": count,
        # It is lower than the rate that was asked for if this process lags.
        "arrivals_a_second": round((len(came) - 1) / (came[-1] - came[0]), 1) if len(came) > 1 else None,
        "unseated": count - len(waits),
        "p50_ms": percentile_ms(waits, 0.5),
        "p99_ms": percentile_ms(waits, 0.99),
        "slowest_ms": percentile_ms(waits, 1),
    }


async def _prepared(http: aiohttp.ClientSession, sites: Sequence[str], preparing: asyncio.Semaphore) -> Guest:
    guest = Guest(http, sites, lambda guest, text: None)
    async with preparing:
        await guest.request("/lobby/")
        await guest.request("/quick/", {})
    return guest


async def _arrive(http: aiohttp.ClientSession, url: str, guest: Guest, delay: float) -> Seated | None:
    await asyncio.sleep(delay)
    came_at = time.monotonic()
    with suppress(TimeoutError):
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while (table := await _wait_in_the_queue(http, url, guest)) is None:
                await asyncio.sleep(KNOCK_AGAIN_SECONDS)
            return Seated(came_at, time.monotonic(), table) if table.startswith("/r/") else None
    return None


async def _wait_in_the_queue(http: aiohttp.ClientSession, url: str, guest: Guest) -> str | None:
    """Where the browser is sent; None if the socket is closed before that, as a busy server does."""
    with suppress(aiohttp.ClientError):
        async with http.ws_connect(f"{url}/quick/socket/", headers=guest.headers(url)) as socket:
            async for message in socket:
                signal = json.loads(message.data) if message.data.startswith("{") else {"type": "markup"}
                if signal["type"] == "beat":
                    await socket.send_json({"type": "beat", "token": signal["token"]})
                elif signal["type"] == "go":
                    return str(signal["url"])
    return None
