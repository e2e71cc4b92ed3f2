import csv
from collections import defaultdict
from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from rooms.championships.models import Appearance, Championship
from rooms.evenings.changes import changing_evening
from rooms.evenings.models import Evening as StoredEvening
from rooms.privacy.cleanup import clean_up
from rooms.privacy.removal import erase
from rooms.scorebook.models import Link, Person, Roster
from tests.support.championships import FollowingEvening, championship_of, finish, following
from tests.support.evenings import Evening, errors, numbered_names, page_of
from tests.support.groups import GroupDevice, group_of, person, the_group
from tests.support.people import Device, registered

NAMES = ["Hans Müller", *numbered_names(7)]


@pytest.fixture
def first(db):
    return finish(Evening(NAMES, passen=1))


@pytest.fixture
def commits(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def with_hans_as(name):
    return "\n".join([name, *NAMES[1:]])


def change(evening, **fields):
    with changing_evening(evening.stored.pk):
        StoredEvening.objects.filter(pk=evening.stored.pk).update(**fields)


def test_a_season_with_a_dropout_a_substitute_and_a_correction_agrees_with_a_separate_calculation(db):
    chance, names, evenings, seatings = Random(1), numbered_names(24), [], []
    points = defaultdict(dict)

    def enter(number, table):
        score = chance.randrange(600, 1300)
        evening = evenings[number]
        path = f"{evening.path}result/{evening.stored.drawn.get().pk}/{table + 1}/"
        evening.organiser.post(path, {"points": score})
        for seat, name in enumerate(seatings[number][table]):
            points[name.title()][number] = 1884 - score if seat % 2 else score

    for number in range(6):
        changes = {2: [name.upper() for name in names], 3: [*names[1:], "Ersatz"]}.get(number)
        players = {"players": "\n".join(changes)} if changes else {}
        evenings.append(following(evenings[-1], **players) if evenings else Evening(names, passen=1))
        evenings[-1].draw()
        seatings.append(evenings[-1].tables())
        for table in range(6):
            enter(number, table)
    season = championship_of(evenings[-1])
    assert season.totals() == {name: sum(own.values()) for name, own in points.items()}
    enter(1, 2)
    season.post("counting/", counting=4)
    best_four = {name: sum(sorted(own.values())[-4:]) for name, own in points.items()}
    assert season.totals() == best_four
    assert (len(points["Gast 001"]), len(points["Ersatz"]), len(season.page().select("td s"))) == (3, 3, 50)
    file = season.device.get(season.path + "standings.csv").content.decode("utf-8-sig")
    _headings, *rows = csv.reader(file.splitlines(), delimiter=";")
    assert [float(row[2]) for row in rows] == sorted(best_four.values(), reverse=True)


def test_next_evening_shows_with_the_last_result_and_a_double_tap_makes_one(db):
    first = Evening(NAMES, passen=1, deals=8, fixed_partners=True)
    assert not first.page().select("[data-testid=next-evening]")
    assert finish(first).page().select("[data-testid=next-evening]")
    assert not first.page(device=Device()).select("[data-testid=next-evening]")
    second = following(first)
    assert second.sent["players"].splitlines() == NAMES
    assert (second.stored.deals, second.entrant(NAMES[0]).pair) == (8, second.entrant(NAMES[1]).pair)
    assert first.organiser.post(first.path + "next/", second.sent).url == second.path
    assert StoredEvening.objects.count() == 2
    assert championship_of(following(second, afresh="on")).path != championship_of(first).path


def test_an_evening_counts_only_when_finished_and_read_out(first):
    second = following(first)
    season, before = championship_of(second), first.standings()
    change(second, hold_back=True)
    assert season.totals() == before
    finish(second)
    assert season.totals() == before
    change(second, revealed_from=1)
    assert season.totals() == {name: before[name] + points for name, points in second.standings().items()}


def test_missing_an_evening_is_no_advantage_by_ranks_or_where_the_lowest_wins(first):
    second = finish(following(first, players=with_hans_as("Ueli")))
    season = championship_of(second)
    hans = Appearance.objects.get(entrant__name=NAMES[0])
    season.post("counting/", by_rank=True)
    assert season.totals()[NAMES[0]] == hans.rank + 9
    season.post("counting/", by_rank=False)
    StoredEvening.objects.update(game="differenzler")
    totals = season.totals()
    assert totals[NAMES[0]] == hans.hundredths / 100 + 1002
    assert list(totals.values()) == sorted(totals.values())
    StoredEvening.objects.filter(pk=first.stored.pk).update(game="schieber")
    assert season.totals()[NAMES[0]] == hans.rank + 9


def test_a_near_miss_is_asked_about_once_and_can_be_split_again(first):
    second = following(first, players=with_hans_as("Müller Hans"))
    assert second.page().select("[data-testid=near-miss]")
    season = championship_of(finish(second))
    apart = season.totals()
    assert season.questions() == [["Hans Müller", "Müller Hans"]]
    season.answer("same-person")
    assert season.totals()["Hans Müller"] == apart["Hans Müller"] + apart["Müller Hans"]
    following(second)
    assert season.questions() == []
    later = Appearance.objects.filter(entrant__name="Müller Hans").values_list("pk", flat=True)
    season.post(season.person_path("Hans Müller"), change="split", evening=list(later))
    assert (season.totals(), season.questions()) == (apart, [])
    other = season.person_path("Gast 001").split("/")[1]
    assert "same evening" in errors(
        season.post(season.person_path("Hans Müller"), change="merge", other=other)
    )


def test_a_name_that_is_changed_at_an_old_evening_carries_through(first):
    season = championship_of(finish(following(first, players=with_hans_as("Ueli"))))
    apart = season.totals()
    first.post(f"people/{first.entrant(NAMES[0]).pk}/", name="UELI")
    assert season.totals()["Ueli"] == apart["Ueli"] + apart[NAMES[0]]
    assert not Person.objects.filter(name=NAMES[0])


def test_only_the_newest_evenings_organiser_runs_it_and_can_take_over_the_others(first):
    second, heir = following(first), Device()
    season = championship_of(second)
    assert not season.page(device=heir).select("[data-testid=save]")
    heir.post(f"/e/organiser/{second.stored.key_for(Link.Role.ORGANISE)}/")
    assert season.device.post(season.path + "counting/", {"counting": 1}).status_code == 403
    assert championship_of(following(first)).path != season.path
    heir.post(season.page("manage/", heir).select_one("[formaction$='take-over/']")["formaction"])
    registered()
    heir.log_in()
    assert season.page(device=heir).select("[data-testid=save]")
    assert first.page(device=heir).select("[data-testid=next-evening]")
    assert page_of(heir.get("/club/")).select_one("[data-testid=my-championship]")["href"] == season.path


def test_phones_keep_their_names_and_erasure_takes_only_ones_own(transactional_db):
    first = Evening(NAMES[:7], passen=1)
    (own, _), (claimed, _) = first.sign_up("Heidi"), first.sign_up(NAMES[0], listed="yes")
    second = finish(following(finish(first)))
    assert (second.holder("Heidi"), second.holder(NAMES[0])) == (own.player, claimed.player)
    season = championship_of(second)
    before = season.totals()
    assert sum(row["points"] for row in own.export()["championship_results"]) == before["Heidi"]
    for device in (own, claimed):
        erase(device.player.pk)
    assert not Person.objects.filter(name="Heidi")
    assert not Appearance.objects.filter(name_key="heidi")
    before["Name deleted"] = before.pop("Heidi")
    assert season.totals() == before
    season.post(season.person_path(NAMES[0]) + "erase/")
    assert not Person.objects.filter(name=NAMES[0])


def test_a_deleted_evening_takes_its_column_and_its_people_along(first, commits):
    second = finish(following(first, players=with_hans_as("Ueli")))
    season = championship_of(second)
    with commits():
        second.post("delete/")
    assert season.totals() == first.standings()
    assert not Person.objects.filter(name="Ueli")
    with commits():
        first.post("delete/")
    assert not Roster.objects.exists()


def test_old_evenings_expire_only_with_the_newest(first, commits):
    second, long_ago = following(first), timezone.now() - timedelta(days=401)
    StoredEvening.objects.filter(pk=first.stored.pk).update(used_at=long_ago)
    clean_up()
    assert championship_of(second).totals() == first.standings()
    StoredEvening.objects.update(used_at=long_ago)
    clean_up()
    assert not Roster.objects.exists()


def test_the_queries_do_not_grow_with_evenings_or_people_even_after_a_correction(first, commits):
    def queries():
        with commits():
            first.save(1, 900 + StoredEvening.objects.count())
        with CaptureQueriesContext(connection) as made:
            season.page()
        return len(made)

    season = championship_of(newest := finish(following(first)))
    few = queries()
    for size in (12, 16):
        with commits():
            newest = finish(following(newest, players="\n".join(numbered_names(size))))
    assert queries() == few


@pytest.fixture
def club(db):
    sepp, vreni = group_of("Sepp", "Vreni")
    sepp.press("people/paste/", players="\n".join(NAMES))
    return sepp, vreni


def evening_of(device, **changes):
    return FollowingEvening(device, device.link + "evening/", passen=1, **changes)


def test_a_group_begins_an_evening_with_those_who_come(club):
    sepp, vreni = club
    day = f"{timezone.localdate() + timedelta(days=3)}"
    sepp.press("date/", day=day, hour="19:30", every_weeks=1, place="Rössli")
    sepp.about("Sepp", "stays-away/", day=day)
    assert evening_of(vreni).sent["players"].splitlines() == [*NAMES[1:], NAMES[0], "Vreni"]
    vreni.press(f"people/{the_group().roster.member(vreni.player.pk).pk}/comes/", day=day)
    evening = evening_of(vreni)
    assert (evening.sent["players"], evening.holder("Vreni")) == ("Vreni", vreni.player)
    assert (evening.stored.place, f"{timezone.localtime(evening.stored.starts_at):%F %R}") == (
        "Rössli",
        f"{day} 19:30",
    )
    following(evening)
    assert Championship.objects.get().evenings.count() == 3
    season = championship_of(evening)
    assert [bool(season.page(device=one).select("[data-testid=save]")) for one in club] == [True, False]


def test_a_walk_in_is_no_member_and_keeps_the_points_on_joining(club, commits):
    sepp, vreni = club
    evening = finish(evening_of(sepp, players="\n".join([*NAMES[2:], "Vreni", "Ueli"])))
    season, points = championship_of(evening), evening.standings()
    assert "Ueli" not in sepp.page("people/").text
    GroupDevice().join(sepp.link, "Ueli")
    with commits():
        sepp.about("Ueli (2)", f"is/{the_group().roster.people.get(name='Ueli').pk}/")
    assert "Ueli" in sepp.page("people/").text
    vreni.press("leave/")
    assert season.totals() == points
    sepp.press(f"people/{the_group().roster.people.get(name='Vreni').pk}/erase/")
    assert not Person.objects.filter(name="Vreni")
    with commits():
        sepp.press("delete/")
    assert not Championship.objects.exists()
    assert sorted(evening.standings().values()) == sorted(points.values())


def test_a_members_evenings_follow_a_claim_and_are_erased_with_their_data(club, commits):
    sepp, vreni = club
    evening = finish(evening_of(sepp, players="\n".join([*NAMES[1:], "Vreni"])))
    season, points = championship_of(evening), evening.standings()
    vreni.about(NAMES[0], "claim/")
    with commits():
        sepp.press(f"people/{the_group().roster.people.get(name='Vreni').pk}/is/{person(NAMES[0]).pk}/")
    assert season.totals()[NAMES[0]] == points["Vreni"]
    erase(vreni.player.pk)
    assert not Person.objects.filter(name__in=["Vreni", NAMES[0]])
    assert season.totals()["Name deleted"] == points["Vreni"]


def test_an_old_evening_does_not_give_away_the_groups_new_link(club):
    sepp, _vreni = club
    old = evening_of(sepp)
    sepp.press("renew-link/")
    new = evening_of(sepp)
    assert [Device().get(championship_of(one).path).status_code for one in (old, new)] == [410, 200]


def test_the_results_link_lets_no_stranger_into_an_evening_or_a_name(db):
    first, stranger = Evening(NAMES[:7], passen=1), Device()
    heidi = first.sign_up("Heidi")[0]
    assert "closed" in errors(finish(first).post("sign-up/", stranger, name=NAMES[0], listed=""))
    second = following(first)
    season = championship_of(second)
    assert second.holder(NAMES[0]) is None
    pages = [one.get(season.path).text for one in (stranger, Device(), heidi, first.organiser)]
    assert [second.path in page for page in pages] == [False, False, True, True]
    assert all(first.path in page for page in pages)


def test_a_member_who_is_not_listed_finds_the_coming_evening(club):
    sepp, vreni = club
    evening = evening_of(sepp, players="\n".join(NAMES))
    path = championship_of(evening).path
    assert [evening.path in one.get(path).text for one in (vreni, Device())] == [True, False]


def test_by_ranks_a_missed_evening_of_pairs_counts_one_behind_the_last_pair(db):
    first = finish(Evening(8, passen=1, fixed_partners=True))
    season = championship_of(finish(following(first, players="\n".join(numbered_names(10)[2:]))))
    season.post("counting/", by_rank=True)
    assert season.totals()["Gast 001"] == Appearance.objects.get(entrant__name="Gast 001").rank + 5


def test_a_groups_evening_moves_to_the_season_of_its_new_date(club, commits):
    kept, moved = (finish(evening_of(club[0], date="2030-03-01", players="\n".join(NAMES))) for _ in range(2))
    with commits():
        moved.post("options/", date="2031-03-01")
    assert [championship_of(one).totals() for one in (kept, moved)] == [kept.standings(), moved.standings()]
    with commits():
        moved.post("options/", date="2030-03-02")
    assert Championship.objects.get().evenings.count() == 2


def test_a_groups_evenings_follow_a_new_first_month_of_its_seasons(club, commits):
    days = ("2030-03-01", "2030-10-01", "2031-03-01")
    evenings = [finish(evening_of(club[0], date=day, players="\n".join(NAMES))) for day in days]
    with commits():
        assert club[0].press("settings/", name="Jass", season_month=9) == ""
    seasons = [Championship.objects.get(evenings__evening=one.stored) for one in evenings]
    assert [season.shown_title for season in seasons] == ["Jass 2029/30", "Jass 2030/31", "Jass 2030/31"]
    assert championship_of(evenings[0]).totals() == evenings[0].standings()
    assert Championship.objects.count() == 2


def test_the_next_evening_lists_who_was_replaced_or_signed_off_but_not_who_waited(db):
    first = Evening(10, passen=1, entry_limit=9)
    first.post(f"people/{first.entrant('Gast 001').pk}/presence/", present="no")
    first.sign_up("Zu spät")
    finish(first)
    assert following(first).sent["players"].splitlines() == numbered_names(10)


def test_the_first_finished_evening_leads_its_organiser_to_the_championship(first):
    link = championship_of(first).path
    assert not first.page(device=Device()).select("[data-testid=championship]")
    assert (Device().get(link).status_code, Championship.objects.count()) == (403, 0)
    assert first.organiser.get(link).url == first.organiser.get(link).url == championship_of(first).path
    assert championship_of(first).totals() == first.standings()
    following(first)
    assert Championship.objects.get().evenings.count() == 2
