"""A group's slates, written on as people do, and what they bring to the tally."""

from datetime import timedelta

import pytest
from django.db.models import F

from rooms.groups import slates
from rooms.groups.models import Result
from rooms.slates.models import Slate
from tests.support.groups import group_of, person
from tests.support.slates import Phone

pytestmark = pytest.mark.django_db


def seats(names):
    return {f"seat_{seat}": 0 if name == "-" else person(name).pk for seat, name in enumerate(names.split())}


@pytest.fixture
def table():
    """The founder, a member, and the slate that the member has opened. Änneli has no phone."""
    sepp, vreni = group_of("Sepp", "Vreni")
    sepp.press("people/", name="Änneli")
    sepp.press("rules/", game="schieber", scoring="classic", target=1000, striche="on")
    opened = vreni.post(vreni.link + "slate/", {"game": "schieber", **seats("Vreni Sepp Änneli -")})
    return sepp, vreni, Phone(opened.url, vreni)


def win(phone, team=0):
    """A Match for 771, which passes the Berg, and 300 more. The others stay in the Schneider."""
    phone.press(mode="obenabe", **{f"points_{team}": 157}).tap("answer-yes")
    phone.press(mode="obenabe", **{f"points_{team}": 100})
    assert phone.hook("slate-result")


def test_a_slate_counts_once_it_is_won_and_follows_every_correction(table):
    sepp, _vreni, phone = table
    assert (sepp.tally(), len(sepp.page().select("[data-testid=group-open-slate]"))) == ({}, 1)
    win(phone)
    assert sepp.tally() == {"Vreni": (1, 1, 6, 1), "Änneli": (1, 1, 6, 1), "Sepp": (1, 0, 0, 0)}
    Result.objects.update(first_finished_at=F("finished_at") - timedelta(days=400))
    phone.tap("undo")
    assert sepp.tally(query="?season=all") == {}
    phone.press(mode="obenabe", points_1=150).press(mode="obenabe", points_1=150)
    phone.press(mode="obenabe", points_1=100)
    assert sepp.tally() == {}, "it stays in the season in which it was played"
    assert sepp.tally(query="?season=all") == {
        "Sepp": (1, 1, 2, 0),
        "Vreni": (1, 0, 2, 1),
        "Änneli": (1, 0, 2, 1),
    }


def test_the_next_match_counts_too_and_results_outlive_their_slates(table):
    sepp, vreni, phone = table
    win(phone)
    win(Phone(vreni.post(phone.url + "next/").url), team=1)
    vreni.post(phone.url + "delete/")
    assert not Slate.objects.exists()
    assert sepp.tally("pairs") == {"Vreni & Änneli": (2, 1, 6, 1)}
    assert sepp.tally()["Sepp"] == (2, 1, 7, 1), "his Match was a Kontermatch"


def test_a_slate_whose_game_was_changed_counts_as_that_game(table):
    sepp, _vreni, phone = table
    phone.press(below="set-up/", game="differenzler", deals=4)
    predictions = {f"prediction_{seat}": 40 for seat in range(4)}
    for _ in range(4):
        phone.press(points_0=10, points_1=40, points_2=50, points_3=57, **predictions)
    assert Result.objects.get().game == "differenzler"
    assert (sepp.tally()["Sepp"], sepp.tally()["Änneli"]) == ((1, 1, 0, 0), (1, 0, 0, 0))
    assert sepp.tally("pairs") == {}


def test_someone_removed_can_no_longer_change_the_tally_through_a_slate(table):
    sepp, vreni, phone = table
    win(phone)
    sepp.about("Vreni", "remove/")
    assert phone.tap("undo").status == 404
    assert not vreni.player.slates.exists()
    assert sepp.get(sepp.page().select_one(".results a")["href"]).status_code == 200


def test_a_new_link_keeps_someone_who_left_from_the_slates_too(table):
    sepp, vreni, phone = table
    win(phone)
    vreni.press("leave/")
    sepp.press("renew-link/")
    assert phone.tap("undo").status == 404
    assert sepp.get(sepp.page().select_one(".results a")["href"]).status_code == 200


def test_an_erased_name_leaves_the_slates_too_and_a_deleted_group_takes_them_along(table):
    sepp, vreni, phone = table
    assert sepp.link not in str(phone.page)
    sepp.post("/account/delete/", {"confirm": ""})
    assert Slate.objects.get().names == ["Vreni", "", "Änneli", ""]
    vreni.press("delete/")
    assert not Slate.objects.exists()


@pytest.mark.parametrize("left_before", [False, True])
def test_a_groups_slate_outlives_the_erasure_of_whoever_opened_it(table, left_before):
    sepp, vreni, phone = table
    phone.press(points_0=100)
    if left_before:
        vreni.press("leave/")
    vreni.post("/account/delete/", {"confirm": ""})
    assert Phone(phone.url, sepp).totals == [100, 57]
    assert Slate.objects.get().names == ["", "Sepp", "Änneli", ""]


def test_a_slate_needs_different_people_and_a_free_place(table, monkeypatch):
    sepp, *_ = table
    monkeypatch.setattr(slates, "MAX_OPEN_SLATES", 1)
    assert "Sepp is chosen twice" in sepp.press("slate/", game="schieber", **seats("Sepp - Sepp -"))
    assert "at most 1 unfinished" in sepp.press("slate/", game="schieber", **seats("Sepp - Vreni -"))
    sepp.press(f"results/{Result.objects.get().pk}/discard/")
    assert sepp.press("slate/", game="coiffeur", **seats("Sepp - Vreni -")) == ""
    assert Slate.objects.get().game == "coiffeur"
