"""What a Swiss player expects of a partner, held against the weights in the package."""

from random import Random

import pytest

from bots.players import Level, player_for
from engine.games.schieber import Schieber
from tests.bots.schieber.positions import playing

play = player_for("schieber", Level.HARD)


def move(*position, **options):
    return play(playing(*position, **options), Random(0))


@pytest.mark.parametrize(
    ("trumps", "led"), [("HJ H9 HA H6", "H9"), ("HJ HA H8 H6", "HJ"), ("H9 HA HK H6", "HA")]
)
def test_the_chooser_draws_trump_with_the_card_that_tells(trumps, led):
    assert move("H", f"{trumps} SA S7 D8 D6 C7") == led


def test_after_the_partner_chose_it_leads_trump():
    assert move("H", "H7 SA SK S7 D8 D6 C7 C8 CQ", pushed=True) == "H7"


def test_it_draws_a_second_round():
    assert move("H", "HJ HK H6 SA S7 D8 D6 C7", "H9 H7 H8 HQ")[0] == "H"


def test_it_does_not_draw_its_partners_trumps():
    assert move("H", "HJ HA HK SA S7 D8 D6 C7", "H9 C6 H6 D7")[0] != "H"


@pytest.mark.parametrize(
    ("trumps", "played"), [("HK H7 SA", "HK"), ("H8 H7 H6", "H6"), ("HK H10 H7", "H7"), ("H9 H7 SA", "H7")]
)
def test_on_the_partners_trump_lead_it_shows_its_length_and_keeps_the_nell(trumps, played):
    assert move("H", f"{trumps} S7 S6 D8 D6 C7 C8", "HJ HQ") == played


def test_it_opens_its_strong_suit():
    assert move("H", "SK SQ S9 S6 D8 D7 C7 C8 C9", pushed=True)[0] == "S"


def test_its_first_discard_is_from_the_suit_that_it_does_not_want():
    assert move("obenabe", "SA SK SQ DA DK DQ C7 C6 C9", "HA")[0] == "C"
    assert move("obenabe", "SA SK S6 DK DQ D6 C7 C8 C9", "HA")[0] != "S"


def test_it_does_not_lead_the_suit_that_its_partner_discarded_first():
    assert move("obenabe", "SK SQ S9 S8 D7 D8 C7 C8", "HA H6 D6 H7")[0] != "D"


def test_it_puts_a_ten_on_a_trick_that_its_partner_is_sure_to_take():
    assert move("H", "S10 S7 H6 D8 D7 D6 C7 C8 C9", "S6 SA S8") == "S10"


@pytest.mark.parametrize("hand", ["H10 H7 H6 D10 D7 D6 C7 C8 C9", "H7 DK DQ D8 D7 D6 C7 C8 C9"])
def test_it_does_not_trump_its_partners_bock(hand):
    assert move("H", hand, "S6 SA S10")[0] != "H"


@pytest.mark.parametrize(
    ("mode", "hand", "boecke"),
    [("obenabe", "DA D7 SA SK S8 S6 C7 C8 H9", "SA SK"), ("undeufe", "D6 DK S6 S7 SQ SA CK CQ H9", "S6 S7")],
)
def test_without_trumps_it_cashes_its_longest_suit_first(mode, hand, boecke):
    assert move(mode, hand) in boecke.split()


@pytest.mark.parametrize(("mode", "ace", "king"), [("obenabe", "SA", "SK"), ("undeufe", "S6", "S7")])
def test_it_drops_the_king_on_its_partners_first_ace(mode, ace, king):
    assert move(mode, f"{king} S10 S9 D8 D7 D6 C7 C8 C9", f"{ace} SJ") == king


def test_it_throws_no_banner_under_the_opponents_buur():
    assert move("H", "C6 C7 C8 C9 CQ CK H6 H7 H10", "HJ HA HK") == "H6"


def test_it_throws_no_banner_under_an_ace_that_its_partner_is_known_not_to_trump():
    played = "D9 D6 D8 DQ / DJ H6 D10 H9 / HA H8 H10 S7 / SA"
    assert move("D", "C10 HJ HQ S6 S10 SK", played) == "S6"


def test_last_with_ace_and_banner_it_takes_the_trick_rather_than_give_the_banner():
    assert move("obenabe", "C7 C8 D10 DA H7 HQ S8 SJ", "CA CQ S10 C6 / DQ D6 D7") == "DA"


def test_it_leads_no_banner_from_above_a_small_card():
    played = "H9 H7 HA C7 / HJ H8 H6 C8 / HK H10 S10 S9 / CA C6 DQ C10 / S7 S8 S6 SA"
    assert move("H", "D7 D10 DK SQ", played) != "D10"


def test_it_loses_a_trick_with_no_higher_card_than_needed():
    assert move("obenabe", "D6 D7 DK DA H7 H10 HK", "CA SJ CK C9 / SA S8 S9 S6 / CQ") in ("D6", "H7")
    assert move("obenabe", "C6 C7 DQ H9 H10 HQ S10 SQ SA", "HJ H6 HA") == "H9"


def test_it_drops_the_king_on_its_partners_first_ace_when_the_ober_does_as_well():
    assert move("obenabe", "SK SQ D8 D9 DJ C8 C9 CJ H9", "SA SJ") == "SK"


@pytest.mark.parametrize("seed", range(4))
def test_it_stakes_no_bock_on_its_partner_trumping(seed):
    hands = [
        "DJ H9 H8 H6 SJ S10 CQ CJ C10",
        "D6 HA HK HQ HJ S9 CA C8 C6",
        "DQ D9 D8 D7 H10 H7 SA S8 CK",
        "DA DK D10 SK SQ S7 S6 C9 C7",
    ]
    game = Schieber.start({"rules": {}, "chooser": 0}).deal({"hands": [hand.split() for hand in hands]})
    actions = "schiebe D  CJ D6 DQ C7  CK C9 CQ CA  HK H10 SQ H6  HQ H7 SK H8  HJ"
    for action in actions.split():
        game = game.act(game.to_act, action)
    assert play(game.view(2), Random(seed)) != "SA"
