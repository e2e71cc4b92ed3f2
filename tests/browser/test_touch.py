"""The table makes no move that nobody chose, and loses no choice. Taps go by coordinates."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    ENABLED,
    hand,
    open_options,
    play_one,
    play_until,
    prefer,
    seq,
    start_solo,
    tap,
    wait_for_turn,
)
from tests.support.site import SeededSite

TALL_PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


@pytest.fixture(scope="module")
def paced_site(tmp_path_factory):
    """Quick, but with the pauses that a count-up needs in order to show."""
    with SeededSite(tmp_path_factory.mktemp("paced"), JASS_PACE="0.002") as running:
        yield running


def may_lead(page):
    cards = page.locator("#hand button")
    return cards.count() >= 7 and page.locator(f"#hand {ENABLED}").count() == cards.count()


def reconnect(page):
    page.evaluate("document.getElementById('panel').dataset.old = ''")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#panel[data-old]")).to_have_count(0)


def test_a_tap_on_the_neighbour_of_a_lifted_card_lifts_the_neighbour(site, new_page):
    page = new_page(**TALL_PHONE)
    start_solo(page, site)
    play_until(page, lambda: may_lead(page))
    before, cards = seq(page), page.locator("#hand button")
    tap(page, cards.nth(2))
    expect(cards.nth(2)).to_have_class("lifted")
    tap(page, cards.nth(3))
    expect(cards.nth(3)).to_have_class("lifted")
    reconnect(page)
    expect(cards.nth(3)).to_have_class("lifted")
    assert seq(page) == before


def test_a_question_that_appears_under_the_finger_ignores_the_second_tap(paced_site, new_page):
    page = new_page(**TALL_PHONE)
    page.goto(paced_site.url)
    page.locator("input[name=game][value=differenzler]").check()
    page.get_by_test_id("invite-friends").click()
    expect(page.locator(".place.me")).to_be_visible()
    page.locator("body.listening").wait_for(state="attached")
    # The page's clock stands still, so that no slowness of the machine can end the wait.
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    tap(page, page.get_by_test_id("start"))
    confirm = page.locator("#confirm")
    expect(confirm).to_have_attribute("aria-disabled", "true")
    before = seq(page)
    page.clock.run_for(250)
    tap(page, confirm)
    page.clock.run_for(1000)
    expect(page.locator(ENABLED)).to_have_count(1)
    assert seq(page) == before
    tap(page, confirm)
    page.clock.resume()
    expect(page.locator("#seat_bottom")).to_contain_text("of 40")


def test_a_typed_prediction_and_its_focus_survive_a_lost_line_and_another_deck(site, new_page):
    page = new_page()
    start_solo(page, site, game="differenzler")
    field = page.get_by_test_id("amount")
    field.fill("73")
    reconnect(page)
    expect(field).to_be_focused()
    page.get_by_test_id("deck-toggle").click()
    expect(page.get_by_test_id("hand")).to_have_attribute("data-deck", "french")
    expect(field).to_have_value("73")
    play_one(page)
    expect(page.locator("#seat_bottom")).to_contain_text("of 73")


def test_cards_marked_for_exchange_survive_a_lost_line(site, new_page):
    page = new_page()
    start_solo(page, site, game="schnellen", players=3, exchanging="on")
    play_until(page, page.locator("[data-pick]").count)
    marked = hand(page)[-1]
    page.locator(f"#c{marked}").click()
    reconnect(page)
    expect(page.locator(ENABLED)).to_have_attribute("data-action", f"exchange-{marked}")


def test_a_last_card_that_was_taken_back_is_not_played_again(site, new_page):
    page = new_page()
    prefer(page, site, autoplay="on")
    start_solo(page, site)
    page.evaluate("""() => document.querySelector("[name=autoplay][value=off]").checked = true""")
    play_until(page, lambda: len(hand(page)) == 1)
    page.evaluate("""() => document.querySelector("[name=autoplay][value=on]").checked = true""")
    # Without pauses the deal would be over before the card could be taken back, so the table is told so.
    page.evaluate("""() => {
        const [state, hand] = ["state", "hand"].map((id) => document.getElementById(id).cloneNode(true));
        state.dataset.justTakenBack = "";
        const detail = { message: state.outerHTML + hand.outerHTML };
        document.dispatchEvent(new CustomEvent("htmx:wsBeforeMessage", { detail }));
    }""")
    before = seq(page)
    page.wait_for_timeout(500)
    assert (seq(page), len(hand(page))) == (before, 1)


def test_a_hinted_card_rises_well_above_the_others_and_stays_below_the_hints_label(site, new_page):
    page = new_page(**TALL_PHONE)
    start_solo(page, site)
    play_until(page, lambda: may_lead(page))
    page.get_by_test_id("hint").click()
    hinted = page.locator("[data-hinted] .face").bounding_box()
    other = page.locator("#hand button:not([data-hinted]) .face").first.bounding_box()
    assert other["y"] - hinted["y"] >= 15
    label_bottom = page.get_by_test_id("hint").evaluate(
        """button => {
            const label = new Range();
            label.selectNodeContents(button);
            return label.getBoundingClientRect().bottom;
        }"""
    )
    assert label_bottom <= hinted["y"]


def test_play_tapped_twice_on_a_slow_line_is_sent_once(site, new_page):
    page, posts = new_page(**TALL_PHONE), []
    page.goto(site.url)
    # An empty answer leaves the page standing, as one that is still on its way does.
    page.route("**/play/", lambda route: (posts.append(route), route.fulfill(status=204)))
    place = tap(page, page.get_by_test_id("play-solo"))
    page.wait_for_timeout(250)
    page.touchscreen.tap(*place)
    page.wait_for_timeout(500)
    assert len(posts) == 1


def test_play_says_what_it_starts(site, new_page):
    page = new_page()
    page.goto(site.url)
    expect(page.get_by_test_id("play-solo")).to_contain_text("Classic, to 2500")
    open_options(page)
    page.get_by_label("Simple", exact=True).check()
    expect(page.get_by_test_id("play-solo")).to_contain_text("Simple, to 1000")
    page.get_by_label("Coiffeur").first.check()
    expect(page.get_by_test_id("play-solo")).to_contain_text("8 rows")


def test_the_deck_switch_leaves_alone_what_another_tab_has_changed(site, new_page):
    page = new_page()
    start_solo(page, site)
    prefer(page, site, size="large")
    with page.expect_response("**/settings/"):
        page.get_by_test_id("deck-toggle").click()
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert (cookies["jass_size"], cookies["jass_deck"]) == ("large", "french")


def test_a_name_typed_before_the_scripts_are_there_is_kept(site, new_page):
    page, held = new_page(), []
    page.goto(site.url)
    page.route("**/js/play/with-company.*", lambda route: held.append(route))
    page.get_by_test_id("invite-friends").click(no_wait_after=True)
    page.get_by_label("Your name").fill("Vreni")
    page.keyboard.press("Enter")
    page.get_by_label("Your name").blur()
    held[0].continue_()
    expect(page.locator(".place.me")).to_contain_text("Vreni")


def test_an_earlier_count_up_opens_from_the_slate_and_a_match_can_be_given_up(site, new_page):
    page = new_page(viewport={"width": 1280, "height": 720})
    start_solo(page, site)
    play_until(page, page.locator("#sheet button").count)
    page.locator("#slate_beside").click()
    page.locator("#sheet button").first.click()
    expect(page.locator("#count-up-dialog")).to_contain_text("Last trick")
    page.keyboard.press("Escape")
    expect(page.locator("#sheet button").first).to_be_focused()
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Settings").click()
    page.once("dialog", lambda question: question.accept())
    page.get_by_test_id("give-up").click()
    expect(page.get_by_test_id("play-solo")).to_be_visible()
    expect(page.get_by_text("Continue")).to_have_count(0)


def test_the_focus_returns_to_a_button_that_was_redrawn_behind_its_dialog(site, new_page):
    page = new_page()
    start_solo(page, site, game="molotow")
    assert wait_for_turn(page)
    page.locator("#mode").press("Enter")
    reconnect(page)
    page.keyboard.press("Escape")
    expect(page.locator("#mode")).to_be_focused()
