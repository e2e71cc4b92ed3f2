import json
import re

from playwright.sync_api import expect

from tests.support.browser import (
    ENABLED,
    hand,
    in_mid_trick,
    open_options,
    play_one,
    play_quickly,
    play_until,
    score,
    seq,
    start_solo,
)
from tests.support.site import SeededSite


def test_a_match_against_hard_survives_a_reload_and_its_record_replays_to_the_score(site, new_page):
    page = new_page()
    start_solo(page, site, level="hard", target=1000)
    play_until(page, lambda: seq(page) > 45)
    before = seq(page), hand(page)
    page.reload()
    assert (seq(page), hand(page)) == before
    play_quickly(page)

    with page.expect_download() as download:
        page.get_by_test_id("download-record").click()
    verdict = json.loads(site.manage("replay", download.value.path()).stdout)
    assert verdict["score"] == score(page)
    assert ("You have won" in page.get_by_test_id("result").inner_text()) == (verdict["winner"] == 0)
    assert site.query("select count(*) from rooms_action where by = 'hard'")[0][0] > 50

    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_test_id("hand").locator("[data-card]")).to_have_count(9)
    assert score(page) == [0, 0]


def test_a_killed_server_goes_on_from_the_same_card(tmp_path, new_page):
    with SeededSite(tmp_path) as site:
        page = new_page()
        start_solo(page, site)
        play_until(page, lambda: seq(page) > 8 and in_mid_trick(page))
        before = seq(page), hand(page)
        site.kill()
        expect(page.locator("#offline")).to_be_visible()
        site.start()
        expect(page.locator("#offline")).to_be_hidden()

        other_tab = page.context.new_page()
        other_tab.goto(site.url)
        other_tab.get_by_role("link", name="Continue").click()
        assert (seq(other_tab), hand(other_tab)) == before
        play_one(page)
        expect(other_tab.get_by_test_id("table")).not_to_have_attribute("data-seq", str(before[0]))


def test_a_double_click_never_plays_a_second_card(site, new_page):
    page = new_page()
    start_solo(page, site)
    for _ in range(5):
        play_until(page, lambda: page.locator(f"#hand {ENABLED}").count())
        held = len(hand(page))
        page.locator(ENABLED).first.dblclick(delay=120)
        page.wait_for_timeout(300)
        assert len(hand(page)) == held - 1


def test_two_slow_clicks_on_a_card_that_takes_the_trick_lead_no_second_card(tmp_path, new_page):
    with SeededSite(tmp_path, JASS_PACE="1") as site:
        page = new_page()
        start_solo(page, site, weis="off")
        # Seat 1 leads, and the viewer is last to play, with every trump.
        hands = [[suit + rank for rank in ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]] for suit in "HDSC"]
        [(match,)] = site.query("select id from rooms_match")
        site.query("delete from rooms_action")
        for number, step in enumerate([{"hands": hands}, "H", "D6", "S6", "C6"]):
            row = (match, number, json.dumps(step), "person", "2026-01-01")
            site.query("insert into rooms_action (match_id, seq, step, by, at) values (?, ?, ?, ?, ?)", *row)
        page.reload()
        box = page.locator(ENABLED).nth(4).bounding_box()
        for drift in (0, 9):
            page.mouse.click(box["x"] + 10 + drift, box["y"] + 40)
            page.wait_for_timeout(300)
        expect(page.locator(ENABLED)).to_have_count(8)
        assert seq(page) == 6


def test_trying_a_dimmed_card_says_why_not(site, new_page):
    page = new_page()
    start_solo(page, site)
    dimmed = page.locator(".to-play [aria-disabled]")
    play_until(page, dimmed.count)
    before = seq(page)
    dimmed.first.click(force=True)
    expect(page.locator("#notice")).to_contain_text(re.compile("ollow suit|must play a trump|undertrump"))
    assert seq(page) == before
    play_one(page)


def test_the_target_follows_the_scoring_until_it_is_set_by_hand(site, new_page):
    page = new_page()
    page.goto(site.url)
    open_options(page)
    page.get_by_label("Simple", exact=True).check()
    expect(page.get_by_role("radio", name="1000")).to_be_checked()
    page.get_by_role("radio", name="1500").check()
    page.get_by_label("Classic").check()
    expect(page.get_by_role("radio", name="1500")).to_be_checked()
