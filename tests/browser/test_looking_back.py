"""Hints, taking back, replay, review, the fair deal and the deal of the day, in both languages."""

import json

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from tests.support.browser import (
    accessibility_findings,
    hand,
    layout_faults,
    open_from,
    play_one,
    play_quickly,
    play_until,
    seq,
    start_solo,
    wait_for_turn,
)

WORDS = {
    "en": {
        "on": "One step on",
        "ours": "Expected lead",
        "luck": "My cards and chance",
        "hard": "against Hard",
    },
    "de": {
        "on": "Einen Schritt weiter",
        "ours": "Erwarteter Vorsprung",
        "luck": "Meine Karten und der Zufall",
        "hard": "gegen den starken",
    },
}
both_languages = pytest.mark.parametrize("language", WORDS)
PATIENTLY = {"timeout": 120_000}


def open_cards(page):
    return page.locator(".open-hand [data-card]:visible").count()


@both_languages
def test_a_hint_marks_a_control_a_card_is_taken_back_and_those_gone_are_shown(site, new_page, language):
    page = new_page(locale=language)
    start_solo(page, site)
    play_until(page, lambda: page.locator("#hand.to-play").count())
    held = hand(page)
    page.get_by_test_id("hint").click()
    page.locator("[data-hinted]:not([aria-disabled])").click()
    expect(page.locator("[data-hinted]")).to_have_count(0)
    wait_for_turn(page)
    assert (layout_faults(page), accessibility_findings(page)) == ([], [])
    page.get_by_test_id("cards-gone").click()
    assert (
        page.locator(".gone .out:visible").count()
        == 4 + page.locator("#trick:not([data-taker]) .card").count()
    )
    page.keyboard.press("Escape")
    page.once("dialog", lambda question: question.accept())
    page.get_by_test_id("take-back").click()
    expect(page.locator("#hand [data-card]")).to_have_count(9)
    assert hand(page) == held
    play_one(page)


COVERED_BY_THE_REASON = """(reason) => {
    const own = reason.getBoundingClientRect();
    const overlaps = (box) =>
        box.top < own.bottom && box.bottom > own.top && box.left < own.right && box.right > own.left;
    const covered = [...document.querySelectorAll("#table :is(.panel, .mat, .aid, .hand .face)")]
        .filter((element) => overlaps(element.getBoundingClientRect()))
        .map((element) => element.className);
    const onTop = reason.contains(document.elementFromPoint(own.x + own.width / 2, own.y + own.height / 2));
    return onTop && own.left >= 0 && own.right <= innerWidth ? covered : [...covered, "not in view"];
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_hints_reason_is_readable_on_the_smallest_phone_and_covers_nothing(site, new_page, game):
    page = new_page(locale="de", viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    start_solo(page, site, game=game)
    reason = page.get_by_test_id("hint-reason")
    for _ in range(3):
        wait_for_turn(page)
        page.get_by_test_id("hint").click()
        expect(reason).to_be_visible(**PATIENTLY)
        assert reason.inner_text().endswith(".")
        assert (reason.evaluate(COVERED_BY_THE_REASON), layout_faults(page)) == ([], [])
        page.locator("[data-hinted]").click()
        expect(reason).to_be_hidden()


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_coiffeurs_rows_still_fit_beside_a_hints_reason(site, new_page, width, height):
    page = new_page(locale="de", viewport={"width": width, "height": height}, reduced_motion="reduce")
    start_solo(page, site, game="coiffeur")
    play_until(page, lambda: page.locator('[data-action="pass"]').count())
    page.get_by_test_id("hint").click()
    reason = page.get_by_test_id("hint-reason")
    expect(reason).to_be_visible(**PATIENTLY)
    assert (reason.evaluate(COVERED_BY_THE_REASON), layout_faults(page)) == ([], [])


def test_a_hints_reason_follows_the_deck(site, new_page):
    page = new_page()
    start_solo(page, site)
    wait_for_turn(page)
    page.get_by_test_id("hint").click()
    reason = page.get_by_test_id("hint-reason")
    expect(reason).to_be_visible(**PATIENTLY)
    reason.evaluate("(element) => (element.textContent = 'Ace of Roses')")
    page.get_by_test_id("deck-toggle").click()
    expect(reason).not_to_contain_text("Roses")
    expect(reason).to_be_visible()


def test_a_hint_sets_up_a_form(site, new_page):
    page = new_page()
    start_solo(page, site, game="differenzler")
    page.get_by_test_id("hint").click()
    advised = page.locator("#confirm[data-hinted]").get_attribute("data-action")
    assert advised == "predict-" + page.locator("#amount").input_value()
    assert seq(page) == 1


@both_languages
def test_the_deal_of_the_day_is_played_once_compared_reviewed_and_replayed(site, new_page, language):
    page, words = new_page(locale=language, reduced_motion="reduce"), WORDS[language]
    page.goto(site.url)
    open_from(page, "practise", "daily")
    page.get_by_test_id("play-daily").click()
    wait_for_turn(page)
    play_quickly(page, pick="first")
    match = page.get_by_test_id("review").get_attribute("href")
    page.get_by_test_id("daily-result").click()
    expect(page.get_by_test_id("daily-share")).to_contain_text(words["hard"], **PATIENTLY)
    assert accessibility_findings(page) == []
    page.goto(site.url + "/daily/")
    expect(page.get_by_test_id("play-daily")).to_have_count(0)
    # The computers have answered the same play in the same way.
    assert set(site.query("select count(distinct score) from rooms_match where day group by day")) == {(1,)}

    page.goto(site.url + match)
    expect(page.get_by_test_id("review-ready")).to_be_visible(**PATIENTLY)
    assert accessibility_findings(page) == []
    page.locator("#deal-1").click()
    expect(page.locator(".open-hand [data-card]:visible")).to_have_count(36)
    while not page.get_by_text(words["ours"]).locator("visible=true").count():
        page.get_by_role("button", name=words["on"]).click()
    assert accessibility_findings(page) == []
    page.keyboard.press("End")
    assert (open_cards(page), page.locator(".laid [data-card]:visible").count()) == (0, 4)
    page.keyboard.press("ArrowLeft")
    assert open_cards(page) == 1
    page.goto(site.url + "/matches/")
    page.get_by_text(words["luck"]).click()
    expect(page.get_by_test_id("luck")).to_be_visible()


@pytest.mark.parametrize(("language", "game"), [("en", "differenzler"), ("de", "schnellen")])
def test_the_browser_checks_every_deal_by_itself_and_notices_an_altered_one(site, new_page, language, game):
    page = new_page(locale=language, reduced_motion="reduce")
    start_solo(page, site, game=game, **({"players": 3} if game == "schnellen" else {}))
    play_quickly(page)
    page.get_by_test_id("review").click()
    page.get_by_test_id("check-deals").click()
    expect(page.locator("#findings li:visible")).to_have_count(5)
    assert page.locator("#findings .bad:visible").count() == 0
    assert accessibility_findings(page) == []

    [(row, step)] = site.query("select id, step from rooms_action where seq = 0 order by id desc limit 1")
    dealt = json.loads(step)
    dealt["hands"][0], dealt["hands"][1] = dealt["hands"][1], dealt["hands"][0]
    dealt["entropy"].append("0" * 32)
    site.query("update rooms_action set step = ? where id = ?", json.dumps(dealt), row)
    page.reload()
    for finding in ("#differs", "#strangers", "#other-cards", "[data-testid=unfair]"):
        expect(page.locator(finding)).to_be_visible()
