"""A free slate, kept through its pages."""

import pytest
from bs4 import BeautifulSoup

from rooms.privacy.removal import erase
from rooms.scorebook.models import Person
from rooms.slates.models import Slate
from tests.support.groups import group_of, person
from tests.support.people import Device, registered
from tests.support.slates import Phone

pytestmark = pytest.mark.django_db
EIGHT = [f"Team {letter}" for letter in "ABCDEFGH"]


def test_names_are_read_as_people_paste_them_and_stay_text():
    phone = Phone.with_a_free_slate("\ufeff  Anna \r\n\r\n\u200b\r\nMeier, Beat\r<b>Cla</b>\n")
    assert [name.text for name in phone.page.select("#board bdi")] == ["Anna", "Meier, Beat", "<b>Cla</b>"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"players": ""}, "not 0"),
        ({"players": "Anna\n\n"}, "not 1"),
        ({"players": "\n".join([*EIGHT, "Ida"])}, "not 9"),
        ({"players": "Anna\n ANNA"}, "“ANNA” is there twice"),
        ({"players": "Anna\n" + "x" * 25}, "at most 24"),
        ({"players": "x\n" * 5000}, "at most 2000"),
        ({"target": "0"}, "from 1 to"),
        ({"target": "viel"}, "from 1 to"),
    ],
)
def test_a_refused_form_says_why_at_the_field_and_keeps_the_names(fields, reason):
    typed = {"players": "Anna\nBeat"} | fields
    page = BeautifulSoup(Device().post("/slate/free/", typed).content, "html.parser")
    assert reason in page.select_one(".error").text
    assert page.select_one("[aria-invalid=true]")["name"] in fields
    assert page.textarea.text.split() == typed["players"].split()
    assert not Slate.objects.exists()


def test_a_deal_has_plus_minus_or_nothing_and_can_be_corrected():
    phone = Phone.with_a_free_slate().press(points_0="+1'000", points_1="\u2212 20", points_2="-")
    assert phone.press(points_1="0", points_2="7").totals == [1000, -20, 7]
    assert [cell.text for cell in phone.hook("entries").select("td")] == ["", "0", "7", "1000", "-20", ""]
    assert phone.press(below=phone.correction_of(1), points_1="-2").totals == [0, -2, 7]
    assert phone.tap("undo").totals == [0, -2, 0]
    assert "“1.5” is not a whole number" in phone.press(points_0="1.5").word
    assert "at least one" in phone.press(points_0=" ").word


def test_it_ends_at_the_target_and_the_next_match_keeps_names_and_rules():
    phone = Phone.with_a_free_slate("\n".join(EIGHT), target="50", wins="lowest")
    assert "Won by Team H!" in phone.press(points_0="50", points_7="-1").text("slate-result")
    assert phone.press(points_0="1").word == "The match is over."
    assert phone.press(below="next/").totals == [0] * 8
    first, second = Slate.objects.order_by("number")
    assert (second.names, second.rules) == (EIGHT, first.rules)


def test_the_players_can_end_it_and_undo_that():
    phone = Phone.with_a_free_slate().press(points_1="5")
    assert "not written yet" in phone.press("finish", points_0="9").word
    assert "Won by Beat!" in phone.tap("finish").text("slate-result")
    assert (phone.tap("undo").hook("slate-result"), phone.totals) == (None, [0, 5, 0])


def test_two_phones_merge_equal_entries_and_are_asked_about_others():
    one = Phone.with_a_free_slate()
    other = Phone(one.url)
    assert one.press(points_0="-5").totals == other.press(points_0="-5").totals == [-5, 0, 0]
    one.press(points_1="3")
    assert (other.tap("finish").status, other.hook("slate-result")) == (409, None)
    assert "· : 3 : ·" in other.word
    assert "Won by Beat!" in other.decide("write-anyway").text("slate-result")


def test_names_and_rules_change_but_not_the_columns_or_the_saved_rules_of_schieber():
    phone = Phone.with_a_free_slate().press(points_0="30", points_1="5", points_2="9")
    phone.press(below="set-up/", name_1="Bea", target="30", wins="lowest", game="coiffeur")
    assert "Won by Bea!" in phone.text("slate-result")
    assert phone.press(below="set-up/", sides="2").status == 400
    assert "from 1 to" in phone.press(below="set-up/", target="x").page.select_one("#id_target_error").text
    assert Phone.with_a_new_slate(phone.device).status == 200
    assert Slate.objects.latest("pk").rules["target"] != 30


def test_one_that_was_begun_offline_is_stored():
    path = f"/slate/{'1' * 26}/"
    Device().post(path + "open/", {"game": "free", "sides": 5, "target": "", "name-4": "Eva"})
    assert Phone(path).press(points_4="-3").totals == [0, 0, 0, 0, -3]
    assert Slate.objects.get().names == ["", "", "", "", "Eva"]


def test_a_group_counts_it_apart_from_its_schieber():
    sepp, vreni = group_of("Sepp", "Vreni")
    ids = [person("Sepp").pk, person("Vreni").pk]
    seats = {"seat_0": ids[0], "seat_1": ids[1], "seat_2": 0, "seat_3": 0}
    schieber = Phone(sepp.post(sepp.link + "slate/", {"game": "schieber", **seats}).url)
    while not schieber.hook("slate-result"):
        schieber.press(points_0="150", mode="obenabe")
    before = sepp.tally()
    assert "not 1" in vreni.post(vreni.link + "slate/free/", {"people": ids[:1], "guests": 0}).text
    free = Phone(vreni.post(vreni.link + "slate/free/", {"people": ids, "guests": 3}).url)
    assert free.press(points_0="-9000", points_1="9000").tap("finish").totals == [-9000, 9000, 0, 0, 0]
    assert sepp.tally(query="?game=schieber") == before
    assert sepp.tally(query="?game=free") == {"Vreni": (1, 1, 0, 0), "Sepp": (1, 0, 0, 0)}
    assert "Free slate" in sepp.page().select_one("#tally").text


@pytest.mark.django_db(transaction=True)
def test_all_its_names_are_exported_and_erased():
    owner = registered()
    Phone.with_a_free_slate("\n".join(EIGHT), owner).press(points_7="-4")
    Phone.with_a_free_slate("Anna\nBeat", owner)
    assert "Free slate" in owner.get("/").text
    assert sorted(slate["names"] for slate in owner.export()["slates"]) == [["Anna", "Beat"], EIGHT]
    player = owner.player
    player.account.user.delete()
    erase(player.pk)
    assert not Person.objects.exists()
