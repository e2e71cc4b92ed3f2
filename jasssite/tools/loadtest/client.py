"""A person without a browser: the same requests, the same answers to beats, the same reconnecting."""

import asyncio
import ipaddress
import json
import random
import re
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress

import aiohttp

_SEQ = re.compile(r'id="state"[^>]* data-seq="(\d+)"')
_ACTION = re.compile(r'data-action="([\w-]+)"([^>]*)>')
SILENCE_SECONDS = 12


def session_for_guests() -> aiohttp.ClientSession:
    """Guests share neither connections nor cookies."""
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())


class Guest:
    """It poses as a visitor behind the site's proxy, so that each has an address and limits of their own."""

    def __init__(
        self, http: aiohttp.ClientSession, sites: Sequence[str], heard: Callable[["Guest", str], None]
    ) -> None:
        self._http, self._sites, self._heard = http, sites, heard
        self._cookies: dict[str, str] = {}
        self._address = str(ipaddress.IPv4Address(random.getrandbits(32)))
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._listening: asyncio.Task[None] | None = None
        self._choices: dict[str, list[str]] = {}
        self.seq, self.my_turn, self.over, self.reconnections = -1, False, False, 0

    @property
    def legal(self) -> list[str]:
        return [action for actions in self._choices.values() for action in actions] if self.my_turn else []

    async def request(
        self, path: str, form: dict[str, str] | None = None, headers: dict[str, str] | None = None
    ) -> str:
        """Returns where the answer leads, or else its text."""
        site = random.choice(self._sites)
        headers = (headers or {}) | self.headers(site) | {"X-CSRFToken": self._cookies.get("jass_csrf", "")}
        method = "GET" if form is None else "POST"
        async with self._http.request(
            method, site + path, data=form, headers=headers, allow_redirects=False
        ) as answer:
            answer.raise_for_status()
            self._cookies.update({name: cookie.value for name, cookie in answer.cookies.items()})
            return answer.headers.get("Location") or await answer.text()

    def headers(self, site: str) -> dict[str, str]:
        return {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self._cookies.items()),
            "Origin": site.replace("http:", "https:"),
            "X-Forwarded-For": self._address,
            "X-Forwarded-Proto": "https",
        }

    def connect(self, path: str) -> None:
        self._listening = asyncio.create_task(self._stay_connected(path))

    async def send(self, **request: object) -> None:
        """Like a click while offline, it may come to nothing."""
        with suppress(aiohttp.ClientError, OSError):
            if self._socket is not None:
                await self._socket.send_str(json.dumps(request))

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])

    async def _stay_connected(self, path: str) -> None:
        while True:
            site = random.choice(self._sites)
            with suppress(aiohttp.ClientError, OSError):
                async with self._http.ws_connect(
                    f"{site}{path}socket/", headers=self.headers(site)
                ) as socket:
                    self._socket = socket
                    while (message := await socket.receive(SILENCE_SECONDS)).type is aiohttp.WSMsgType.TEXT:
                        await self._take(message.data)
            self._socket = None
            self.reconnections += 1
            await asyncio.sleep(random.uniform(0.3, 1))

    async def _take(self, text: str) -> None:
        if text.startswith("{"):
            if (signal := json.loads(text))["type"] == "beat":
                await self.send(type="beat", token=signal["token"])
            elif signal["type"] == "commitment":
                await self.send(type="entropy", match=signal["match"], value=secrets.token_hex(16))
            return
        # The state is the last of a move's regions, and only these two regions hold actions.
        for name, end in (("hand", "</div>"), ("panel", "</section>")):
            if (start := text.find(f' id="{name}"')) >= 0:
                empty = text.startswith(" hidden", start + len(name) + 6)
                shown = "" if empty else text[start : text.find(end, start)]
                self._choices[name] = [
                    action for action, rest in _ACTION.findall(shown) if "aria-disabled" not in rest
                ]
                if name == "panel":
                    self.over = 'data-testid="result"' in shown
        if state := _SEQ.search(text):
            self.seq = int(state[1])
            self.my_turn = "data-my-turn" in text[state.end() : text.index(">", state.end())]
        self._heard(self, text)
