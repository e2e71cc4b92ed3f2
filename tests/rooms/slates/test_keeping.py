"""Opening a slate, its links, its next match, and its end."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from rooms.privacy.cleanup import clean_up
from rooms.privacy.removal import erase, merge
from rooms.saved_rules.sets import save_set
from rooms.scorebook.models import Link, Person, Result, Roster
from rooms.slates import series
from rooms.slates.api import open_slate
from rooms.slates.changes import change_slate
from rooms.slates.entries import Stamp
from rooms.slates.models import Slate
from rooms.slates.personal_data import KEPT
from rooms.slates.recent import unfinished_slates
from tests.support.people import Device, guest, registered
from tests.support.slates import Phone

pytestmark = pytest.mark.django_db
SHORT = {"target": "own", "own_target": "100"}


def test_a_slate_opens_with_the_saved_rules_whatever_game_was_played_last():
    device = Device()
    device.post("/invite/", {"scoring": "pique-double"})
    device.post("/invite/", {"game": "molotow"})
    phone = Phone.with_a_new_slate(device)
    assert [radio["value"] for radio in phone.page.select("[name=mode]")] == ["C", "H", "D", "S"]
    assert phone.press(points_0="100", mode="S").totals == [200, 114]


def test_the_second_link_only_shows():
    slate = open_slate(guest().player.pk, "schieber", {"target": 100})
    phone = Phone(slate.get_absolute_url()).press(points_0="120")
    following = series.next_match(slate)
    watcher = Phone(slate.view_url)
    assert watcher.totals == [120, 37]
    assert watcher.page.select_one("#later-match")["href"] == following.view_url
    assert not [secret for secret in (slate.key, following.key) if secret in str(watcher.page)]
    assert watcher.device.post(slate.view_url, phone.sent).status_code == 405
    assert watcher.device.get(f"/slate/{slate.view_key}/").status_code == 404
    assert watcher.page.select_one("meta[name=robots]")["content"] == "noindex"


def test_other_rules_count_again_unless_they_exclude_what_is_written():
    phone = Phone.with_a_new_slate().press(points_0="100", mode="obenabe")
    assert phone.press(below="set-up/", scoring="simple").totals == [100, 57]
    assert phone.press(below="set-up/", scoring="pique-double").word.startswith("Deal 1: These rules do not")
    assert (
        "at most 24 characters"
        in phone.press(below="set-up/", name_0="x" * 25).page.find(id="name-error").text
    )
    assert phone.page.select_one("[name=name-0]")["value"] == "x" * 25


def test_the_makers_rules_are_remembered_for_the_next_slate():
    phone = Phone.with_a_new_slate().press(below="set-up/", scoring="simple")
    assert Phone.with_a_new_slate(phone.device).press(points_0="100", mode="obenabe").totals == [100, 57]


def test_names_and_rules_do_not_overwrite_newer_ones():
    phone = Phone.with_a_new_slate()
    Phone(phone.url).press(below="set-up/", name_0="Anna")
    assert "just changed" in phone.press(below="set-up/", name_0="Eva").word
    assert phone.page.select_one("[name=name-0]")["value"] == "Anna"


def test_a_saved_set_of_rules_is_one_tap():
    phone = Phone.with_a_new_slate().press(points_0="100")
    save_set(phone.device.player, "Stammtisch", {"factors": {"C": 7}, "target": 3000})
    assert phone.press(below="set-up/", use=phone.device.player.rule_sets.get().pk).totals == [700, 399]


def test_another_game_begins_the_next_match_unless_the_slate_is_empty():
    phone = Phone.with_a_new_slate()
    assert phone.press(below="set-up/", game="coiffeur", name_0="Anna").address == phone.url
    assert phone.press(points_0="90").press(below="set-up/", game="differenzler").totals == [0] * 4
    assert phone.look().totals == [90, 0]


def test_the_result_follows_a_win_and_its_undoing_and_there_is_one_next_match():
    def stored():
        result = Result.objects.get()
        figures = result.lines.order_by("seat").values_list("points", "won", "strokes", "all_tricks")
        return result.finished_at is not None, list(figures)

    phone = Phone.with_a_new_slate(**SHORT, striche="on").press(points_0="257")
    assert stored() == (True, [(257, True, 6, 1), (0, False, 0, 0)] * 2)
    phone.tap("undo")
    assert stored() == (False, [(0, False, 0, 0)] * 4)
    assert len({Device().post(phone.url + "next/").url for _ in range(2)}) == 1
    assert (Result.objects.count(), Roster.objects.count()) == (2, 1)


def test_each_match_of_a_series_keeps_its_names_and_no_other_name_stays():
    phone = Phone.with_a_new_slate().press(below="set-up/", name_0="Hans", name_1="Hans", name_2="Tpyo")
    phone.press(below="set-up/", name_0="Hans", name_1="Hans", name_2="Käthi")
    Phone(Device().post(phone.url + "next/").url).press(below="set-up/", name_0="Käthi", name_3="Max")
    names = [slate.names for slate in Slate.objects.order_by("number")]
    assert names == [["Hans", "Hans", "Käthi", ""], ["Käthi", "", "", "Max"]]
    Slate.objects.filter(number=1).update(used_at=timezone.now() - KEPT - timedelta(hours=1))
    clean_up()
    assert [person.name for person in Person.objects.all()] == ["Käthi", "Max"]


def test_only_the_maker_deletes_and_every_match_goes():
    phone = Phone.with_a_new_slate()
    following = Device().post(phone.url + "next/").url
    assert guest().post(phone.url + "delete/").status_code == 403
    assert phone.device.post(following + "delete/").status_code == 302
    assert not any(model.objects.exists() for model in (Slate, Roster, Person, Link))
    assert "90 days" in phone.look().page.text


def test_a_slate_expires_unless_somebody_looks_at_it():
    looked_at, forgotten = Phone.with_a_new_slate(), Phone.with_a_new_slate()
    Slate.objects.update(used_at=timezone.now() - KEPT - timedelta(hours=1))
    looked_at.look()
    assert clean_up()["slates"] == 1
    assert (looked_at.look().status, forgotten.look().status) == (200, 404)
    assert (Roster.objects.count(), Link.objects.count()) == (1, 2)


@pytest.mark.django_db(transaction=True)
def test_a_slate_follows_its_maker_into_an_account_the_export_and_erasure():
    owner = registered()
    phone = Phone.with_a_new_slate().press(below="set-up/", name_1="Beat").press(points_0="80")
    phone.device.log_in()
    assert unfinished_slates(owner.player) == [Slate.objects.get()]
    [exported] = owner.export()["slates"]
    assert (exported["names"][1], exported["entries"][0]["facts"]["points"]) == ("Beat", [80, 77])
    player = owner.player
    player.account.user.delete()
    erase(player.pk)
    assert not any(model.objects.exists() for model in (Slate, Roster, Person, Link))


def test_too_many_slates_and_matches_are_refused(monkeypatch):
    device = Device()
    answers = [device.post("/slate/") for _ in range(31)]
    assert [answer.status_code for answer in answers] == [302] * 30 + [429]
    monkeypatch.setattr(series, "MOST_MATCHES", 1)
    assert "At most 1 matches" in device.post(answers[0].url + "next/", follow=True).text


def test_queries_do_not_grow_with_entries_or_matches():
    def queries(deals, matches):
        phone = Phone.with_a_new_slate(scoring="simple", target="own", own_target="10000")
        slate = Slate.objects.latest("pk")
        for _ in range(matches):
            slate = series.next_match(slate)
        phone.press(points_0="80")
        first = Slate.objects.filter(series=slate.series, number=1)
        first.update(entries=[first.get().entries[0] | {"id": f"deal{number}"} for number in range(deals)])
        with CaptureQueriesContext(connection) as captured:
            assert phone.look().press(points_0="70").totals[0] == 80 * deals + 70
        return len(captured)

    assert queries(deals=12, matches=3) == queries(deals=120, matches=30)


def test_a_change_that_is_under_way_keeps_the_maker_that_a_login_has_set():
    maker, owner = guest().player, guest().player
    slate = open_slate(maker.pk, "schieber", {})

    def change_while_the_maker_logs_in(changed, stamp):
        merge(maker.pk, owner.pk)
        changed.first_chooser = 2

    change_slate(slate.pk, Stamp("operation", slate.version), change_while_the_maker_logs_in)
    slate.refresh_from_db()
    assert (slate.maker, slate.first_chooser) == (owner, 2)
