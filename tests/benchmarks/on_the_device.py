"""`python -m tests.benchmarks.on_the_device [MATCHES]` measures play on the device, in Chromium.

The matches are Schieber to 1000 against Hard, with no pauses and with the server stopped. It speaks the
DevTools protocol itself, since under Playwright the tab keeps a copy of every response.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import aiohttp
import django
import psutil

STARTS, MATCHES = 3, 10
PLAY = "/device/?game=schieber&level=hard&scoring=classic&target=1000"
TIME_THE_WORKER = """{
    window.times = { hard: [], tap: [] };
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
        const began = performance.now();
        const note = ({ data }) => {
            if (data.match?.log.at(-1).by === "hard") times.hard.push(performance.now() - began);
        };
        if (request.type === "due") this.addEventListener("message", note, { once: true });
        post.call(this, request);
    };
}"""
STATIC_BYTES = """async () => {
    const setup = JSON.parse(document.getElementById("device-setup").textContent);
    await Promise.all(Object.values(setup.static).map(async (url) => (await fetch(url)).text()));
    const files = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/static/"));
    const sizes = new Map(files.map(({ name, encodedBodySize }) => [name.split("#")[0], encodedBodySize]));
    return [...sizes.values()].reduce((sum, size) => sum + size);
}"""
# A tap counts until the card is stored, and the table that shows it has been painted.
PLAY_A_MATCH = """async (enabled) => {
    const table = document.getElementById("table");
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const movedOn = () => new Promise((done) => {
        const seq = table.dataset.seq, watching = new MutationObserver(() => {
            if (table.dataset.seq !== seq) done(watching.disconnect());
        });
        watching.observe(table, { attributes: true });
    });
    while (!document.querySelector("[data-testid=result]")) {
        await painted();
        const offered = document.querySelector(enabled), began = performance.now();
        if (!offered) continue;
        const moved = movedOn();
        offered.click();
        await moved;
        await painted();
        if (offered.dataset.card) times.tap.push(performance.now() - began);
    }
}"""
PLAY_AGAIN = """async () => {
    document.getElementById("again").click();
    while (document.querySelector("[data-testid=result]")) await new Promise((done) => setTimeout(done, 10));
}"""


class Tab:
    def __init__(self, browser, socket):
        self._browser, self._socket, self._ids = browser, socket, count()

    async def call(self, method, **parameters):
        await self._socket.send_json(
            {"id": (asked := next(self._ids)), "method": method, "params": parameters}
        )
        while (answer := await self._socket.receive_json(timeout=120)).get("id") != asked:
            pass
        return answer.get("result", {})

    async def run(self, function, *arguments):
        expression = f"({function})(...{json.dumps(arguments)})"
        answer = await self.call(
            "Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer.get("result", {}).get("value")

    async def seconds_to_the_first_hand(self, url):
        await self.call("Page.enable")
        await self.call("Page.addScriptToEvaluateOnNewDocument", source=TIME_THE_WORKER)
        await self.call(
            "Emulation.setDeviceMetricsOverride", width=390, height=664, deviceScaleFactor=1, mobile=True
        )
        began = time.monotonic()
        await self.call("Page.navigate", url=url + PLAY)
        async with asyncio.timeout(120):
            while not await self.run("() => !!document.querySelector('#hand [data-card]')"):
                await asyncio.sleep(0.05)
        return time.monotonic() - began

    def megabytes(self):
        """The proportional set size of the largest renderer, which holds the page and its worker."""
        sizes = []
        for process in psutil.Process(self._browser.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if "--type=renderer" in str(process.cmdline()):
                    sizes.append(process.memory_full_info().pss)
        return round(max(sizes) / 1e6)


@asynccontextmanager
async def just_started(profile):
    (port := Path(profile, "DevToolsActivePort")).unlink(missing_ok=True)
    flags = [
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-background-networking",
        "--no-first-run",
    ]
    flags += ["--disable-component-update", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
    with subprocess.Popen(
        [shutil.which("chromium"), *flags, "about:blank"], stderr=subprocess.DEVNULL
    ) as browser:
        try:
            async with aiohttp.ClientSession() as http, asyncio.timeout(600):
                while not (port.exists() and port.read_text()):
                    await asyncio.sleep(0.1)
                await asyncio.sleep(1)  # As long as it takes to tap Play.
                tab = await (
                    await http.put(f"http://127.0.0.1:{port.read_text().split()[0]}/json/new")
                ).json()
                async with http.ws_connect(tab["webSocketDebuggerUrl"]) as socket:
                    yield Tab(browser, socket)
        finally:
            browser.terminate()


def spread(times):
    p99 = quantiles(times, n=100, method="inclusive")[98]
    return f"p99 {p99:.0f} ms (median {median(times):.0f}, longest {max(times):.0f}, of {len(times)})"


async def play(tab, matches):
    from tests.support.browser import ENABLED

    memory = []
    for _ in range(matches):
        await tab.run(PLAY_A_MATCH, ENABLED)
        with_garbage = tab.megabytes()
        # With no pauses, the browser has no idle time in which to collect the cards that it has drawn.
        await tab.call("HeapProfiler.collectGarbage")
        await asyncio.sleep(1)
        memory.append(f"{tab.megabytes()} ({with_garbage})")
        await tab.run(PLAY_AGAIN)
    times = await tab.run("() => times")
    first, *later = times["hard"]
    print(f"Tap to card: {spread(times['tap'])}")
    print(f"Hard's move: {spread(later)}; the first, which loads numpy, {first:.0f} ms")
    print("MB after each match (and before collecting garbage):", ", ".join(memory))


async def measure(site, profile, matches):
    runtime, starts = json.load(urlopen(f"{site.url}/device/manifest.json"))["download"], []
    async with just_started(profile) as tab:  # It fills the browser's cache.
        await tab.seconds_to_the_first_hand(site.url)
        static = await tab.run(STATIC_BYTES)
    print(f"Download: {(runtime + static) / 1e6:.1f} MB, of which the runtime is {runtime / 1e6:.1f}")
    while len(starts) < STARTS:
        async with just_started(profile) as tab:
            starts.append(await tab.seconds_to_the_first_hand(site.url))
            if len(starts) == STARTS:
                print(f"First hand: {median(starts):.1f} s ({min(starts):.1f} to {max(starts):.1f})")
                site.process.kill()
                await play(tab, matches)


def main(matches=MATCHES):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from bots.players import warm_up
    from jasssite.device.build import build_if_outdated
    from tests.support.site import Site

    build_if_outdated()
    warm_up()  # Or the server would compile Hard meanwhile.
    with (
        TemporaryDirectory() as data,
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        Site(data) as site,
    ):
        asyncio.run(measure(site, profile, matches))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
