from datetime import timedelta
from itertools import chain
from random import Random

import pytest
from django.utils import timezone

from rooms.evenings.draw import draw_pairs, draw_singles
from rooms.evenings.fixed_tables import keep_at_tables
from rooms.scorebook.models import Line, Result
from tests.support.evenings import Evening, errors, numbered_names, page_of
from tests.support.people import Device

pytestmark = pytest.mark.django_db


def drawn(*names, **options):
    evening = Evening(*names, **options)
    evening.draw()
    return evening


def change(evening, what, **fields):
    return errors(evening.post(f"seats/{evening.stored.drawn.first().pk}/", change=what, **fields))


def swap(evening, one, other):
    return change(evening, "swap", one=evening.entrant(one).pk, other=evening.entrant(other).pk)


def seat_of(evening, name):
    line = Line.objects.filter(person__name=name).earliest("pk")
    return f"{line.pk}-{line.person_id}"


def sign_off(evening, name, when="no"):
    return evening.post(f"people/{evening.entrant(name).pk}/presence/", present=when)


def test_two_people_swap_until_a_table_has_its_result():
    evening = drawn(9)
    (a, b, c, d), (e, f, g, h) = evening.tables()
    [sitter] = set(numbered_names(9)) - {a, b, c, d, e, f, g, h}
    assert swap(evening, a, b) == swap(evening, c, e) == swap(evening, sitter, h) == ""
    assert evening.tables() == [[b, a, e, d], [c, f, g, sitter]]
    assert [one.name for one in evening.stored.drawn.get().sitting_out.all()] == [h]
    assert "Choose two people" in swap(evening, a, a)
    evening.save(1, 1000)
    assert "have changed" in swap(evening, a, c)


def test_a_substitute_gets_the_points_and_the_leaver_none():
    evening = drawn()
    (leaver, *others), (seated, *_) = evening.tables()
    seat = seat_of(evening, leaver)
    assert "has a seat" in change(evening, "substitute", seat=seat, substitute=seated.upper())
    assert change(evening, "substitute", seat=seat, substitute=" Ersatz ") == ""
    assert "have changed" in change(evening, "substitute", seat=seat, substitute="Noch einer")
    assert evening.tables()[0] == ["Ersatz", *others]
    evening.save(1, 1000)
    assert (evening.standings()["Ersatz"], leaver in evening.standings()) == (1000, False)


def test_whoever_leaves_after_the_draw_gets_points_only_if_they_play_the_passe_out():
    evening = drawn()
    (gone, stays, partner, _), _ = evening.tables()
    assert "Empty seat" in sign_off(evening, gone).select_one("[name=seat] [selected]").text
    sign_off(evening, stays, "later")
    assert f"still playing this Passe: {stays}" in evening.page().text
    evening.save(1, 1000)
    standings = evening.standings()
    assert (gone in standings, standings[stays], standings[partner]) == (False, 884, 1000)
    assert evening.tables()[0][0] == "Stand-in"
    assert evening.page().select_one("[name=points]")["value"] == "1000"


def test_latecomers_get_a_table_and_a_table_can_be_closed():
    evening = drawn(passen=1)
    evening.save(1, 1000)
    late = {f"name_{seat}": name for seat, name in enumerate("ABCD")}
    assert "has a seat" in change(evening, "add", **late | {"name_3": "a"})
    assert evening.stored.roster.people.count() == 8
    change(evening, "add", **late)
    assert evening.tables()[2] == list("ABCD")
    evening.save(3, 900)
    change(evening, "close", table=2)
    passe = evening.stored.drawn.get()
    assert (passe.sitting_out.count(), bool(passe.finished_at), evening.standings()["B"]) == (4, True, 984)


def test_someone_stays_at_one_table_all_evening():
    evening = Evening(16)
    evening.post(f"people/{evening.entrant('Gast 005').pk}/", name="Gast 005", fixed_table=3)
    evening.post("draw/", number=1, ahead="")
    assert all("Gast 005" in evening.tables(f"?passe={number}")[2] for number in range(1, 5))


@pytest.mark.parametrize("pairs", [False, True])
def test_keeping_people_at_their_tables_loses_nobody_and_parts_no_pair(pairs):
    for seed in range(60):
        chance, people = Random(seed), list(range(1, 17))
        field = list(zip(people[::2], people[1::2], strict=True)) if pairs else people
        lineup = (draw_pairs if pairs else draw_singles)(field, [], to_come=1, computers=False, chance=chance)
        fixed = dict(zip(chance.sample(people[::2], 5), chance.sample([1, 1, 2, 2, 3, 9], 5), strict=True))
        tables = keep_at_tables(lineup, fixed, [], part_teams=not pairs).tables
        assert sorted(chain(*tables)) == people
        assert all(person in tables[min(number, 4) - 1] for person, number in fixed.items())
        assert not pairs or {tuple(sorted(seats[at::2])) for seats in tables for at in (0, 1)} == set(field)


def let_minutes_pass():
    Result.objects.exclude(finished_at=None).update(finished_at=timezone.now() - timedelta(minutes=5))


def test_a_partners_sheet_does_not_enter_the_same_totals_for_the_next_passe():
    evening, phone, totals = Evening(passen=3), Device(), {"points": 1000, "other_points": 884}
    sheets = evening.post("draw/", number=1, ahead="").select(".player-sheet")
    links = {sheet.h2.text: sheet.select_one("[data-testid=player-link]")["href"] for sheet in sheets}
    first, _, partner, _ = evening.tables()[0]
    phone.post(page_of(phone.get(links[first])).select_one("[data-testid=enter-result]")["href"], totals)
    sheet = page_of(phone.get(links[partner]))
    assert [one.text for one in sheet.select("[data-testid=table-result] .team > b")] == ["1000", "884"]
    assert not sheet.select("[data-testid=enter-result]")
    table = sheet.select_one("[data-testid=table-slate]").parent["action"].removesuffix("slate/")
    assert not page_of(phone.get(table)).select("[data-testid=save]")
    evening.save(2, 900, passe=1)
    assert "too early" in errors(page_of(phone.post(table, totals)))
    evening.save(1, "", passe=1, clear="")
    let_minutes_pass()
    assert "too early" in errors(page_of(phone.post(table, totals)))
    evening.save(1, 1000, passe=1)
    let_minutes_pass()
    assert phone.post(table, totals).status_code == 302


def test_passen_drawn_ahead_are_played_by_the_qr_codes_on_the_players_sheets():
    evening, phone = Evening(passen=3, deals=4), Device()
    sheets = evening.post("draw/", number=1, ahead="").select(".player-sheet")
    assert [len(sheet.select("tbody tr")) for sheet in sheets] == [3] * 8
    links = {sheet.h2.text: sheet.select_one("[data-testid=player-link]")["href"] for sheet in sheets}
    expected = dict.fromkeys(links, 0)
    for number in (1, 2, 3):
        let_minutes_pass()
        assert f"Passe {number} of 3" in evening.page().text
        for seats in evening.tables():
            table = page_of(phone.get(links[seats[1]])).select_one("[data-testid=enter-result]")["href"]
            assert (
                phone.post(table, {"points": 300 + number, "other_points": 328 - number}).status_code == 302
            )
            for seat, name in enumerate(seats):
                expected[name] += 328 - number if seat % 2 else 300 + number
    assert evening.standings() == expected
    assert not page_of(phone.get(links["Gast 001"])).select("[data-testid=enter-result]")


def test_passen_drawn_ahead_follow_a_substitute_and_latecomers():
    evening = Evening(passen=3)
    evening.post("draw/", number=1, ahead="")
    before = evening.tables("?passe=3")
    change(evening, "substitute", seat=seat_of(evening, "Gast 001"), substitute="Ersatz")
    evening.post("people/", players="A\nB\nC\nD\nE")
    *old, new = evening.tables("?passe=3")
    assert old == [["Ersatz" if name == "Gast 001" else name for name in table] for table in before]
    assert sorted(new) == list("ABCD")
    assert new[2] != evening.tables("?passe=2")[2][2]
    assert len(evening.tables()) == 2
    sign_off(evening, "A")
    assert "E" in evening.tables("?passe=3")[2]
    for name in ("Gast 002", "Gast 003", "Gast 004", "B"):
        sign_off(evening, name)
    assert sorted(chain(*evening.tables("?passe=3"))) == [*"CDE", "Ersatz", *numbered_names(8)[4:]]


def test_a_second_scorer_enters_and_corrects_results_and_nothing_else():
    evening, scorer = drawn(), Device()
    link = evening.page("options/").select_one("#scorer-link")["value"]
    action = page_of(scorer.get(link)).select_one("[data-testid=event-table]")["action"]
    for points in (1000, 1100):
        scorer.post(action, {"points": points})
    assert evening.standings()[evening.tables()[0][0]] == 1100
    assert scorer.post(evening.path + "draw/", {"number": 2}).status_code == 403
    assert scorer.get(link.replace("scorer", "organiser")).status_code == 404
    evening.post("renew-link/", scorer="")
    assert scorer.post(action, {"points": 5}).status_code == 404
