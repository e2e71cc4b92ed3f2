from fractions import Fraction
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.utils import timezone

from rooms.common.errors import Refused
from rooms.evenings.creating import regulation_of
from rooms.evenings.models import Adjustment
from rooms.evenings.models import Evening as StoredEvening
from rooms.evenings.results import checked_totals
from rooms.evenings.standings import NoPoints, standings
from rooms.models import Match
from rooms.privacy.removal import erase
from rooms.scorebook.models import Line
from tests.support.evenings import Evening, errors, fields_of, numbered_names, page_of
from tests.support.people import Device

pytestmark = pytest.mark.django_db


def played(evening, *totals):
    evening.draw()
    for table, points in enumerate(totals, 1):
        evening.save(table, points)
    return evening


def adjust(evening, name, **fields):
    return evening.post(f"people/{evening.entrant(name).pk}/", adjust="yes", **fields)


def waiting(evening):
    return [row.text for row in evening.page().select("[data-testid=waiting-list] li")]


@pytest.mark.parametrize("deals", [1, 7, 24])
def test_a_passe_has_any_number_of_deals_in_a_hall_and_online(deals):
    assert max(played(Evening(deals=deals), 0).standings().values()) == 157 * deals
    Evening(deals=deals, venue="online").draw()
    assert {match.rules["tournament"] for match in Match.objects.all()} == {deals}


def test_a_match_bonus_is_taken_from_the_organiser_and_from_the_table():
    evening = Evening(match_bonus=50)
    evening.draw()
    assert "both teams" in errors(evening.save(1, 1050))
    assert "50 more for each Match" in errors(evening.save(1, 1040, other_points=884))
    evening.save(1, 1050, other_points=884)
    Device().post(evening.table_links()[1], {"points": 1000, "other_points": 984})
    assert sorted(set(evening.standings().values())) == [884, 984, 1000, 1050]
    assert "1050 : 884" in errors(evening.save(1, 1050, other_points=934, seen=""))
    assert not errors(evening.save(1, 1050, other_points=934, seen="1050 : 884"))


def test_exactly_the_totals_that_two_deals_can_bring_are_accepted():
    deal = [(points, 157 - points) for points in range(158)] + [(207, 0), (0, 207)]
    possible = {(a + c, b + d) for a, b in deal for c, d in deal}

    def accepted(totals):
        try:
            return checked_totals(StoredEvening(deals=2, match_bonus=50), *totals) == totals
        except Refused:
            return False

    tried = [(first, both - first) for both in (264, 313, 314, 364, 414, 464) for first in range(both + 1)]
    assert set(filter(accepted, tried)) == possible


def test_sitting_out_can_bring_a_fixed_credit():
    evening = played(Evening(9, sit_out_credit="1'000"), 900, 900)
    assert list(evening.standings().values()) == [1000, *[984] * 4, *[900] * 4]


def test_in_a_differenzler_each_plays_alone_and_the_lowest_total_wins():
    evening = Evening(game="differenzler", deals=4, passen=1, fixed_partners=True)
    evening.draw()
    first, second = evening.tables()
    assert "every player" in errors(evening.save(1, 12, other_points=30))
    evening.save(1, 12, other_points=30, third_points=-4, fourth_points=55)
    assert list(evening.standings())[:4] == [first[2], first[0], first[1], first[3]]
    totals = {"points": 1, "other_points": 2, "third_points": 3, "fourth_points": 90}
    Device().post(evening.table_links()[1], totals)
    adjust(evening, second[0], kind="penalty", points=10)
    assert list(evening.standings().values()) == [-4, 2, 3, 11, 12, 30, 55, 90]
    assert {line.person.name for line in Line.objects.filter(won=True)} == {first[2], second[0]}


def test_where_the_lowest_wins_staying_away_brings_the_worst_total_and_the_highest_is_dropped():
    outcomes = {
        1: [Fraction(10), Fraction(40), Fraction(5)],
        2: [Fraction(30), NoPoints.MISSED, NoPoints.MISSED],
        3: [NoPoints.SAT_OUT, Fraction(8), Fraction(20)],
    }
    rows = standings(outcomes, drop_worst=True, lowest_wins=True)
    assert [(row.entrant, row.total) for row in rows] == [(1, 15), (3, 22), (2, 50)]


def test_a_penalty_moves_the_rank_and_stands_with_its_note_on_the_page_and_in_the_files():
    evening = played(Evening(passen=1, date="2027-03-05", place="Rössli"), 1000, 990)
    name = evening.tables()[0][0]
    assert "whole number from" in errors(adjust(evening, name, kind="penalty", points="viel"))
    for _double_tap in range(2):
        adjust(evening, name, kind="penalty", points=20, reason="<b>Bock</b> gesagt")
    assert list(evening.standings().items())[3] == (name, 980)
    page = evening.page(device=Device())
    assert page.select_one("[data-testid=adjustments] li").text == f"{name}: -20 (<b>Bock</b> gesagt)"
    assert "5.3.2027, Rössli" in page.select_one("[data-testid=top-ten]").text
    assert f"4;{name};980;1000;-20" in Device().get(evening.path + "standings.csv").text
    with ZipFile(BytesIO(Device().get(evening.path + "standings.xlsx").content)) as book:
        assert b"<v>-20</v>" in book.read("xl/worksheets/sheet1.xml")
    adjust(evening, name, kind="penalty", points="")
    assert evening.standings()[name] == 1000


def test_a_bonus_counts_for_both_of_a_fixed_pair():
    evening = played(Evening(fixed_partners=True), 942, 942)
    adjust(evening, "Gast 007", kind="bonus", points=5)
    assert list(evening.standings().items())[:2] == [("Gast 007", 947), ("Gast 008", 947)]


@pytest.mark.django_db(transaction=True)
def test_the_export_has_a_penalty_and_erasure_takes_its_note():
    evening = Evening(7)
    phone, _ = evening.sign_up("Gast Weg", residence="Thun")
    adjust(played(evening, 942, 942), "Gast Weg", kind="penalty", points=7, reason="Zu spät")
    [own] = phone.export()["evenings"]
    assert (own["residence"], own["penalty_or_bonus"], own["penalty_or_bonus_note"]) == (
        "Thun",
        -7,
        "Zu spät",
    )
    erase(phone.player.pk)
    assert list(Adjustment.objects.values_list("points", "reason")) == [(-7, "")]


def test_the_sign_up_page_shows_the_invitation_and_no_ranking():
    evening = Evening(
        date="2027-03-05", time="19:30", place="Rössli", note="Fr. 20\r\nmit Znacht", entry_limit=12
    )
    page = evening.page(device=Device())
    about = page.select_one("#about").get_text(" ", strip=True)
    assert all(one in about for one in ("Friday 5.3.2027, 19:30", "Rössli", "Fr. 20 mit Znacht", "8 of 12"))
    assert page.select_one("[data-testid=standings]").text.split() == " ".join(numbered_names(8)).split()
    assert not page.select(".pass-on")


def test_options_that_are_sent_back_as_shown_or_left_out_stay():
    given = {"match_bonus": 100, "sit_out_credit": 0, "entry_limit": 20, "hold_back": True, "place": "Saal"}
    evening = Evening(date="2027-03-05", time="19:30", **given)
    for fields in (fields_of(evening.page("options/").select_one("form.options")), {"passen": 4}):
        assert not errors(evening.post("options/", **fields))
        stored = StoredEvening.objects.get()
        assert given.items() <= regulation_of(stored).items()
        assert f"{timezone.localtime(stored.starts_at):%F %R}" == "2027-03-05 19:30"


def test_an_online_evening_runs_itself_once_it_has_a_start_time():
    assert not Evening(venue="online", runs_itself=True).stored.runs_itself
    assert Evening(venue="online", date="2099-01-01", time="20:00").stored.runs_itself
    assert not Evening(date="2099-01-01", time="20:00").stored.runs_itself
    for fields, reason in [
        ({"date": "2099-01-01"}, "needs a time"),
        ({"time": "20:00"}, "date too"),
        ({"date": "2001-01-01", "time": "20:00"}, "is over"),
        ({"date": "0001-01-01"}, "check the year"),
    ]:
        page = page_of(Device().post("/e/new/", {"venue": "online"} | fields))
        assert reason in errors(page.select_one("details[open]"))


def test_entries_past_the_limit_wait_and_move_up_in_turn_until_the_first_draw():
    evening = Evening(9, entry_limit=8)
    (first, page), (second, _), _ = (evening.sign_up(name) for name in ("Zora", "Anna", "Beat"))
    assert "number 2 on the waiting list" in page.text
    assert waiting(evening) == ["Gast 009", "Zora", "Anna", "Beat"]
    evening.post(f"people/{evening.entrant('Gast 001').pk}/presence/", present="no")
    evening.post("options/", entry_limit=9)
    assert waiting(evening) == ["Anna", "Beat"]
    evening.post("me/", first, change="leave")
    evening.post("me/", first, change="return")
    assert waiting(evening) == ["Beat", "Zora"]
    erase(second.player.pk)
    evening.draw()
    evening.post(f"people/{evening.entrant('Gast 002').pk}/presence/", present="no")
    assert waiting(evening) == ["Zora"]
    assert "Zora" not in evening.standings()


def test_a_pair_waits_together():
    evening = Evening(fixed_partners=True, entry_limit=9)
    evening.sign_up("Anna", partner="Beat")
    assert waiting(evening) == ["Anna", "Beat"]


def test_held_back_standings_show_nowhere_and_are_revealed_from_the_bottom_up():
    evening, stranger = Evening(7, passen=1, hold_back=True), Device()
    phone, _ = evening.sign_up("Gast Handy")
    played(evening, 1111)
    assert "once all results" in errors(evening.post("reveal/", rank=1))
    evening.save(2, 1003)

    def totals_seen():
        visits = [(evening.organiser, "projector/")] + [
            (device, path)
            for device in (stranger, phone)
            for path in ("", "?passe=1", "projector/?show=standings", "standings/", "standings.csv")
        ]
        texts = [page_of(device.get(evening.path + path, follow=True)).text for device, path in visits]
        return [total for total in (773, 881, 1003, 1111) if any(str(total) in text for text in texts)]

    assert max(evening.standings().values()) == 1111
    assert stranger.get(evening.path + "standings.xlsx").status_code == 302
    assert stranger.post(evening.path + "reveal/", {"rank": 1}).status_code == 403
    for shown in range(4):
        assert totals_seen() == [773, 881, 1003][:shown]
        assert not evening.page(device=phone).select(".winners, .pass-on")
        evening.post("reveal/", rank=evening.page("projector/").select_one("#reveal-next")["value"])
    assert len(totals_seen()) == 4
    assert evening.page(device=phone).select(".winners")


def test_a_finished_evening_opens_on_the_ranking_with_each_passe():
    evening = played(played(Evening(passen=2), 1000, 990), 980, 970)
    for device in (evening.organiser, Device()):
        first = evening.page(device=device).select_one("#standings, .event-table")
        assert len(first.select("tbody tr:first-child .passe")) == 2
