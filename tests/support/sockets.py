"""A stand-in for a browser: it keeps the regions that it is sent, and everything that it ever received."""

import json
import re
import time

from asgiref.sync import sync_to_async
from bs4 import BeautifulSoup
from channels.testing import WebsocketCommunicator
from django.test import Client

from tests.support.chance import chance_for

CARD_CODE = re.compile(r"(?<![A-Z0-9])[DHSC](?:10|[6-9JQKA])(?![A-Za-z0-9])")


class Closed(Exception):
    pass


class Tab:
    def __init__(self, path, cookies, *, origin="http://localhost", language="en", shown=""):
        from jasssite.asgi import application

        headers = [(b"host", b"localhost"), (b"cookie", cookies.encode())]
        headers += [(b"origin", origin.encode())] if origin else []
        address = f"{path}socket/?language={language}&shown={shown}"
        self.socket = WebsocketCommunicator(application, address, headers)
        self.regions, self.received, self.signals = {}, [], []
        self._searched = {}
        self.open, self.patience, self.entropy = False, 20, chance_for("tabs").randbytes(16).hex()

    async def connect(self):
        self.open, _ = await self.socket.connect(timeout=self.patience)
        return self.open

    async def close(self):
        if self.open:
            self.open = False
            await self.socket.disconnect(timeout=self.patience)

    async def send(self, **request):
        await self.socket.send_json_to(request)

    async def take(self):
        message = await self.socket.receive_output(timeout=self.patience)
        if message["type"] == "websocket.close":
            raise Closed(message.get("code"))
        text = message["text"]
        self.received.append(text)
        if text.startswith("{"):
            self.signals.append(json.loads(text))
            if self.signals[-1]["type"] == "beat":
                await self.send(type="beat", token=self.signals[-1]["token"])
            elif self.signals[-1]["type"] == "commitment" and self.entropy:
                await self.send(type="entropy", match=self.signals[-1]["match"], value=self.entropy)
        else:
            elements = BeautifulSoup(text, "html.parser").find_all(recursive=False)
            self.regions.update({element.get("id"): element for element in elements})

    async def until(self, condition):
        deadline = time.monotonic() + 2 * self.patience
        while not condition():
            assert time.monotonic() < deadline, "the condition never held"
            await self.take()

    async def settle(self):
        while not await self.socket.receive_nothing(timeout=0.15):
            await self.take()

    async def catch_up(self):
        """Requests are answered in order, so this refusal comes after all that was sent before."""
        await self.send(type="no such request")
        await self.refusal()

    async def refusal(self):
        self.regions.pop("notice", None)
        await self.until(lambda: "notice" in self.regions)
        return self.text("notice")

    def text(self, name):
        return " ".join(self.regions[name].get_text(" ").split()) if name in self.regions else ""

    def select(self, selector):
        return [found for name in self.regions for found in self._select_in(name, selector)]

    def _select_in(self, name, selector):
        """Searches a region only once, since waiting tests ask again after every message."""
        region = self.regions[name]
        searched, found = self._searched.get((name, selector), (None, None))
        if searched is not region:
            found = region.select(selector)
            self._searched[name, selector] = region, found
        return found

    @property
    def seq(self):
        return int(self.regions["state"]["data-seq"]) if "state" in self.regions else -1

    @property
    def seat(self):
        seat = self.regions["state"]["data-seat"]
        return int(seat) if seat else None

    @property
    def member(self):
        return int(self.select(".place.me")[0]["data-member"])

    @property
    def sent_to(self):
        return next((signal["url"] for signal in self.signals if signal["type"] == "go"), None)

    @property
    def hand(self):
        return [card["data-card"] for card in self.regions["hand"].select("[data-card]")]

    @property
    def legal(self):
        return [button["data-action"] for button in self.select("[data-action]:not([aria-disabled])")]

    @property
    def over(self):
        return bool(self.select("[data-testid=download-record]"))

    async def my_turn(self):
        await self.until(lambda: self.legal or self.over)

    async def play(self, action=None):
        seq = self.seq
        await self.send(type="act", action=action or self.legal[0], seq=seq)
        await self.until(lambda: self.seq > seq)

    async def play_to_the_end(self):
        await self.my_turn()
        while not self.over:
            await self.play()
            await self.my_turn()


def _short(options):
    return options if "game" in options else {"scoring": "classic", "target": 1000} | options


class Visitor:
    def __init__(self):
        self.client, self.tabs = Client(), []

    async def get(self, path, **options):
        return await sync_to_async(self.client.get)(path, **options)

    async def post(self, path, **data):
        return await sync_to_async(self.client.post)(path, data)

    def new_tab(self, path, **options):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.client.cookies.items())
        self.tabs.append(Tab(path, cookies, **options))
        return self.tabs[-1]

    async def open(self, path, **options):
        """Loads the room's page, then connects as its script would."""
        await self.get(path)
        tab = self.new_tab(path, **options)
        assert await tab.connect()
        await tab.until(lambda: tab.regions)
        return tab

    async def play_solo(self, **options):
        self.path = (await self.post("/play/", **_short(options))).url
        return await self.open(self.path)

    async def invite(self, **options):
        self.path = (await self.post("/invite/", **_short(options))).url
        return await self.open(self.path)

    async def leave(self):
        for tab in self.tabs:
            await tab.close()


def cards_in(markup):
    """Returns every card's code in the markup, wherever it stands, except in an illustration."""
    page = BeautifulSoup(markup, "html.parser")
    for illustration in page.select("[data-reference]"):
        illustration.decompose()
    markup = str(page)
    return set(CARD_CODE.findall(markup))


async def gather(new_visitor, count, **options):
    """A friends' room with this many people in it, the host first: their visitors and their tabs."""
    visitors = [new_visitor() for _ in range(count)]
    tabs = [await visitors[0].invite(**options)]
    for visitor in visitors[1:]:
        visitor.path = visitors[0].path
        tabs.append(await visitor.open(visitor.path))
    for tab in tabs:
        await tab.until(lambda tab=tab: len(tab.select(".place[data-member]")) == count)
    return visitors, tabs


async def start(tabs):
    await tabs[0].send(type="start")
    await listen_until(tabs, lambda: all(tab.seq > 0 for tab in tabs))


async def listen(tabs, seconds):
    """Keeps the tabs answering their heartbeats, as browsers would."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        for tab in tabs:
            while not await tab.socket.receive_nothing(timeout=0.005, interval=0.005):
                await tab.take()


async def listen_until(tabs, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        await listen(tabs, 0.05)


async def queue_up(visitor, **options):
    await visitor.post("/quick/", **options)
    tab = visitor.new_tab("/quick/")
    tab.socket.scope["client"] = ("127.0.0.1", 0)  # The address from which the page was asked for.
    await tab.connect()
    await tab.until(lambda: "waiting" in tab.regions or tab.sent_to)
    return tab


async def strangers(new_visitor, count=4, *, rated=False):
    """People whom quick match has brought to one table: their visitors and their tabs."""
    visitors = [new_visitor() for _ in range(count)]
    for visitor in visitors if rated else ():
        await visitor.post("/quick/rated/", rated="on")
    waiting = [await queue_up(visitor) for visitor in visitors]
    for visitor, tab in zip(visitors, waiting, strict=True):
        await tab.until(lambda tab=tab: tab.sent_to)
        visitor.path = tab.sent_to
    return visitors, [await visitor.open(visitor.path) for visitor in visitors]
