from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, control_faults, tap

HAND = ("HJ", "H9", "HA", "H6", "SA", "S7", "D8", "CK", "C6")


def test_a_hand_and_a_trick_are_entered_by_touch_and_by_keys(site, new_page):
    page = new_page(viewport={"width": 320, "height": 568}, has_touch=True)
    page.goto(site.url + "/analysis/?scoring=simple&forehand=1")
    # The taps do not wait for the answers.
    for code in HAND:
        tap(page, page.locator(f"#pack [data-action={code}]"))
    expect(page.locator("#prompt")).to_have_text("What did Right choose?")
    tap(page, page.locator("#modes [data-action=H]"))
    expect(page.locator("#prompt")).to_have_text("Which card did Right play?")
    assert control_faults(page, within="#pack", may_scroll=False) == []
    for code in ("C7", "CA", "C8"):
        tap(page, page.locator(f"#pack [data-action={code}]"))
    expect(page.get_by_test_id("analysis-ready")).to_be_visible(timeout=60_000)
    expect(page.locator("[data-option]")).to_have_count(6)
    assert accessibility_findings(page) == []

    page.locator("#hand [data-action=C6]").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_have_text("Which card did Partner play?")
    expect(page.locator("#pack :focus")).to_be_attached()
    assert page.url.endswith("moves=H,C7,CA,C8,CK")
