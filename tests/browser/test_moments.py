"""Sound and motion at the moments of a match, and choosing levels and a face."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import play_quickly, prefer, start_solo

# The site has no pauses, which also stills all motion, so the page is told of a pace. Tones are noted.
WATCHED = """
    window.noticed = { tones: [], confetti: 0 };
    const { start } = OscillatorNode.prototype, { animate } = Element.prototype;
    OscillatorNode.prototype.start = function (at) {
        noticed.tones.push(this.frequency.value);
        start.call(this, at);
    };
    Element.prototype.animate = function (...how) {
        noticed.confetti += this.matches(".confetti");
        return animate.apply(this, how);
    };
"""
STOECK = """
    <div id="state" hidden data-seq="{seq}" data-seat="0" data-deal="1" data-pace="1" data-hold="0"></div>
    <div id="seat_top" class="seat top"><div class="plate"><b>Pilatus</b></div>
        <div class="calls"><span class="call stoeck">Stöck</span></div></div>
"""


@pytest.mark.parametrize(
    ("sound", "motion", "noticed"),
    [
        ("on", "reduce", {"tones": [880, 880, 1319], "confetti": 0}),
        ("off", "no-preference", {"tones": [], "confetti": 12}),
    ],
)
def test_a_moment_comes_once_and_heeds_the_wishes_for_sound_and_motion(
    site, new_page, sound, motion, noticed
):
    page, lines = new_page(reduced_motion=motion), []

    def relay(line):
        line.connect_to_server()
        lines.append(line)

    page.route_web_socket("**/socket/*", relay)
    page.add_init_script(WATCHED)
    prefer(page, site, sound=sound)
    start_solo(page, site, weis="off")
    page.get_by_role("button", name="Settings").click()  # A browser makes no sound before a click.
    page.keyboard.press("Escape")
    page.wait_for_timeout(500)
    for seq in (900, 901):
        lines[0].send(STOECK.format(seq=seq))
        expect(page.get_by_test_id("table")).to_have_attribute("data-seq", str(seq))
    assert page.evaluate("noticed") == noticed
    expect(page.locator(".confetti")).to_have_count(0)


def test_a_learner_chooses_levels_and_a_face_and_is_told_the_story_at_the_end(site, new_page):
    page = new_page(viewport={"width": 390, "height": 844})
    start_solo(page, site, level="easy", partner_level="hard", target=1000)
    expect(page.locator(".seat:not(.bottom) b")).to_have_text(["Gurten", "Jungfrau", "Etzel"])
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Level of Jungfrau").select_option("normal")
    expect(page.locator(".seat.top b")).to_have_text("Pilatus")
    page.get_by_label("Owl").check()
    expect(page.locator(".seat.bottom .portrait")).to_have_class("portrait row4 col4")
    page.keyboard.press("Escape")
    play_quickly(page)
    expect(page.get_by_test_id("story")).to_be_visible()
    expect(page.get_by_test_id("account-offer")).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 568})
    page.get_by_role("button", name="Story").click()
    expect(page.locator("#story")).to_contain_text("Lead after each deal")
