"""What waits in a browser's outbox: it is shown, it gets past a failing entry, and it follows its slate."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, control_faults
from tests.support.slate_pages import (
    SMALL,
    eventually,
    open_slate,
    totals_are,
    touch,
    wait_for_the_worker,
    write,
)

NOTE_PERSIST = "navigator.storage.persist = async () => (sessionStorage.askedToPersist = true)"


@pytest.fixture
def phone(new_page):
    return partial(new_page, **SMALL)


def test_of_three_deals_written_offline_on_two_phones_only_the_unequal_one_is_asked_about(site, phone):
    first, second = phone(), phone()
    open_slate(first, site)
    second.goto(first.url)
    for page, obenabe in ((first, 75), (second, 57)):
        page.context.set_offline(True)
        for mode, points in (("D", 90), ("obenabe", obenabe), ("H", 80)):
            write(page, points, mode=mode)
        expect(page.get_by_test_id("slate-waiting")).to_contain_text("Not sent yet: 3")
    first.context.set_offline(False)
    expect(first.get_by_test_id("slate-waiting")).to_be_hidden()
    second.context.set_offline(False)
    conflict = second.get_by_test_id("slate-conflict")
    expect(conflict.locator("strong")).to_have_text(["Deal 2: Obenabe, 75 : 82", "Deal 2: Obenabe, 57 : 100"])
    assert control_faults(second) == accessibility_findings(second) == []
    touch(second, "write-instead")
    expect(second.locator("#waiting")).to_be_empty()
    totals_are([431, 511], first, second)


def test_an_entry_that_keeps_failing_is_shown_and_holds_up_no_other(site, phone):
    page, other = phone(failing_requests=True), phone()
    open_slate(page, site)
    first = page.url
    page.context.route(
        "**/slate/*/",
        lambda route: (
            route.fulfill(status=500)
            if "points-0=13&" in (route.request.post_data or "")
            else route.fallback()
        ),
    )
    write(page, 13, mode="D")
    touch(page, "weis-0-20")
    write(page, 100)
    other.goto(first)
    totals_are([120, 57], other)
    expect(page.get_by_test_id("slate-failed")).to_contain_text("Deal 1: Bells, 13 : 144")
    totals_are([146, 345], page)

    open_slate(page, site)
    write(page, 50)
    other.goto(page.url)
    totals_are([50, 107], other)
    expect(page.get_by_test_id("unsent")).to_contain_text("13 : 144")
    assert control_faults(page) == accessibility_findings(page) == []
    page.context.unroute_all(behavior="ignoreErrors")
    touch(page, "try-again")
    other.goto(first)
    totals_are([146, 345], other)


def test_unsent_entries_are_listed_on_every_page_and_the_browser_is_asked_to_keep_them(site, phone):
    page = phone()
    page.add_init_script(NOTE_PERSIST)
    open_slate(page, site)
    write(page, 1)
    totals_are([1, 156], page)
    assert not page.evaluate("sessionStorage.askedToPersist")
    page.context.route("**/slate/*/", lambda route: route.abort())
    write(page, 100)
    page.wait_for_function("() => sessionStorage.askedToPersist")
    page.goto(site.url)
    expect(page.get_by_test_id("unsent")).to_contain_text("Deal 2: Acorns, 100 : 57")
    page.context.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_test_id("unsent")).to_be_hidden()


def test_predictions_outlive_a_reload_and_reach_the_other_phone(site, phone):
    def predictions_are(values, *pages):
        for page in pages:
            for seat, value in enumerate(values):
                expect(page.get_by_test_id(f"prediction-{seat}")).to_have_value(value)

    page, other, said = phone(), phone(), ["40", "0", "57", "60"]
    open_slate(page, site, game="differenzler")
    other.goto(page.url)
    for seat, value in enumerate(said):
        page.get_by_test_id(f"prediction-{seat}").press_sequentially(value)
    page.reload()
    predictions_are(said, page, other)
    touch(page, "write")
    expect(page.get_by_test_id("slate-word")).to_contain_text("predictions are saved")
    for seat, points in ((1, "50"), (2, "60")):
        other.get_by_test_id(f"points-{seat}").fill(points)
    write(other, 7)
    totals_are([33, 50, 3, 20], page, other)
    predictions_are([""] * 4, page, other)
    touch(page, "undo")
    predictions_are(said, page, other)


def test_a_group_plays_on_when_one_phone_begins_the_next_match_offline_and_someone_is_removed(site, phone):
    sepp, vreni, hans = phone(), phone(service_workers="allow"), phone()
    sepp.goto(f"{site.url}/groups/")
    sepp.get_by_label("The group’s name").fill("Stammtisch")
    sepp.locator("[name=own_name]").fill("Sepp")
    sepp.keyboard.press("Enter")
    link = sepp.get_by_test_id("group-link").input_value()
    for page, name in ((vreni, "Vreni"), (hans, "Hans")):
        page.goto(link)
        page.locator("[name=own_name]").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_test_id("group-slate")).to_be_visible()
    sepp.goto(link + "slate/")
    sepp.get_by_test_id("group-start-slate").click()
    sepp.wait_for_url(f"{site.url}/slate/*/")
    vreni.goto(sepp.url)
    for deal in range(1, 5):
        write(sepp, 257, mode="obenabe")
        totals_are([771 * deal, 0], sepp, vreni)
    wait_for_the_worker(vreni)
    # Offline, the next match is begun from this copy.
    eventually(lambda: vreni.evaluate("async () => Boolean(await caches.match(location.pathname))"))

    vreni.context.set_offline(True)
    for page in (vreni, sepp):
        touch(page, "next-match")
        totals_are([0, 0], page)
        write(page, 100)
    write(vreni, 50)
    totals_are([150, 164], vreni)
    vreni.context.set_offline(False)
    totals_are([150, 164], sepp)
    expect(vreni).to_have_url(second := sepp.url)

    hans.goto(second)
    vreni.get_by_test_id("points-0").fill("7")
    [(person,)] = site.query("select max(id) from scorebook_person")
    sepp.goto(f"{link}people/{person}/")
    sepp.locator("#remove summary").click()
    sepp.get_by_test_id("group-remove").click()
    expect(sepp.get_by_text("no longer in the group")).to_be_visible()
    sepp.goto(second)
    expect(hans.locator("main")).to_contain_text("This slate has a new link")
    touch(vreni, "write")
    totals_are([157, 314], sepp, vreni)
    expect(vreni).to_have_url(sepp.url)
    assert sepp.url != second
