import pytest
from playwright.sync_api import expect

from jasssite.pages.learn.script import Ask
from jasssite.pages.learn.steps import STEPS, STOPS
from tests.support.browser import ENABLED, accessibility_findings, layout_faults, wait_for_turn

SMALLEST_PHONE = {"width": 320, "height": 568}


def at_step(page, number):
    expect(page.locator("#coach")).to_have_attribute("data-step", str(number))


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_guided_deal_is_tapped_through_to_a_real_match(site, new_page, language):
    page = new_page(viewport=SMALLEST_PHONE, locale=language, has_touch=True)
    page.goto(site.url + "/learn/")
    for number in STOPS[:-1]:
        at_step(page, number)
        line, control = STEPS[number].line, page.locator(ENABLED)
        action = line.action if isinstance(line, Ask) else "next"
        if action in ("schiebe", "S7"):
            page.locator("[data-action][aria-disabled]").first.tap(force=True)
            expect(page.locator("#answer")).to_be_visible()
            expect(page.locator("#spoken")).to_have_text(page.locator("#answer").inner_text())
            assert accessibility_findings(page) == []
        assert layout_faults(page) == [], number
        control.tap()
        if action not in ("schiebe", "next"):
            control.tap()
    at_step(page, STOPS[-1])
    assert layout_faults(page) + accessibility_findings(page) == []
    page.locator("#coach .primary").tap()
    page.wait_for_url("**/r/**")
    assert wait_for_turn(page)


def test_keys_back_and_reload_keep_the_learners_place(site, new_page):
    page = new_page()
    push = next(at for at, number in enumerate(STOPS) if isinstance(STEPS[number].line, Ask))
    page.goto(f"{site.url}/learn/?step={STOPS[push - 1]}")
    page.locator(ENABLED).focus()
    for number in STOPS[push : push + 2]:
        page.keyboard.press("Enter")
        at_step(page, number)
        expect(page.locator(ENABLED)).to_be_focused()
        expect(page.locator("#spoken")).to_contain_text(page.locator("#says").inner_text())
    page.go_back()
    at_step(page, STOPS[push])
    page.reload()
    at_step(page, STOPS[push])
    page.get_by_role("button", name="Step back").click()
    at_step(page, STOPS[push - 1])
