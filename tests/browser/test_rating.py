from playwright.sync_api import expect

from tests.support.browser import (
    accessibility_findings,
    control_faults,
    layout_faults,
    open_from,
    play_one,
    play_quickly,
    tap,
    wait_for_turn,
)


def test_a_guest_plays_a_rated_match_on_a_small_phone_and_the_worker_rates_it(site, new_page):
    page = new_page(viewport={"width": 320, "height": 568}, has_touch=True, locale="de")
    page.goto(site.url)
    assert control_faults(page) == []
    open_from(page, "practise", "rated-match")
    page.locator("input[name=scoring][value=simple]").check()
    assert control_faults(page) == accessibility_findings(page) == []
    page.get_by_test_id("play-rated").click()
    wait_for_turn(page)
    play_one(page)
    wait_for_turn(page)
    assert layout_faults(page) == []
    tap(page, page.get_by_test_id("rated"))
    expect(page.locator("#rated-dialog")).to_contain_text("Runde ohne Stich")
    page.keyboard.press("Escape")
    play_quickly(page)
    assert layout_faults(page) == []
    page.get_by_test_id("to-my-rating").click()
    page.get_by_test_id("rating").wait_for()
    expect(page.locator("[data-waiting]")).to_have_count(0, timeout=120_000)
    change = int(page.get_by_test_id("rating-change").inner_text().replace("−", "-"))
    expect(page.get_by_test_id("rating")).to_have_text(str(1500 + change))
    expect(page.get_by_test_id("rating-chart")).to_be_visible()
    assert control_faults(page) == accessibility_findings(page) == []
    assert "Corrected: 0." in site.manage("recompute_ratings").stdout


def test_a_second_rated_table_shows_that_the_first_is_still_open(site, new_page):
    page = new_page(viewport={"width": 320, "height": 568}, has_touch=True)
    for open_matches in (0, 1):
        page.goto(site.url + "/rating/")
        expect(page.get_by_test_id("open-rated-match")).to_have_count(open_matches)
        page.get_by_test_id("play-rated").click()
        page.locator("#hand [data-card]").first.wait_for()
    expect(page.get_by_text("another rated match open").and_(page.locator("#news"))).to_be_visible()
