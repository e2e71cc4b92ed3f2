"""`python -m tests.benchmarks.slow_line` times the way from opening the site to a first move that counts.

Chromium throttles the line to 400 kbit/s and 400 ms a round trip. Each run has a new browser profile.
"""

import os
import shutil
import time
from statistics import median
from tempfile import TemporaryDirectory

import django
from playwright.sync_api import sync_playwright

LINE = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
RUNS = 5


def visit(page, url):
    """Seconds until a click on a legal action has been answered by the server, and bytes until then."""
    from tests.support.browser import ENABLED

    line, sizes = page.context.new_cdp_session(page), []
    line.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
    line.send("Network.enable")
    line.send("Network.emulateNetworkConditions", LINE)
    began = time.monotonic()
    page.goto(url)
    page.get_by_test_id("play-solo").click()
    page.locator(ENABLED).first.wait_for()
    before = page.get_by_test_id("table").get_attribute("data-seq")
    page.locator(ENABLED).first.click()
    page.wait_for_function("seq => document.getElementById('table').dataset.seq !== seq", arg=before)
    return time.monotonic() - began, sum(sizes)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.support.fixtures import CHROMIUM_FLAGS, PHONE
    from tests.support.site import Site

    with TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        runs = []
        # The first is not counted: the server has yet to load its templates and Hard.
        for _ in range(RUNS + 1):
            with browser.new_context(viewport=PHONE, locale="de-CH") as profile:
                first = visit(page := profile.new_page(), site.url)
                page.wait_for_timeout(3000)
                page.close()
                runs.append((first, visit(profile.new_page(), site.url)))
    for name, visits in zip(("first", "second"), zip(*runs[1:], strict=True), strict=True):
        seconds, sizes = zip(*visits, strict=True)
        spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
        print(f"{name} visit: {median(seconds):.1f} s ({spread}), {median(sizes) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
