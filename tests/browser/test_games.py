import json
import re

import pytest
from playwright.sync_api import expect

from engine.records import referee
from tests.support.browser import (
    ENABLED,
    accessibility_findings,
    hand,
    layout_faults,
    play_one,
    play_quickly,
    play_until,
    seq,
    start_solo,
    wait_for_turn,
)


def verdict_of(page, site):
    record = page.request.get(site.url + page.get_by_test_id("download-record").get_attribute("href")).body()
    return referee(json.loads(record)).verdict()


@pytest.mark.parametrize(
    ("language", "options"),
    [
        ("de", {"game": "schnellen", "players": 5, "hearts_double": "on", "exchanging": "on"}),
        ("en", {"game": "differenzler", "level": "hard"}),
        ("de", {"game": "coiffeur", "rows": 10}),
        ("en", {"game": "bieter"}),
        ("de", {"game": "molotow"}),
        ("fr", {"game": "schmaus"}),
        ("de", {"game": "sidi", "target": 1000}),
        ("en", {"game": "schieber", "slalom": "on", "tournament": 8}),
    ],
    ids=lambda value: value["game"] if isinstance(value, dict) else value,
)
def test_each_game_is_played_to_its_result_on_a_phone(site, new_page, language, options):
    page = new_page(locale=language, reduced_motion="reduce")
    start_solo(page, site, **options)
    assert accessibility_findings(page) == []
    for _ in range(5):
        assert layout_faults(page) == []
        play_one(page)
        wait_for_turn(page)
    for width, height in ((390, 844), (667, 375), (375, 667)):
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page) == [], (width, height)
        slate, status = (page.locator(part).bounding_box() for part in (".beside .slate", "#status"))
        assert not slate or slate["y"] + slate["height"] <= status["y"]
    play_quickly(page)
    assert layout_faults(page) == []
    verdict = verdict_of(page, site)
    assert page.locator("[data-score=ours]").inner_text() == str(verdict["score"][0])
    assert ("won" in page.get_by_test_id("result").get_attribute("class")) == (0 in verdict["winners"])


def test_a_prediction_is_set_with_buttons_or_keys_and_one_out_of_range_is_not_sent(site, new_page):
    page = new_page()
    start_solo(page, site, game="differenzler")
    page.get_by_role("button", name="+10").click()
    page.get_by_role("button", name="−1", exact=True).click()
    expect(page.locator(ENABLED)).to_have_text("Predict 49")
    field = page.get_by_label("Your secret prediction")
    field.fill("158")
    field.press("Enter")
    assert (seq(page), page.locator(ENABLED).count()) == (1, 0)
    field.fill("57")
    field.press("Enter")
    expect(page.locator("#seat_bottom")).to_contain_text("0 of 57")
    expect(page.locator("#spoken")).to_contain_text("You: 0 of 57.")
    assert page.locator("#spoken").text_content().count("sets trump") <= 1


def test_cards_are_marked_and_unmarked_before_they_are_exchanged(site, new_page):
    page = new_page()
    start_solo(page, site, game="schnellen", players=3, exchanging="on")
    while not page.locator("[data-pick]").count():
        play_one(page)
        wait_for_turn(page)
    held = hand(page)
    for code in (held[3], held[1], held[0], held[1]):
        page.locator(f"#c{code}").click(position={"x": 8, "y": 40})
    expect(page.locator(ENABLED)).to_have_text(re.compile(r"Exchange 2"))
    play_one(page)
    assert set(held) - set(hand(page)) == {held[0], held[3]}


def test_in_schnellen_the_highest_bidder_names_trump_and_leads(site, new_page):
    page = new_page()
    start_solo(page, site, game="schnellen", players=3, bidding="on")
    bid_all = page.locator("[data-action=bid-5]")
    play_until(page, bid_all.count)
    assert layout_faults(page) == []
    bid_all.click()
    expect(page.locator("#panel-title")).to_have_text("What is trump?")
    page.locator("[data-action=hoch]").click()
    expect(page.locator("#seat_bottom")).to_contain_text("0 of 5")
    expect(page.locator(f"#hand {ENABLED}")).to_have_count(5)
