"""Sidi Barrani's bids, by touch on a small phone."""

from playwright.sync_api import expect

from tests.support.browser import (
    accessibility_findings,
    layout_faults,
    open_options,
    seq,
    tap,
)

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "reduced_motion": "reduce"}


def test_a_bid_takes_three_taps_and_the_form_keeps_to_legal_bids(site, new_page):
    page = new_page(**SMALL_PHONE)
    page.goto(site.url)
    page.locator("[name=game][value=sidi]").check()
    open_options(page)
    page.locator("[name=target][value='1000']").check()
    expect(page.get_by_test_id("play-solo")).to_contain_text("To 1000 points")
    page.get_by_test_id("play-solo").click()
    field, confirm = page.get_by_test_id("amount"), page.locator("#confirm")
    expect(page.locator("body.connected #amount")).to_have_value("40")
    assert accessibility_findings(page) + layout_faults(page) == []

    field.fill("155")
    field.press("Enter")
    expect(confirm).to_have_attribute("aria-disabled", "true")
    field.press("ArrowUp")
    expect(page.locator("#amount-157")).to_be_checked()
    page.get_by_test_id("hint").click()
    expect(page.locator("#panel [data-hinted]")).to_be_visible(timeout=60_000)
    assert seq(page) == 1

    # The hint may have been Undeufe, and it stays until the form changes.
    page.locator("[name=mode]:not(:checked)").first.tap()
    expect(page.get_by_test_id("hint-reason")).to_be_hidden()
    page.locator("#mode-undeufe").tap()
    tap(page, page.locator("#amount-257"))
    page.get_by_test_id("deck-toggle").click()
    expect(page.get_by_test_id("hand")).to_have_attribute("data-deck", "french")
    expect(confirm).to_have_text("Bid 257 Undeufe")
    tap(page, confirm)
    expect(page.locator(".contract")).to_contain_text("Our bid 257")
    tap(page, page.locator(".contract"))
    expect(page.locator("#auction-dialog .stands")).to_contain_text("257")


def test_the_chosen_target_is_still_there_after_going_back(site, new_page):
    page = new_page()
    page.goto(site.url)
    open_options(page)
    page.locator("[name=target][value='1000']").check()
    page.locator("[name=game][value=sidi]").check()
    page.locator("[name=target][value='1500']").check()
    page.get_by_test_id("rules-link").click()
    expect(page.get_by_test_id("play-solo")).to_have_count(0)
    page.go_back()
    expect(page.get_by_test_id("play-solo")).to_contain_text("To 1500 points")
    page.locator("[name=game][value=schieber]").check()
    expect(page.locator("[name=target]:checked")).to_have_value("1000")
