from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, control_faults
from tests.support.slate_pages import SMALL, accept, open_slate, totals_are, touch

CHOSEN = "#entry :checked"
UNREACHABLE = """const realFetch = fetch;
window.fetch = (...request) => (window.isDown ? Promise.reject(new TypeError()) : realFetch(...request));"""


def test_a_bid_tapped_on_one_phone_is_written_on_another_and_reads_the_same_offline(site, new_page):
    first, second = (new_page(locale="en", service_workers="block", **SMALL) for _ in range(2))
    open_slate(first, site, game="sidi")
    second.on("dialog", accept)
    second.add_init_script(UNREACHABLE)
    second.goto(first.url)
    for hook in ("bidders-1", "bid-120", "doubled"):
        touch(first, hook)
    expect(second.locator(CHOSEN)).to_have_count(3)

    second.evaluate("window.isDown = true")
    second.get_by_test_id("points-0").fill("40")
    touch(second, "write")
    totals_are([280, 117], second)
    expect(second.locator(CHOSEN)).to_have_count(0)
    touch(second, "thrown-in")
    expect(second.get_by_test_id("chooser")).to_have_text("Deal 2 · Team 1 opens the bidding")
    row = second.locator("tr.deal").inner_text().split()
    asked = second.get_by_test_id("undo").get_attribute("data-asks")

    second.evaluate("window.isDown = false; dispatchEvent(new Event('online'))")
    totals_are([280, 117], first)
    expect(first.get_by_test_id("chooser")).to_have_text("Deal 2 · Team 1 opens the bidding")
    expect(first.locator(CHOSEN)).to_have_count(0)
    assert first.locator("tr.deal").inner_text().split() == row
    expect(first.get_by_test_id("undo")).to_have_attribute("data-asks", asked)
    assert control_faults(first) == accessibility_findings(first) == []
    touch(first, "undo")
    expect(second.locator(CHOSEN)).to_have_count(3)
