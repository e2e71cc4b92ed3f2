"""Sidi Barrani's table: the auction, the contract, and the words for a deal's result."""

import pytest

from engine.games import new_game
from engine.games.sidi import AMOUNTS
from rooms.replay.words import action_sentence
from tests.engine.positions import after, played_out
from tests.rooms.presenters.test_explaining import regions_of, text_of
from tests.rooms.presenters.test_piles_and_story import A_SUIT_EACH, markup_of

LONGEST = "pass " * 3 + " pass pass ".join(f"bid-{amount}-H" for amount in AMOUNTS)


def auction(calls):
    """Seat 0 is forehand, and holds all the Rosen."""
    return after(new_game("sidi", {}).deal({"hands": A_SUIT_EACH}), calls)


def panel(calls, seat=0):
    return markup_of(regions_of(auction(calls), seat)["panel"])


def enabled(page):
    return [one["data-action"] for one in page.select("[data-action]:not([aria-disabled], [disabled])")]


@pytest.mark.parametrize("seat", [0, 1, None])
def test_everyone_sees_every_call_of_the_longest_auction(seat):
    page = panel(LONGEST, seat)
    assert len(page.select(".auction li > span > span")) == len(LONGEST.split())
    assert sorted(int(bid.contents[0]) for bid in page.select(".auction .bid")) == list(AMOUNTS)
    assert [bid.text for bid in page.select(".stands")] == ["257Roses"]


@pytest.mark.parametrize(
    ("calls", "offered"),
    [
        ("", ["bid-40-H", "pass"]),
        ("pass bid-60-S pass pass", ["double", "bid-70-H", "pass"]),
        ("pass pass bid-150-obenabe pass", ["bid-157-obenabe", "pass"]),
        ("pass pass pass bid-157-C", ["double", "pass"]),
        ("pass pass bid-257-C pass", ["pass"]),
    ],
    ids=["longest suit", "against opponents", "partner's mode", "only a Match is left", "no bid is left"],
)
def test_the_form_starts_at_the_lowest_bid_but_never_at_a_match(calls, offered):
    assert enabled(panel(calls)) == offered
    assert enabled(panel(calls, seat=1)) == []


def test_only_higher_numbers_can_be_picked():
    page = panel("pass pass pass bid-130-C")
    assert [key["value"] for key in page.select(".amounts input:not([disabled])")] == [
        "140",
        "150",
        "157",
        "257",
    ]
    assert page.select_one("[data-testid=amount]")["value"] == "140"


def test_the_contract_says_whose_it_is_and_what_it_still_needs():
    game = auction("bid-100-H double")
    assert [text_of(regions_of(game, seat)["aside"]) for seat in (2, 1, None)] == [
        f"{whose} 100 Doubled 100 to go Bids" for whose in ("Our bid", "Their bid", "The bid")
    ]
    assert "Roses by you" in text_of(regions_of(game)["mode"])
    assert "100 Roses" in text_of(regions_of(game)["auction"])
    assert "58 to go" in text_of(regions_of(after(game, "HJ DA SA C6"))["aside"])
    assert "all tricks" in text_of(regions_of(auction("bid-257-H double"))["aside"])
    assert "made" in text_of(regions_of(after(auction("bid-40-H double"), "HJ DA SA C6"))["aside"])
    assert "missed" in text_of(regions_of(after(auction("bid-157-D double"), "HJ DA SA C6"))["aside"])


@pytest.mark.parametrize(
    ("calls", "seat", "words"),
    [
        (
            "bid-90-H pass pass pass",
            2,
            "The bid 90 This deal 347 0 Total 347 0 We bid 90 and took 257, so we get 90",
        ),
        ("bid-90-H double", 1, "bid 90 and took 257, so it gets 180 on top."),
        ("bid-90-D double", 0, "We bid 90 and took only 0, so the others get 180 on top."),
        ("bid-90-D double", 1, "Match! 100 The bid, doubled 180 This deal 437 0"),
        ("bid-90-D double", 3, "bid 90 and took only 0, so we get 180 on top."),
        ("bid-90-D double", None, "bid 90 and took only 0, so the others get 180 on top."),
        ("pass pass pass pass", 0, "All have passed, so the cards are dealt again."),
    ],
)
def test_the_count_up_says_how_the_points_came_about(calls, seat, words):
    assert words in text_of(regions_of(played_out(auction(calls)), seat)["panel"])


def test_the_replay_words_bids_and_doubles():
    said = [action_sentence("Ueli", one, "swiss", in_a_trick=False) for one in ("bid-90-H", "double")]
    assert said == ["Ueli bids 90 Roses.", "Ueli doubles."]
