import json

import pytest
from playwright.sync_api import expect

from engine.games.schieber.presets import PRESETS
from engine.records import referee
from tests.support.browser import layout_faults, open_options, play_quickly, score, start_solo


@pytest.mark.parametrize(
    ("preset", "language", "deck"),
    [
        ("schwarz-doppelt", "it-CH", "french"),
        ("pique-double", "fr-CH", "french"),
        ("chibre-simple", "fr-CH", "french"),
        ("kreuzjass", "de-AT", "german"),
    ],
)
def test_a_match_under_each_preset_is_played_in_its_own_language(site, new_page, preset, language, deck):
    page = new_page(locale=language, reduced_motion="reduce")
    start_solo(page, site, scoring=preset)
    expect(page.get_by_test_id("hand")).to_have_attribute("data-deck", deck)
    assert layout_faults(page) == []
    play_quickly(page)
    link = page.get_by_test_id("download-record").get_attribute("href")
    record = json.loads(page.request.get(site.url + link).body())
    assert PRESETS[preset].items() <= record["rules"].items()
    assert referee(record).verdict()["score"] == score(page)


def test_own_factors_start_from_the_last_preset_and_are_saved_with_enter(site, new_page):
    page = new_page()
    page.goto(site.url)
    expect(page.locator("[name=factor_S]")).to_be_hidden()
    open_options(page)
    page.get_by_label("Pique double").check()
    page.get_by_label("Own scoring").check()
    expect(page.locator("[name=factor_obenabe]")).to_have_value("0")
    page.locator("[name=factor_guschti]").select_option("4")
    page.get_by_role("radio", name="Other").check()
    page.get_by_label("Your own target").fill("1'200")
    page.get_by_text("My own rules").click()
    page.get_by_label("Save the options").fill("Stammtisch")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Stammtisch", exact=True)).to_be_visible()
    expect(page.get_by_test_id("play-solo")).to_contain_text("Own scoring, to 1200")
    expect(page.locator("[name=factor_guschti]")).to_have_value("4")
