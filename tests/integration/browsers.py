"""Debian's Firefox and WebKit, each behind the same few methods.

Playwright drives only its own builds of them, and Selenium needs geckodriver, which Debian lacks. So Firefox
is spoken to in WebDriver BiDi and WebKit in classic WebDriver.
"""

import asyncio
import json
import re
import time
from base64 import b64decode
from contextlib import asynccontextmanager, nullcontext
from itertools import count

import aiohttp
from playwright.async_api import Error, async_playwright

from tests.support.fixtures import CHROMIUM_FLAGS
from tests.support.services import Service, installed

PATIENCE_SECONDS = 60
WINDOW = {"width": 450, "height": 800}


class ScriptFailed(Exception):
    pass


class Page:
    """A subclass has `goto`, `screenshot`, `_evaluate` and `_perform`."""

    async def evaluate(self, expression):
        return json.loads(await self._evaluate(f"JSON.stringify(({expression}) ?? null)"))

    async def until(self, expression, seconds=PATIENCE_SECONDS):
        deadline = time.monotonic() + seconds
        while True:
            try:
                if value := await self.evaluate(expression):
                    return value
                outcome = value
            except ScriptFailed as failure:  # This happens while the browser navigates to the next page.
                outcome = failure
            assert time.monotonic() < deadline, f"{expression} gave {outcome}; {await self.faults()}"
            await asyncio.sleep(0.1)

    async def faults(self):
        """What the script of `noting_faults` has noted, on all pages so far."""
        return (await self.evaluate("sessionStorage.faults ?? ''")).splitlines()

    async def click(self, selector):
        """Clicks with the pointer where the element is on top, once it has stopped moving."""
        spot = f"""(() => {{
            const one = document.querySelector({json.dumps(selector)});
            if (!one || document.readyState !== "complete") return null;
            one.scrollIntoView({{block: "center", behavior: "instant"}});
            const box = one.getBoundingClientRect(), y = Math.round(box.top + box.height / 2);
            return [0.5, 0.2].map((across) => [Math.round(box.left + across * box.width), y])
                .find((spot) => one.contains(document.elementFromPoint(...spot)));
        }})()"""
        before, now = None, await self.until(spot)
        while now != before:
            await asyncio.sleep(0.1)
            before, now = now, await self.until(spot)
        steps = [
            {"type": "pointerMove", "x": now[0], "y": now[1]},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        await self._perform({"type": "pointer", "id": "mouse", "actions": steps})

    async def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self._perform({"type": "key", "id": "keyboard", "actions": steps})


class Browser(Service):
    """It keeps its files in its own folder."""

    def isolated(self, *command):
        homes = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
        return ["env", *(f"{name}={self.folder}" for name in homes), "LANGUAGE=en", *command]


class Firefox(Browser):
    # Remote control switches off much by itself, but only once Firefox has started.
    preferences = {
        "app.normandy.enabled": False,
        "app.update.disabledForTesting": True,
        "browser.newtabpage.enabled": False,
        "browser.region.network.url": "",
        "browser.safebrowsing.downloads.enabled": False,
        "browser.safebrowsing.malware.enabled": False,
        "browser.safebrowsing.phishing.enabled": False,
        "browser.startup.page": 0,
        "datareporting.healthreport.uploadEnabled": False,
        "datareporting.policy.dataSubmissionEnabled": False,
        "datareporting.usage.uploadEnabled": False,
        "extensions.getAddons.cache.enabled": False,
        "extensions.systemAddon.update.enabled": False,
        "extensions.update.enabled": False,
        "dom.push.connection.enabled": False,
        "intl.accept_languages": "en",
        "media.gmp-manager.updateEnabled": False,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "toolkit.telemetry.enabled": False,
    }

    def __init__(self):
        self.program = installed("firefox-esr", "firefox-esr")
        super().__init__()

    def command(self):
        (profile := self.folder / "profile").mkdir()
        lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in self.preferences.items()]
        (profile / "user.js").write_text("\n".join(lines))
        options = ["--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={self.port}"]
        return self.isolated("MOZ_REMOTE_SETTINGS_DEVTOOLS=1", self.program, *options, "about:blank")

    def answers(self):
        return "WebDriver BiDi listening" in self.output

    @asynccontextmanager
    async def page(self):
        address = f"ws://127.0.0.1:{self.port}/session"
        async with aiohttp.ClientSession() as http, http.ws_connect(address, max_msg_size=0) as socket:
            yield await FirefoxPage(socket).open()


class FirefoxPage(Page):
    def __init__(self, socket):
        self._socket, self._ids = socket, count()

    async def open(self):
        await self._call("session.new", capabilities={})
        self._tab = (await self._call("browsingContext.create", type="tab"))["context"]
        await self._call("browsingContext.setViewport", context=self._tab, viewport=WINDOW)
        return self

    async def _call(self, method, **parameters):
        await self._socket.send_json({"id": next(self._ids), "method": method, "params": parameters})
        answer = await self._socket.receive_json(timeout=PATIENCE_SECONDS)
        if answer["type"] == "error" or answer["result"].get("type") == "exception":
            raise ScriptFailed(answer)
        return answer["result"]

    async def goto(self, url):
        await self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def screenshot(self):
        return b64decode((await self._call("browsingContext.captureScreenshot", context=self._tab))["data"])

    async def _evaluate(self, expression):
        target = {"context": self._tab}
        answer = await self._call("script.evaluate", expression=expression, target=target, awaitPromise=False)
        return answer["result"]["value"]

    async def _perform(self, actions):
        await self._call("input.performActions", context=self._tab, actions=[actions])


class Chromium(nullcontext):
    """For a test that runs in all three."""

    def __enter__(self):
        self.program = installed("chromium", "chromium")
        return self

    @asynccontextmanager
    async def page(self):
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=self.program, args=CHROMIUM_FLAGS)
            yield ChromiumPage(await browser.new_page(viewport=WINDOW, locale="en"))


class ChromiumPage(Page):
    def __init__(self, page):
        self._page, self.goto, self.screenshot = page, page.goto, page.screenshot

    async def _evaluate(self, expression):
        try:
            return await self._page.evaluate(expression)
        except Error as error:
            raise ScriptFailed(error) from None

    async def _perform(self, actions):
        move = actions["actions"][0]
        await self._page.mouse.click(move["x"], move["y"])


class Screen(Service):
    """An X server that shows nothing. It takes a free display, and prints its number when it is ready."""

    def __init__(self):
        self.program = installed("Xvfb", "xvfb")
        super().__init__()

    def command(self):
        return [self.program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]

    def answers(self):
        self.display = re.search(r"^\d+$", self.output, re.MULTILINE)
        return bool(self.display)


class WebKit(Browser):
    def __init__(self):
        self.program = installed("WebKitWebDriver", "webkit2gtk-driver")
        self.screen = Screen()
        super().__init__()

    def command(self):
        display = self.screen.start().display[0]
        settings = [f"DISPLAY=:{display}", "GDK_BACKEND=x11"]
        settings += ["NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:"]
        return self.isolated(*settings, self.program, "--host=127.0.0.1", f"--port={self.port}")

    def close(self):
        super().close()
        self.screen.close()

    @asynccontextmanager
    async def page(self):
        async with aiohttp.ClientSession(f"http://127.0.0.1:{self.port}") as http:
            page = await WebKitPage(http).open()
            try:
                yield page
            finally:
                await page.close()


class WebKitPage(Page):
    def __init__(self, http):
        self._http, self._session = http, "/session"

    async def open(self):
        self._session += "/" + (await self._call("", capabilities={}))["sessionId"]
        await self._call("/window/rect", **WINDOW)
        return self

    async def close(self):
        await self._call("", "DELETE")

    async def _call(self, path, method="POST", **parameters):
        async with self._http.request(method, self._session + path, json=parameters or None) as answer:
            value = (await answer.json())["value"]
        if not answer.ok:
            raise ScriptFailed(value)
        return value

    async def goto(self, url):
        await self._call("/url", url=url)

    async def screenshot(self):
        return b64decode(await self._call("/screenshot", "GET"))

    async def _evaluate(self, expression):
        return await self._call("/execute/sync", script=f"return {expression}", args=[]) or "null"

    async def _perform(self, actions):
        await self._call("/actions", actions=[actions])
