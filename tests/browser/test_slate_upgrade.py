"""What 0.4.0 stored of slates opens whole: its database, and the outbox of a browser that was offline."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.support.site import SeededSite
from tests.support.slate_pages import totals_are

RELEASED = Path(__file__).parents[1] / "jasssite/released"
TOTALS = {
    # A group's match, won.
    "mc2ubp3tfvczpdkqs6cawfvydd": [1071, 171],
    # Its next match, which the browser had begun too, with one deal.
    "bgxv3abq4hdk68arpnzqwjmqt5": [80, 77],
    # Two deals stored. The browser had the same two and a third, behind a question.
    "it83ywjt32jhp2rrw99uypr864": [431, 511],
    # One deal stored. The browser had a Weis for it, the same deal, a Match, and a deal that it undid.
    "3b3b9uhr2y6ggdybwitybg6xpy": [714, 57],
}
RESTORE = (
    "(kept) => Object.entries(kept).forEach(([key, one]) => localStorage.setItem(key, JSON.stringify(one)))"
)


def test_slates_and_unsent_entries_of_the_fourth_release_arrive(tmp_path, new_page):
    with closing(sqlite3.connect(tmp_path / "jass.sqlite3")) as database, database:
        database.executescript((RELEASED / "0.4.0.sql").read_text(encoding="utf-8"))
        for table in ("slates_slate", "groups_group"):  # Or they would expire one day.
            database.execute(f"update {table} set used_at = datetime()")
        slates_before = database.execute("select count(*) from slates_slate").fetchall()
        [(own_key,)] = database.execute("select own_key from groups_person where name = 'Sepp'")
    with SeededSite(tmp_path) as site:
        page = new_page()
        page.goto(site.url)
        page.evaluate(RESTORE, json.loads((RELEASED / "0.4.0-browser.json").read_text(encoding="utf-8")))
        page.reload()
        page.wait_for_function(
            "() => !Object.keys(localStorage).some((key) => key.startsWith('jass-unsent:'))"
        )
        for key, totals in reversed(TOTALS.items()):
            page.goto(f"{site.url}/slate/{key}/")
            totals_are(totals, page)
        expect(page.locator(".zeds .side-name")).to_have_text(["Sepp & Änneli", "Vreni"])
        expect(page.get_by_test_id("slate-back")).to_have_text("Donnschtigsjass")
        assert site.query("select count(*) from slates_slate") == slates_before

        page.goto(f"{site.url}/g/me/{own_key}/")
        page.locator("main form button").click()
        page.goto(page.get_by_test_id("group-link").input_value() + "?season=all")
        expect(page.locator("[data-testid=group-players] [data-player=Sepp]")).to_have_attribute(
            "data-wins", "1"
        )
