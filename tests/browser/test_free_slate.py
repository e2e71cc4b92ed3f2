"""A free slate on a small phone, with and without a connection."""

import re

from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, control_faults
from tests.support.slate_pages import SMALL, accept, eventually, totals_are, touch, write

HAS_BLANK = "async () => Boolean(await caches.match('/offline/blank-free'))"


def test_eight_columns_take_minus_points_from_a_number_pad_and_count_offline(site, new_page):
    page = new_page(**SMALL, service_workers="allow")
    page.on("dialog", accept)
    page.goto(f"{site.url}/club/")
    touch(page, "new-free-slate")
    page.locator("[name=players]").fill("\n".join(f"Annemarie {number}" for number in range(8)))
    touch(page, "create")
    page.wait_for_url(re.compile(r"/slate/\w{26}/"))
    touch(page, "sign-0")
    page.keyboard.type("120")
    page.get_by_test_id("points-7").fill("35")
    touch(page, "sign-7")
    write(page, 257, "points-3")
    totals_are([-120, 0, 0, 257, 0, 0, 0, -35], page)
    assert control_faults(page) == accessibility_findings(page) == []
    assert page.locator(".chalk-list").evaluate("list => list.scrollWidth <= list.clientWidth")

    eventually(lambda: page.evaluate(HAS_BLANK))
    page.goto(f"{site.url}/offline/")
    page.context.set_offline(True)
    touch(page, "new-slate-free")
    touch(page, "sides-3")
    write(page, -4, "points-2")
    write(page, 9, "points-1")
    totals_are([0, 9, -4], page)
    touch(page, "finish")
    expect(page.get_by_test_id("slate-result")).to_contain_text("Won by Player 2!")
    unsent = page.get_by_test_id("entries").locator("td").all_inner_texts()
    page.context.set_offline(False)
    expect(page.locator(".sharing")).to_be_visible()
    assert page.get_by_test_id("entries").locator("td").all_inner_texts() == unsent
    totals_are([0, 9, -4], page)
