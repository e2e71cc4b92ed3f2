from datetime import date, timedelta

from playwright.sync_api import expect

from engine.records import referee
from tests.support.browser import accessibility_findings, control_faults, play_quickly, tap

SMALL = {"width": 320, "height": 568}


def tally(page, of):
    rows = page.locator(f"[data-testid=group-{of}] [data-player]").evaluate_all(
        "all => all.map(r => ({...r.dataset}))"
    )
    return {row["player"]: [int(row[one]) for one in ("played", "wins", "strokes")] for row in rows}


def win_on_the_slate(page, team):
    """Three times 140 in Obenabe: 1260 to 153, so the Berg, the win and Schneider, for five strokes."""
    for deal in (1, 2, 3):
        page.locator("[name=mode][value=obenabe]").check()
        page.get_by_test_id(f"points-{team}").fill("140")
        page.get_by_test_id("write").click()
        expect(page.get_by_test_id(f"total-{team}")).to_have_text(str(420 * deal))


def test_a_group_plays_online_and_on_two_slates_for_one_tally(site, new_page):
    sepp, vreni = new_page(), new_page(viewport=SMALL, locale="de", has_touch=True)
    sepp.goto(site.url + "/groups/")
    sepp.get_by_label("The group’s name").fill("Donnschtigsjass")
    for keys in ("Tab", *"Sepp", "Enter"):
        sepp.keyboard.press(keys)
    link = sepp.get_by_test_id("group-link").input_value()
    sepp.get_by_text("Our rules").click()
    sepp.get_by_role("radio", name="1000").check()
    sepp.get_by_role("button", name="Save").click()
    sepp.goto(link + "people/")
    sepp.get_by_label("Name").fill("Änneli")
    sepp.keyboard.press("Enter")
    expect(sepp.locator("[data-player=Änneli]")).to_be_visible()
    sepp.goto(link + "date/")
    sepp.get_by_label("Day", exact=True).fill(str(date.today() + timedelta(days=3)))
    sepp.get_by_role("button", name="Save").click()

    vreni.goto(link)
    vreni.get_by_label("Dein Name").fill("Vreni")
    vreni.keyboard.press("Enter")
    vreni.get_by_test_id("group-comes").scroll_into_view_if_needed()
    tap(vreni, vreni.get_by_test_id("group-comes"))
    expect(sepp.get_by_test_id("group-coming")).to_contain_text("Vreni")
    sepp.get_by_test_id("group-table").click()
    expect(vreni.get_by_test_id("group-at-table")).to_contain_text("Sepp")
    vreni.get_by_test_id("group-table").click()
    expect(sepp.locator("[data-place='1']")).to_contain_text("Vreni")
    sepp.get_by_test_id("start").click()
    play_quickly(sepp, vreni)
    record = sepp.request.get(site.url + sepp.get_by_test_id("download-record").get_attribute("href"))
    online = referee(record.json()).verdict()

    vreni.get_by_test_id("to-tally").click()
    sepp.goto(link)
    sepp.get_by_test_id("group-slate").click()
    for number, name in enumerate(["Sepp", "Vreni", "Änneli", "A guest"], 1):
        sepp.get_by_label(f"Player {number}").select_option(label=name)
    sepp.get_by_test_id("group-start-slate").click()
    win_on_the_slate(sepp, 0)
    sepp.get_by_test_id("next-match").click()
    expect(sepp.get_by_test_id("total-0")).to_have_text("0")
    win_on_the_slate(sepp, 1)

    expect(vreni.locator("[data-player=Vreni]")).to_have_attribute("data-played", "3")
    assert tally(vreni, "players") == {
        "Sepp": [3, 1 + (online["winner"] == 0), 5 + online["striche"][0]],
        "Vreni": [3, 1 + (online["winner"] == 1), 5 + online["striche"][1]],
        "Änneli": [2, 1, 5],
    }
    assert tally(vreni, "pairs") == {"Sepp & Änneli": [2, 1, 5]}
    assert control_faults(vreni) == accessibility_findings(vreni) == []

    sepp.goto(link + "people/")
    sepp.locator("[data-player=Vreni]").click()
    sepp.locator("#remove summary").press("Enter")
    sepp.get_by_test_id("group-remove").press("Enter")
    expect(vreni.get_by_text("Du wurdest aus dieser Gruppe entfernt.")).to_be_visible()
