from collections import defaultdict
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, control_faults, layout_faults, tap
from tests.support.evenings import numbered_names
from tests.support.site import SeededSite

SMALL_PHONE = {"width": 320, "height": 568}
LONGEST = "Gast mit dem allerlängsten Doppelnamen aus Obermumpf-Hinterd"
NOTE_WHAT_IS_DRAWN = """() => {
  const pen = CanvasRenderingContext2D.prototype, write = pen.fillText;
  window.drawn = [];
  pen.fillText = function (...words) { drawn.push(words[0]); write.apply(this, words); };
}"""


def create(page, site, names, regulation=(), **options):
    page.goto(f"{site.url}/e/new/")
    page.locator("[name=players]").fill("\n".join(names))
    for name, value in options.items():
        page.locator(f"[name={name}]").select_option(str(value))
    if regulation:
        page.locator("#regulation summary").click()
    for name, value in dict(regulation).items():
        page.locator(f"[name={name}][value='{value}']").check()
    page.get_by_test_id("create").click()


def table_link(organiser):
    cards = organiser.context.new_page()
    cards.goto(organiser.url + "cards/")
    link = cards.get_by_test_id("table-link").first.get_attribute("href")
    cards.close()
    return link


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
    with SeededSite(tmp_path) as site:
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
        for page in (phone, organiser):  # The standings come by socket, after a table's own answer.
            expect(page.locator("#standings h2")).to_have_text("Final standings")
        shown = standings(phone)
        assert shown == standings(organiser)
        assert dict(shown) == pytest.approx(totals, abs=0.005)
        assert [points for _, points in shown] == pytest.approx(
            sorted(totals.values(), reverse=True), abs=0.005
        )
        expect(wall.locator(".slide li").first).to_contain_text(shown[0][0])

        phone.evaluate(NOTE_WHAT_IS_DRAWN)
        with phone.expect_download() as saved:
            phone.get_by_test_id("standings-picture").click()
        assert saved.value.path().read_bytes().startswith(b"\x89PNG")
        drawn = phone.evaluate("drawn")
        assert [text for text in drawn if text in played] == [name for name, _ in shown[:10]]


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
    create(page, site, [f"{name}\tLa Chaux-de-Fonds" for name in [LONGEST, *numbered_names(8)]])
    assert (control_faults(page), accessibility_findings(page)) == ([], [])
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("draw")).to_be_visible()
    address = page.url
    draw(page, 1)
    save(page.get_by_test_id("event-table").first, 1000)
    expect(page.locator(".event-table.saved")).to_have_count(1)
    seats = site.url + page.get_by_test_id("change-seats").get_attribute("href")
    page.goto(address + "cards/")
    own_table = page.get_by_test_id("table-link").last.get_attribute("href")
    paths = ["", "people/", "options/", "cards/", "sheets/", "players/", "standings/", "projector/"]
    for url in [
        f"{site.url}/e/new/",
        f"{site.url}/account/delete/",
        own_table,
        seats,
        *(address + path for path in paths),
    ]:
        page.goto(url)
        assert (url, control_faults(page), accessibility_findings(page)) == (url, [], [])
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto(address + "projector/?show=seats")
    assert layout_faults(page) == []


def test_an_unsaved_total_is_not_called_saved_and_overwrites_nothing_unasked(site, new_page):
    organiser, phone, questions = new_page(), new_page(), []
    create(organiser, site, numbered_names(8))
    draw(organiser, 1)
    table = organiser.get_by_test_id("event-table").first
    points, other = table.locator("[name=points]"), table.locator("[name=other_points]")
    first_player = organiser.get_by_test_id("standings").locator(f"[data-player='{seated(table)[0]}']")
    points.fill("884")
    phone.goto(table_link(organiser))
    phone.locator("[name=points]").fill("1000")
    phone.locator("[name=other_points]").fill("884")
    phone.keyboard.press("Enter")
    expect(first_player).to_have_attribute("data-points", "1000")
    expect(points).to_have_value("884")
    expect(table.locator("h3")).to_have_text("Table 1 Not saved yet", use_inner_text=True)
    expect(table.get_by_role("status")).to_contain_text("1000 : 884")

    organiser.once("dialog", lambda dialog: questions.append(dialog.message) or dialog.dismiss())
    table.get_by_test_id("save").click()
    expect(points).to_have_value("1000")
    assert "1000 : 884" in questions[0]
    expect(table.locator("h3")).to_have_text("Table 1 ✓ Saved", use_inner_text=True)

    other.fill("900")
    table.get_by_test_id("save").click()
    expect(first_player).to_have_attribute("data-points", "984")
    expect(points).to_have_value("984")

    points.fill("950")
    second_tab = organiser.context.new_page()
    second_tab.goto(organiser.url)
    save(second_tab.get_by_test_id("event-table").first, 970)
    expect(table.get_by_role("status")).to_contain_text("970 : 914")
    organiser.once("dialog", lambda dialog: dialog.accept())
    table.get_by_test_id("save").click()
    expect(first_player).to_have_attribute("data-points", "950")


def test_a_differenzler_is_entered_corrected_and_revealed_by_clicker(site, new_page):
    page = new_page()
    create(page, site, numbered_names(8), {"game": "differenzler", "hold_back": True}, passen=1)
    draw(page, 1)
    for number, table in enumerate(page.get_by_test_id("event-table").all()):
        for seat, field in enumerate(table.locator(".field").all()):
            field.fill(str(10 * number + seat))
        table.get_by_test_id("save").click()
        expect(table.locator("[data-saved]")).to_be_visible()
    field.fill("99")
    expect(table.locator("[data-unsaved]")).to_be_visible()
    table.get_by_test_id("save").click()
    expect(page.locator("[data-testid=standings] [data-player]").last).to_have_attribute("data-points", "99")
    page.goto(page.url + "projector/")
    for shown in (["99"], ["12", "99"]):
        page.keyboard.press("PageDown")
        expect(page.locator(".slide b")).to_have_text(shown)


def test_a_pasted_table_is_shown_as_read_and_follows_the_organisers_corrections(site, new_page):
    page = new_page()
    create(page, site, ["Anna Muster\tbezahlt\tBern", "Beat Probst\toffen\tThun", "Cla Roth\toffen\tScuol"])
    page.locator("[name=line]").last.uncheck()
    page.locator("[name=column-1]").select_option("ignored")
    page.locator("[name=column-2]").select_option("residence")
    expect(page.locator("#read-lines b").first).to_have_text("Anna Muster Bern")
    page.get_by_test_id("confirm").click()
    names = page.get_by_test_id("standings").locator("tbody th")
    expect(names).to_have_text(["Anna Muster Bern", "Beat Probst Thun"])


# As WebKit's WakeLock.cpp decides: only with a user's gesture, or after one was granted in this document.
SAFARIS_WAKE_LOCK = """
    window.granted = 0;
    let tapped = false;
    addEventListener("click", () => (tapped = true), { capture: true });
    navigator.wakeLock.request = async () => {
        if (!tapped) throw new DOMException("Permission was denied", "NotAllowedError");
        granted += 1;
        return { released: false };
    };
"""


def test_the_projector_asks_for_a_tap_where_the_wake_lock_needs_one(site, new_page):
    wall = new_page()
    wall.add_init_script(SAFARIS_WAKE_LOCK)
    create(wall, site, [])
    wall.goto(wall.url + "projector/")
    button = wall.get_by_role("button", name="Keep the screen on")
    button.click()
    expect(button).to_be_hidden()
    wall.locator("h1").click()
    assert wall.evaluate("granted") == 1
