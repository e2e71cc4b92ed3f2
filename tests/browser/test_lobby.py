from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, control_faults, tap

SMALL = {"viewport": {"width": 320, "height": 568}, "has_touch": True}


def test_a_table_is_opened_found_live_joined_and_watched(site, new_page):
    host, second, spectator = (new_page(**SMALL) for _ in range(3))
    for page in (host, second, spectator):
        page.goto(f"{site.url}/lobby/")
    host.get_by_test_id("open-table").click()
    host.evaluate("""() => {
        for (const game of ["coiffeur", "differenzler"]) document.querySelector(`[value=${game}]`).click();
    }""")
    expect(host.locator("[data-game=differenzler]")).to_be_visible()
    host.locator("[name=game][value=schieber]").check()
    host.locator("[name=rated][value=on]").check()
    assert control_faults(host) == accessibility_findings(host) == []
    host.get_by_test_id("create").click()
    host.wait_for_url("**/r/*/")
    card = f"[data-code='{host.url.split('/')[-2]}']"

    expect(second.locator(card)).to_contain_text("3 free seats")
    assert control_faults(second) == accessibility_findings(second) == []
    tap(second, second.locator(card).get_by_test_id("sit-down"))
    expect(host.get_by_test_id("take-seat")).to_have_count(2)
    expect(second.locator("#room-people li")).to_have_count(1)  # The socket is open.
    second.locator("#seat-2").press("Enter")
    expect(second.get_by_test_id("table")).to_have_attribute("data-seat", "2")
    assert accessibility_findings(second) == []
    host.get_by_test_id("start").click()
    expect(second.get_by_test_id("hand").locator("[data-card]")).to_have_count(9)

    spectator.locator(card).get_by_test_id("watch").press("Enter")
    expect(spectator.locator("#watching")).to_have_text("You are only watching.")
    # A computer may have led a card by now.
    expect(spectator.locator("[data-card]:not(#trick *)")).to_have_count(0)
