"""Keeping a slate in a real browser."""

import time

from playwright.sync_api import expect

from tests.support.browser import tap

SMALL = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}

SEND_ALONG = """(button, options) => Object.entries(options).forEach(([name, value]) =>
    button.form.append(Object.assign(document.createElement("input"), {type: "hidden", name, value})))"""


def accept(dialog):
    dialog.accept()


def open_slate(page, site, **options):
    page.on("dialog", accept)
    page.goto(f"{site.url}/club/")
    page.locator(f"[name=game][value={options.pop('game', 'schieber')}]").check()
    page.get_by_test_id("new-slate").evaluate(SEND_ALONG, options)
    page.get_by_test_id("new-slate").click()
    page.wait_for_url("**/slate/*/")


def touch(page, hook, times=1):
    page.get_by_test_id(hook).scroll_into_view_if_needed()
    place = tap(page, page.get_by_test_id(hook))
    for _ in range(times - 1):
        page.touchscreen.tap(*place)


def write(page, points, hook="points-0", mode=None):
    if mode:
        page.locator(f"[name=mode][value={mode}]").check()
    page.get_by_test_id(hook).fill(str(points))
    page.get_by_test_id("write").click()


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def wait_for_the_worker(page):
    eventually(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))


def totals_are(totals, *pages):
    for page in pages:
        expect(page.locator("[data-testid^=total-]")).to_have_text([str(total) for total in totals])
