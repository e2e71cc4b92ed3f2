from playwright.sync_api import expect

from tests.support.browser import ENABLED, accessibility_findings, control_faults, layout_faults, tap

SMALLEST_PHONE = {"width": 320, "height": 568}


def test_a_puzzle_is_answered_by_touch_on_a_small_phone(site, new_page):
    page = new_page(viewport=SMALLEST_PHONE, locale="de", has_touch=True)
    page.goto(site.url + "/puzzles/?theme=finish")
    assert layout_faults(page) + accessibility_findings(page) == []
    expect(page.get_by_test_id("nav-practise")).to_be_in_viewport(ratio=1)
    card = page.locator(ENABLED).last
    tap(page, card, across=0.2)
    expect(page.locator("#remark")).to_be_visible()
    tap(page, card, across=0.2)
    expect(page.get_by_test_id("verdict")).to_be_visible()
    assert control_faults(page) + accessibility_findings(page) == []
    for path in ("/puzzles/choose/", "/leaderboard/"):
        page.goto(site.url + path)
        assert control_faults(page) + accessibility_findings(page) == []


def test_trump_is_chosen_by_keyboard(site, new_page):
    page = new_page(viewport=SMALLEST_PHONE, locale="fr")
    page.goto(site.url + "/puzzles/?theme=which-trump")
    assert layout_faults(page) == []
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("verdict")).to_be_visible()
