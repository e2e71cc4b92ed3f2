import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    accessibility_findings,
    in_mid_trick,
    play_until,
    seq,
    start_solo,
    wait_for_turn,
)


def test_a_whole_match_is_played_by_keyboard_and_told_to_a_screen_reader(site, new_page):
    page = new_page(viewport={"width": 1280, "height": 720})
    page.goto(site.url)
    page.get_by_test_id("open-options").press("Enter")
    page.get_by_role("radio", name="1000").press("Space")
    expect(page.get_by_test_id("play-solo")).to_contain_text("1000")
    page.get_by_test_id("play-solo").press("Enter")
    wait_for_turn(page)
    page.keyboard.press("ArrowRight")
    while wait_for_turn(page):
        before = seq(page)
        page.keyboard.press("Enter")
        expect(page.get_by_test_id("table")).not_to_have_attribute("data-seq", str(before))
    spoken = page.get_by_role("log").first.text_content()
    assert re.search(r"Rigi ?: \w+ of \w+\.", spoken)
    assert "Your turn" in spoken
    assert re.search("won|win", spoken)
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    assert accessibility_findings(page) == []


@pytest.mark.parametrize(("colours", "width"), [("light", 320), ("dark", 1280)])
def test_axe_finds_nothing_at_the_table(site, new_page, colours, width):
    page = new_page(color_scheme=colours, viewport={"width": width, "height": 720})
    start_solo(page, site)
    play_until(page, page.locator(".choose").count)
    assert accessibility_findings(page) == []
    play_until(page, lambda: seq(page) > 45 and in_mid_trick(page))
    assert accessibility_findings(page) == []
    for opener in page.locator("[data-opens]:visible").all():
        opener.click()
        assert accessibility_findings(page) == []
        page.keyboard.press("Escape")


@pytest.mark.parametrize(("colours", "language"), [("light", "de"), ("dark", "en")])
def test_axe_finds_nothing_on_the_other_pages(site, new_page, colours, language):
    page = new_page(color_scheme=colours, locale=language)
    listed = re.findall("<loc>(.*?)</loc>", page.request.get(f"{site.url}/sitemap.xml").text())
    rules = [url for url in listed if f"/{language}/" in url]
    assert len(rules) >= 13
    for url in [*(site.url + path for path in ("/", "/settings/", "/nowhere/")), *rules]:
        page.goto(url)
        assert accessibility_findings(page) == [], url
