"""An online evening of eight, of whom one drops out."""

import json
from collections import Counter
from fractions import Fraction

from playwright.sync_api import expect

from engine.records import referee
from tests.support.browser import open_from, play_quickly

NAMES = ["Änneli", "Bruno", "Cla", "Dora", "Edi", "Fritz", "Gret", "Heidi"]


def credited(site, page):
    """By a calculation of its own, from the stored log: each name's points in all Passen."""
    totals = Counter()
    for (passe,) in site.query(
        "SELECT id FROM events_passe WHERE evening_id = (SELECT max(id) FROM events_evening)"
    ):
        own, sides = {}, []
        for result, match, key in site.query(
            "SELECT result_id, m.id, m.key FROM events_eveningtable t JOIN rooms_match m ON m.id = t.match_id"
            " WHERE passe_id = ?",
            passe,
        ):
            link = f"{site.url}/m/{key[:8]}-{key[8:12]}-{key[12:16]}-{key[16:20]}-{key[20:]}/record/"
            record = page.request.get(link).json()
            sheet = referee(record).sheet
            sides.append([sum(line.gained[team] for line in sheet) for team in (0, 1)])
            by_people = []
            for step, by in site.query(
                'SELECT step, "by" FROM rooms_action WHERE match_id = ? ORDER BY seq', match
            ):
                if by == "dealer":
                    by_people.append(set())
                elif by == "person":
                    by_people[-1].add(json.loads(step))
            for seat, name in site.query(
                "SELECT seat, name FROM scorebook_line JOIN scorebook_person p ON p.id = person_id"
                " WHERE result_id = ?",
                result,
            ):
                played = [
                    len(cards & set(deal["hands"][seat]))
                    for cards, deal in zip(by_people, record["deals"], strict=True)
                ]
                points = sum(
                    line.gained[seat % 2] for line, cards in zip(sheet, played, strict=True) if cards > 4
                )
                own[name] = seat % 2, points
        for name, (team, points) in own.items():
            totals[name] += points - Fraction(sum(side[team] for side in sides), len(sides))
    return totals


def test_everyone_is_taken_to_their_table_and_a_dropout_holds_up_nobody(site, new_page):
    pages = [new_page() for _ in NAMES]
    organiser = pages[0]
    organiser.goto(site.url)
    open_from(organiser, "club", "new-event")
    organiser.locator("[name=players]").fill("\n".join(NAMES))
    organiser.locator("[name=venue][value=online]").check()
    organiser.locator("[name=passen]").select_option("2")
    organiser.locator("[name=deals]").select_option("4")
    organiser.locator("[name=same_deals][value=True]").check()
    organiser.get_by_test_id("create").click()
    link = organiser.url
    for page, name in zip(pages, NAMES, strict=True):
        page.goto(link)
        page.locator("#listed-name").select_option(label=name)
        page.get_by_test_id("take-name").click()
        expect(page.locator("#online-status")).to_contain_text("Keep this page open")

    for passe in (1, 2):
        organiser.get_by_test_id("draw").click()
        for page in pages:
            expect(page.get_by_test_id("hand").locator("[data-card]")).to_have_count(9, timeout=90_000)
        if passe == 1:
            pages.pop().close()
        play_quickly(*pages)
        organiser.get_by_test_id("to-the-evening").click()

    rows = organiser.get_by_test_id("standings").locator("[data-player]")
    expect(rows).to_have_count(8)
    shown = rows.evaluate_all("rows => rows.map((row) => [row.dataset.player, +row.dataset.points])")
    assert dict(shown) == credited(site, organiser)
    assert [points for _, points in shown] == sorted((points for _, points in shown), reverse=True)
    assert shown[-1][0] == "Heidi"
