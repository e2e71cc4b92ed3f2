from random import Random

import pytest

from engine.cards import cards
from engine.errors import Reason
from engine.games.molotow import Molotow, tischweis
from engine.modes import Mode
from engine.tricks import Trick
from tests.engine.positions import WHOLE_SUITS, after, dealt, played_out, refusal

# Seat 1 has one Schellen card, and nobody has a Weis.
HANDS = (
    "DA DK D6 H6 H8 S6 S8 C7 CJ",
    "D8 HQ HK H9 S7 S9 C6 C8 CA",
    "DJ D9 H7 HJ S10 SQ SA C9 CK",
    "D7 D10 DQ H10 HA SJ SK C10 CQ",
)


def table(*hands, actions="", chooser=0):
    return after(Molotow.start({"rules": {}, "chooser": chooser}).deal(dealt(*hands)), actions)


def test_the_holder_of_the_schellen_7_leads_first_and_play_starts_as_obenabe():
    game = table(*HANDS, chooser=None)
    assert (game.to_act, game.view(0).mode) == (3, Mode.OBENABE)
    assert refusal(after(game, "D7"), "H6") is Reason.FOLLOW


def test_the_first_card_that_cannot_follow_makes_trump_and_can_take_that_trick():
    view = table(*HANDS, actions="DA D8 DJ D7 DK H9 D9 D10").view(None)
    assert (view.mode, view.trump_by, view.taken[1].taker) == (Mode.ROSEN, 1, 1)


def test_tricks_already_taken_get_their_values_under_that_trump():
    before = table(*HANDS, actions="DA D8 DJ D7 DK")
    assert before.view(None).so_far.cards == (21, 0, 0, 0)
    assert after(before, "H9").view(None).so_far.cards == (13, 0, 0, 0)


def test_a_later_card_that_cannot_follow_changes_nothing_and_may_undertrump():
    assert "H6" not in table(*WHOLE_SUITS, actions="D6 HJ").legal()
    game = table("D6", "HJ S6 S7 S8 S9 S10 SJ SQ SK", "H6 C6 C7 C8 C9 C10 CJ CQ CK", actions="D6 HJ")
    assert "H6" in game.legal()
    assert after(game, "C6").view(None).mode is Mode.ROSEN


def test_only_the_holder_of_the_best_weis_subtracts_weis_and_there_is_no_match_bonus():
    [line] = played_out(table(*WHOLE_SUITS)).sheet
    # Of four equal runs the one in the trump suit is the best.
    assert (line.weis, line.cards) == ((0, -300, 0, 0), (0, 157, 0, 0))


@pytest.mark.parametrize(("makes_trump", "stoeck"), [("H9", -20), ("HQ", 0)])
def test_stoeck_subtracts_20_if_both_cards_are_in_hand_once_trump_is_set(makes_trump, stoeck):
    game = table(*HANDS, actions=f"DA D8 DJ D7 DK {makes_trump}")
    assert (game.view(0).stoeck_by, game.view(0).so_far.stoeck) == (None, (0, 0, 0, 0))
    assert played_out(game).sheet[0].stoeck == (0, stoeck, 0, 0)


@pytest.mark.parametrize(
    ("trick", "points"),
    [
        ("D7 D9 D8 DA", 20),
        ("D7 D9 D8 D10", 50),
        ("DJ HJ SJ CJ", 200),
        ("D9 H9 S9 C9", 150),
        ("D8 H8 S8 C8", 0),
    ],
)
def test_a_tischweis_counts_as_a_weis_in_a_hand_does(trick, points):
    assert tischweis(Trick(Mode.OBENABE, 0, cards(trick))) == points


def test_a_tischweis_is_added_to_its_taker():
    assert table(*HANDS, actions="D6 D8 D9 D7").view(None).so_far.gained == (0, 0, 8 + 50, 0)


def test_the_deal_moves_on_and_the_fewest_points_after_eight_deals_win():
    game, rng = Molotow.start({"rules": {}}), Random(3)
    leaders = []
    for _ in range(8):
        game = game.deal(game.shuffle(rng))
        leaders.append(game.to_act)
        game = played_out(game)
    assert leaders == [(leaders[0] + deal) % 4 for deal in range(8)]
    assert game.winners == (game.score.index(min(game.score)),)
