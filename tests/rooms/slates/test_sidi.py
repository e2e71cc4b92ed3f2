"""Sidi Barrani's slate, with its bids and doubles."""

import pytest

from engine.errors import Malformed
from engine.slates import count_slate
from rooms.slates.models import Slate
from tests.support.groups import group_of, person
from tests.support.played_matches import played_match
from tests.support.slates import Phone

pytestmark = pytest.mark.django_db


@pytest.fixture
def phone():
    return Phone.with_a_new_slate(game="sidi", sidi_target=1000)


def chosen(phone):
    return {field["name"]: field["value"] for field in phone.page.select("#entry [checked]")}


@pytest.mark.parametrize("seed", range(6))
def test_a_match_that_the_engine_played_comes_to_the_engines_score(seed):
    match = played_match("sidi", {"target": 1500}, seed)
    entries = [facts | {"match": bool(said["match"])} for facts, said in zip(*match[:2], strict=True)]
    standing = count_slate("sidi", {"target": 1500}, entries)
    assert (list(standing.score), list(standing.winners)) == (match.score, match.winners)


def test_a_number_that_cannot_be_bid_is_malformed():
    with pytest.raises(Malformed, match="45 cannot be bid"):
        count_slate("sidi", {}, [{"points": [100, 57], "bidders": 0, "bid": 45}])


@pytest.mark.parametrize(
    ("typed", "totals", "row"),
    [
        ({"bid": 90, "points_0": 90}, [180, 67], "1. Bid 90 180 90 made 67 67"),
        ({"bid": 90, "points_1": 68}, [89, 158], "1. Bid 90 89 89 missed 158 68"),
        ({"bid": 90, "doubled": 1, "points_0": 89}, [89, 248], "1. Bid 90 ×2 89 89 missed 248 68"),
        ({"bid": 257, "points_0": 257}, [514, 0], "1. Bid 257 514 Match! made 0 0"),
        ({"bid": 40, "points_1": 257}, [0, 297], "1. Bid 40 0 0 missed 297 Match!"),
    ],
)
def test_the_bid_goes_to_the_bidders_if_they_reach_it_and_else_to_the_others(phone, typed, totals, row):
    assert phone.press(bidders=0, **typed).totals == totals
    assert " ".join(phone.page.select_one("tr.deal").get_text(" ").split()) == row


@pytest.mark.parametrize(("answer", "totals"), [("answer-yes", [514, 0]), ("answer-no", [157, 257])])
def test_all_the_points_make_a_bid_of_a_match_only_with_all_the_tricks(phone, answer, totals):
    assert phone.press(bidders=0, bid=257, points_0=157).tap(answer).totals == totals


@pytest.mark.parametrize(
    ("contract", "word"),
    [({"bid": "90", "doubled": "1"}, "Tap the team"), ({"bidders": "1"}, "Tap the number")],
)
def test_a_deal_needs_its_bid_and_keeps_what_was_typed(phone, contract, word):
    assert word in phone.press(points_0=100, **contract).word
    assert (phone.totals, chosen(phone), phone.hook("points-0")["value"]) == ([0, 0], contract, "100")


@pytest.mark.parametrize("do", ["deal", "predict"])
@pytest.mark.parametrize("wrong", [{"bid": 45}, {"bidders": 2}, {"doubled": "x"}])
def test_only_what_the_page_offers_is_taken(phone, do, wrong):
    assert phone.press(do, **{"bidders": 0, "bid": 90, "points_0": 100} | wrong).status == 400


def test_the_bid_shows_on_every_phone_until_its_deal_is_written_and_again_after_undo(phone):
    contract = {"bidders": "1", "bid": "120", "doubled": "1"}
    late = Phone(phone.url)
    phone.press("predict", bidders=1).press("predict", bid=120, doubled=1)
    assert chosen(Phone(phone.url)) == contract
    assert Phone(Slate.objects.get().view_url).text("contract") == "Bid 120 ×2, Team 2"
    assert chosen(phone.press(points_0=30, **contract)) == {}
    assert chosen(late.press("predict", bid=60)) == {}
    assert chosen(phone.tap("undo")) == contract
    assert chosen(phone.press("predict", doubled="")) == {"bidders": "1", "bid": "120"}


def test_two_phones_count_the_same_deal_once_and_are_asked_about_a_double_that_only_one_has(phone):
    same, other, deal = Phone(phone.url), Phone(phone.url), {"bidders": 0, "bid": 90}
    phone.press(points_0=100, **deal)
    assert same.press(points_1=57, **deal).totals == [190, 57]
    assert "Deal 1: Bid 90, Team 1, 100 : 57" in other.press(points_0=100, doubled=1, **deal).word
    assert other.decide("write-instead").totals == [280, 57]


def test_a_correction_starts_from_the_deal_as_written_and_can_end_the_match_earlier(phone):
    phone.press(bidders=1, bid=257, points_1=257).press(bidders=0, bid=60, points_0=100)
    correction = Phone(phone.url + phone.correction_of(1))
    assert chosen(correction) == {"bidders": "1", "bid": "257"}
    phone.press(bidders=1, bid=150, points_1=150).press(bidders=0, bid=40, points_0=80)
    phone.press(below=phone.correction_of(1), bidders=1, bid=257, doubled=1, points_1=257)
    assert (phone.totals, phone.hook("slate-result")["data-winners"]) == ([167, 1128], "1")
    assert "after the finish" in phone.text("entries")


def test_a_deal_that_is_thrown_in_moves_the_turn_on_once_however_many_phones_say_so(phone):
    phone.press(below="set-up/", name_0="Anna", name_1="Beat", name_2="Cla", name_3="Dora")
    other = Phone(phone.url)
    phone.tap("thrown-in")
    assert other.tap("thrown-in").text("chooser") == "Deal 1 · Beat opens the bidding"
    assert other.press(bidders=0, bid=60, points_0=80).text("chooser") == "Deal 2 · Cla opens the bidding"


def test_the_target_is_its_own_and_is_saved_for_the_next_slate(phone):
    phone.press(below="set-up/", game="sidi", target=2500, sidi_target=1500)
    Phone.with_a_new_slate(phone.device, game="sidi")
    assert [one.rules for one in Slate.objects.all()] == [{"target": 1500}] * 2


@pytest.mark.django_db(transaction=True)
def test_a_groups_slate_has_the_groups_target_and_reaches_its_tally_and_the_export():
    sepp, _vreni = group_of("Sepp", "Vreni")
    sepp.press("rules/", game="sidi", sidi_target=1000)
    seats = {"seat_0": person("Sepp").pk, "seat_1": person("Vreni").pk, "seat_2": 0, "seat_3": 0}
    phone = Phone(sepp.post(sepp.link + "slate/", {"game": "sidi", **seats}).url, sepp)
    phone.press(bidders=0, bid=257, doubled=1, points_0=257).press(bidders=1, bid=150, points_0=100)
    assert sepp.tally() == {"Sepp": (1, 1, 0, 1), "Vreni": (1, 0, 0, 0)}
    [exported] = sepp.export()["slates"]
    assert [entry["facts"]["bid"] for entry in exported["entries"]] == [257, 150]
