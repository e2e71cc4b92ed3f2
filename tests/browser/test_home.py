from playwright.sync_api import expect

from tests.support.browser import open_options, start_solo, tap


def test_home_shows_a_match_to_go_on_with_the_game_and_three_ways_on_one_screen(site, new_page):
    page = new_page(viewport={"width": 390, "height": 664}, locale="de", has_touch=True)
    start_solo(page, site)
    page.goto(site.url)
    bar = page.locator(".places").bounding_box()
    assert bar["y"] + bar["height"] == 664
    for hook in ("continue-match", "play-solo", "invite-friends", "quick-match"):
        box = page.get_by_test_id(hook).bounding_box()
        assert box["y"] + box["height"] <= bar["y"]
    assert page.evaluate("document.documentElement.scrollHeight") <= 1100

    open_options(page)
    page.locator("[name=target][value=own]").check()
    page.locator("[name=own_target]").fill("12")
    page.evaluate("scrollTo(0, 0)")
    tap(page, page.get_by_test_id("play-solo"))
    expect(page.locator("[name=own_target]")).to_be_focused()
    expect(page.locator(".error")).to_be_in_viewport()
