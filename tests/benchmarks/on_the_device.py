"""`python -m tests.benchmarks.on_the_device [MATCHES]` measures play on the device, in Chromium.

The matches are Schieber to 1000 against Hard, with no pauses and with the server stopped.
"""

import json
import os
import shutil
import sys
import time
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import django
import psutil
from playwright.sync_api import sync_playwright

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


def first_hand(profile, url):
    """Returns the page, and the seconds until it showed a hand."""
    page, began = profile.pages[0], time.monotonic()
    page.add_init_script(TIME_THE_WORKER)
    page.goto(url + PLAY)
    page.locator("#hand [data-card]").first.wait_for(timeout=120_000)
    return page, time.monotonic() - began


def tab_megabytes():
    """The proportional set size of the largest renderer, which holds the page and its worker."""
    renderers = [
        one for one in psutil.Process().children(recursive=True) if "--type=renderer" in str(one.cmdline())
    ]
    return max(one.memory_full_info().pss for one in renderers) / 1e6


def spread(times):
    p99 = quantiles(times, n=100, method="inclusive")[98]
    return f"p99 {p99:.0f} ms (median {median(times):.0f}, longest {max(times):.0f}, of {len(times)})"


def main(matches=MATCHES):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from bots.players import warm_up
    from jasssite.device.build import build_if_outdated
    from tests.support.browser import ENABLED
    from tests.support.fixtures import CHROMIUM_FLAGS, PHONE
    from tests.support.site import Site

    build_if_outdated()
    warm_up()  # Or the server would compile Hard meanwhile.
    with TemporaryDirectory() as data, TemporaryDirectory() as folder, sync_playwright() as playwright:

        def start_browser():
            return playwright.chromium.launch_persistent_context(
                folder, executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS, viewport=PHONE
            )

        with Site(data) as site:
            runtime = json.load(urlopen(f"{site.url}/device/manifest.json"))["download"]
            with start_browser() as profile:  # It fills the browser's cache.
                page, _seconds = first_hand(profile, site.url)
                static = page.evaluate(STATIC_BYTES)
            print(f"Download: {(runtime + static) / 1e6:.1f} MB, of which the runtime is {runtime / 1e6:.1f}")
            starts = []
            for start in range(1, STARTS + 1):
                profile = start_browser()
                page, seconds = first_hand(profile, site.url)
                starts.append(seconds)
                if start < STARTS:
                    profile.close()
            print(f"First hand: {median(starts):.1f} s ({min(starts):.1f} to {max(starts):.1f})")
        memory = []
        for _ in range(matches):
            page.evaluate(PLAY_A_MATCH, ENABLED)
            memory.append(tab_megabytes())
            page.locator("#again").click()
            page.get_by_test_id("result").wait_for(state="detached")
        times = page.evaluate("times")
    print(f"Tap to card: {spread(times['tap'])}")
    print(
        f"Hard's move: {spread(times['hard'][1:])}; the first, which loads numpy, {times['hard'][0]:.0f} ms"
    )
    print("The tab after each match:", ", ".join(f"{one:.0f}" for one in memory), "MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
