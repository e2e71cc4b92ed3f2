from collections import defaultdict
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, control_faults, layout_faults, tap
from tests.support.evenings import numbered_names
from tests.support.site import Site

SMALL_PHONE = {"width": 320, "height": 568}
LONGEST = "Gast mit dem allerlängsten Doppelnamen aus Obermumpf-Hinterd"


def create(page, site, names, **options):
    page.goto(f"{site.url}/e/new/")
    page.locator("[name=players]").fill("\n".join(names))
    for name, value in options.items():
        page.locator(f"[name={name}][value='{value}']").check()
    page.get_by_test_id("create").click()


def draw(page, number):
    page.get_by_test_id("draw").click()
    expect(page.locator("#passe-heading h2")).to_contain_text(f" {number} ")


def seated(table):
    return table.locator("[data-player]").evaluate_all("all => all.map(one => one.dataset.player)")


def save(table, points):
    table.locator("[name=points]").fill(str(points))
    table.get_by_test_id("save").click()


def standings(page):
    rows = page.get_by_test_id("standings").locator("[data-player]")
    return rows.evaluate_all("all => all.map(one => [one.dataset.player, Number(one.dataset.points)])")


def test_a_hall_evening_of_26_outlives_a_killed_server_and_adds_up(tmp_path, new_page):
    chance, played = Random(26), defaultdict(list)
    with Site(tmp_path) as site:
        organiser, wall, phone = new_page(viewport={"width": 1280, "height": 900}), new_page(), new_page()
        create(organiser, site, numbered_names(25))
        phone.goto(organiser.url)
        phone.locator("#new-name").fill("Gast Handy")
        phone.keyboard.press("Enter")
        expect(organiser.locator("#about")).to_contain_text("26 people")
        wall.goto(organiser.url + "projector/")

        for number in range(1, 5):
            draw(organiser, number)
            expect(wall.locator("h1")).to_contain_text(f"Passe {number}")
            tables = organiser.get_by_test_id("event-table").all()
            assert len(tables) == 6
            for table in tables:
                points = chance.randrange(700, 1200)
                for seat, name in enumerate(seated(table)):
                    played[name].append(1884 - points if seat % 2 else points)
                save(table, points)
            expect(organiser.locator(".event-table.saved")).to_have_count(6)
            if number == 2:
                site.kill()
                site.start()

        totals = {name: 4 * sum(own) / len(own) for name, own in played.items()}
        assert sorted(map(len, played.values())) == [3] * 8 + [4] * 18
        expect(phone.locator("#standings h2")).to_have_text("Final standings")
        shown = standings(phone)
        assert shown == standings(organiser)
        assert dict(shown) == pytest.approx(totals, abs=0.005)
        assert [points for _, points in shown] == pytest.approx(
            sorted(totals.values(), reverse=True), abs=0.005
        )
        expect(wall.locator(".slide li").first).to_contain_text(shown[0][0])


def test_typing_outlives_other_results_a_wrong_sum_and_a_lost_line(site, new_page):
    organiser, phone = new_page(has_touch=True), new_page()
    create(organiser, site, numbered_names(8), deals=4)
    place = tap(organiser, organiser.get_by_test_id("draw"))
    organiser.touchscreen.tap(*place)
    first, second = (organiser.get_by_test_id("event-table").nth(index) for index in (0, 1))
    expect(organiser.locator("#passe-heading h2")).to_have_text("Passe 1 of 4")
    first.locator("[name=points]").fill("400")
    first.locator("[name=other_points]").fill("200")
    typed_into = first.element_handle()

    cards = organiser.context.new_page()
    cards.goto(organiser.url + "cards/")
    phone.goto(cards.get_by_test_id("table-link").last.get_attribute("href"))
    phone.locator("[name=points]").fill("300")
    phone.locator("[name=other_points]").fill("328")
    phone.keyboard.press("Enter")
    expect(second.locator("[name=points]")).to_have_value("300")
    assert typed_into.evaluate("form => form.isConnected")

    organiser.keyboard.press("Enter")
    expect(first.get_by_role("alert")).to_contain_text("must make 628")
    first.locator("[name=other_points]").fill("228")
    organiser.context.set_offline(True)
    organiser.keyboard.press("Enter")
    expect(first.get_by_role("alert")).to_contain_text("Not saved")
    organiser.context.set_offline(False)
    organiser.keyboard.press("Enter")
    best = organiser.get_by_test_id("standings").locator("[data-player]").first
    expect(best).to_have_attribute("data-points", "400")
    save(first, 410)
    expect(best).to_have_attribute("data-points", "410")


def test_every_page_fits_a_small_phone_in_french_and_is_accessible(site, new_page):
    page = new_page(viewport=SMALL_PHONE, locale="fr-CH")
    create(page, site, [LONGEST, *numbered_names(8)])
    address = page.url
    draw(page, 1)
    save(page.get_by_test_id("event-table").first, 1000)
    expect(page.locator(".event-table.saved")).to_have_count(1)
    page.goto(address + "cards/")
    own_table = page.get_by_test_id("table-link").last.get_attribute("href")
    paths = ["", "people/", "options/", "cards/", "sheets/", "standings/", "projector/"]
    for url in [f"{site.url}/e/new/", own_table, *(address + path for path in paths)]:
        page.goto(url)
        assert (url, control_faults(page), accessibility_findings(page)) == (url, [], [])
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto(address + "projector/?show=seats")
    assert layout_faults(page) == []
