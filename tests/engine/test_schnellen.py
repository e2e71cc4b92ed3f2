from random import Random

import pytest

from engine.cards import card, cards
from engine.errors import Malformed, Reason
from engine.games import new_game
from engine.games.schnellen import Schnellen, SchnellenTrick, Stage
from engine.games.schnellen.rules import TRUMPS
from engine.games.schnellen.tricks import PACK
from tests.engine.positions import after, dealt, played_out, refusal

# Seat 0 holds hearts, seat 1 leaves, and the dealer acorns.
HANDS = ("HA HK HQ HJ H10", "SA SK SQ SJ S10", "CA CK CQ CJ C10")


def deal_of(*hands, stock="", players=3):
    given = dealt(*hands, seats=players, size=5, pack=PACK, aside=stock)
    placed = [*stock.split(), *(code for hand in given["hands"] for code in hand)]
    return given | {"stock": [*stock.split(), *(one.code for one in PACK if one.code not in placed)]}


def table(stock="H9", actions="", *, hands=HANDS, start=None, players=3, **rules):
    game = Schnellen.start({"rules": {"players": players, **rules}, "start": start})
    return after(game.deal(deal_of(*hands, stock=stock, players=players)), actions)


def trick_of(played, trump, follow_first=True):
    return SchnellenTrick(TRUMPS[trump], 0, cards(played), 4, players=(0, 1, 2, 3), follow_first=follow_first)


def legal(hand, trick, trump="H", follow_first=True):
    return trick_of(trick, trump, follow_first).legal(cards(hand))


def test_the_pack_has_33_cards_and_no_6_but_the_weli():
    assert (len(PACK), [one.code for one in PACK if one.rank == 6]) == (33, ["D6"])


@pytest.mark.parametrize("players", [2, 6])
def test_it_takes_three_to_five_players(players):
    with pytest.raises(Malformed, match="players: Input should be 3, 4 or 5"):
        new_game("schnellen", {"players": players})


def test_everyone_starts_on_15_or_as_agreed():
    assert new_game("schnellen", {}).score == (15,) * 4
    assert new_game("schnellen", {"players": 5, "points": 21}).score == (21,) * 5


@pytest.mark.parametrize(
    ("trick", "trump", "best"),
    [
        ("S10 SJ SQ SK", "H", "SK"),
        ("SA H7", "H", "H7"),
        ("HK D6", "H", "D6"),
        ("D6 HA", "H", "HA"),
        ("DA D6", "H", "D6"),
        ("SA D6", "hoch", "D6"),
        ("D6 DA", "hoch", "D6"),
        ("S7 HA", "hoch", "S7"),
    ],
)
def test_the_weli_is_the_second_highest_trump_and_in_hoch_the_only_one(trick, trump, best):
    assert trick_of(trick, trump).best == card(best)


def test_follow_suit_and_beat_the_trick_with_that_suit_if_you_can():
    assert legal("S7 SA H7", "SK") == cards("SA")
    assert legal("S7 S8 H7", "SK") == cards("S7 S8")
    assert legal("S7 SA HA", "SK H7") == cards("S7 SA")


def test_when_void_beat_the_trick_with_a_trump_or_else_play_anything():
    assert legal("C7 H7 HA", "SK H8") == cards("HA")
    assert legal("C7 H7", "SK H8") == cards("C7 H7")


def test_the_weli_follows_trump_and_not_bells():
    assert legal("D6 C7", "HA") == cards("D6")
    assert legal("D6 D7", "DA") == cards("D7")
    assert legal("D7 C7", "D6", trump="hoch") == cards("D7 C7")


def test_without_follow_suit_first_you_must_beat_the_trick_with_any_card_that_can():
    assert legal("S7 H7 C7", "SK", follow_first=False) == cards("H7")
    assert legal("S7 SA H7", "SK", follow_first=False) == cards("SA H7")
    assert legal("S7 C7", "SK", follow_first=False) == cards("S7")


def test_the_dealer_gets_the_upcard_which_sets_trump_and_lays_another_card_away():
    game = table("H9")
    assert (game.to_act, game.view(None).mode, game.view(None).cards_held) == (2, "H", (5, 5, 6))
    assert refusal(game, "H9") is Reason.KEEP_UPCARD


def test_if_the_upcard_is_the_weli_the_dealer_names_a_suit():
    assert table("D6").legal() == ("D", "H", "S", "C")
    assert table("D6", "S").view(None).stage is Stage.LAYING_AWAY


def test_stepping_out_adds_1_and_the_first_player_left_leads():
    game = table("H9", "C10 play out")
    assert (game.score, game.to_act, game.view(None).cards_held) == ((15, 16, 15), 0, (5, 0, 5))
    assert after(game, "HA").to_act == 2


def test_neither_the_dealer_nor_the_last_seat_when_all_others_are_out_can_step_out():
    game = table("H9", "C10 out")
    assert (game.view(None).stage, game.to_act) == (Stage.PLAYING, 1)


def test_nobody_on_5_or_fewer_can_step_out():
    assert table("H9", "C10", start=[5, 6, 15]).to_act == 1


def test_each_trick_subtracts_1_and_taking_none_adds_5():
    assert played_out(table("H9", "C10 play out")).score == (10, 16, 20)


def test_the_first_to_reach_0_wins_at_that_trick():
    game = played_out(table("H9", "C10 out", start=[2, 15, 15]))
    assert (game.score, game.verdict()["winners"], len(game.play.taken)) == ((0, 16, 15), [0], 2)


def test_after_40_deals_the_lowest_wins():
    game, rng = Schnellen.start({"rules": {}, "start": [500] * 4}), Random(1)
    for _ in range(40):
        game = played_out(game.deal(game.shuffle(rng)))
    assert game.winners == tuple(seat for seat in range(4) if game.score[seat] == min(game.score))


def test_bidding_has_no_upcard_and_only_the_dealer_may_bid_the_same():
    game = table(actions="bid-3", bidding=True)
    assert (game.view(None).upcard, game.legal()) == (None, ("bid-4", "bid-5", "pass"))
    assert after(game, "pass").legal() == ("bid-3", "bid-4", "bid-5", "pass")


def test_the_highest_bidder_names_trump_or_hoch_stays_in_and_leads():
    game = table(actions="pass bid-3 pass", bidding=True)
    assert (game.to_act, game.legal()) == (1, ("D", "H", "S", "C", "hoch"))
    game = after(game, "hoch play")
    assert (game.to_act, game.view(None).stage) == (1, Stage.PLAYING)


def test_the_bidders_tricks_count_only_once_the_bid_is_made():
    game = table(actions="bid-2 pass pass H out HA C10", bidding=True)
    assert game.score == (15, 16, 15)
    assert after(game, "HK CJ").score == (13, 16, 15)


def test_falling_short_adds_5_in_place_of_the_tricks():
    hands = ("HA HK S7 S8 S9", "", "CA CK CQ SA SK")
    game = table(actions="bid-3 pass pass H out HA CQ HK CK S7 SA", hands=hands, bidding=True)
    assert played_out(game).score == (20, 16, 12)


@pytest.mark.parametrize("thrown_in", ["pass pass pass", "bid-2 pass pass redeal"])
def test_the_deal_after_one_that_is_thrown_in_counts_double(thrown_in):
    game = table(actions=thrown_in, bidding=True).deal(deal_of(*HANDS))
    game = played_out(after(game, "bid-3 pass pass S out"))
    assert game.score == (25, 5, 17)
    assert not game.deal(deal_of(*HANDS)).doubled


@pytest.mark.parametrize(("upcard", "forced"), [("H7", True), ("C9", True), ("H9", False)])
def test_with_force_nobody_steps_out_when_the_upcard_is_a_7_or_an_acorn(upcard, forced):
    assert ("out" not in table(upcard, "C10", force=True).legal()) is forced
    assert "out" in table(upcard, "C10").legal()


@pytest.mark.parametrize(("trump", "forced"), [("C", True), ("H", False)])
def test_with_force_and_bidding_nobody_steps_out_when_acorns_are_trump(trump, forced):
    assert (
        "out" not in table(actions=f"bid-3 pass pass {trump}", force=True, bidding=True).legal()
    ) is forced


def test_with_hearts_double_all_points_double_and_four_times_in_a_doubled_deal():
    assert played_out(table("H9", "C10 play out", hearts_double=True)).score == (5, 17, 25)
    game = table(actions="pass pass pass", start=[25] * 3, bidding=True, hearts_double=True)
    game = after(game.deal(deal_of(*HANDS)), "pass pass bid-3 H play out")
    assert played_out(game).score == (5, 45, 29)


def test_each_who_plays_may_exchange_up_to_three_cards_or_all_five():
    game = table("H9 D7 D8", "C10 play play keep", exchanging=True)
    assert sorted({action.count("-") for action in game.legal()}) == [0, 1, 2, 3, 5]
    game = after(game, " Exchange-SJ-s10 ")
    assert (game.view(1).hand, game.view(0).said[1].exchanged) == (cards("D7 D8 SQ SK SA"), 2)


def test_four_are_exchanged_by_showing_the_trump_ace():
    game = table("H9", "C10 play play", exchanging=True)
    assert refusal(game, "exchange-HA-HK-HQ-HJ") is Reason.NO_SUCH_EXCHANGE
    assert after(game, "exchange-HK-HQ-HJ-H10").view(1).shown_by(0) == card("HA")


def test_whoever_exchanges_all_five_draws_six_lays_one_away_and_does_not_lead():
    game = table("H9 D7 D8 D9 D10 DJ DQ", "C10 play play exchange-HA-HK-HQ-HJ-H10", exchanging=True)
    assert game.legal() == ("D7", "D8", "D9", "D10", "DJ", "DQ")
    assert after(game, "D7 keep keep").to_act == 1


def test_if_nobody_may_lead_the_usual_one_does():
    game = table("H9", "C10 play out", exchanging=True)
    for _ in range(2):
        game = game.act(game.to_act, game.legal()[-1])
        game = game.act(game.to_act, game.legal()[0])
    assert (game.view(None).stage, game.to_act) == (Stage.PLAYING, 0)


def test_nobody_draws_more_than_the_stock_holds():
    game = table("H9", "", hands=(*HANDS[:2], "", "", HANDS[2]), players=5, exchanging=True)
    game = after(game, "C10 play play play play exchange-HA-HK-HQ exchange-SA-SK")
    assert max(action.count("-") for action in game.legal()) == game.view(None).stock == 2


def test_exchanging_starts_with_the_bidder_and_needs_a_trump_suit():
    game = table(actions="pass bid-3 pass", bidding=True, exchanging=True)
    assert (after(game, "S play").to_act, after(game, "S play").view(None).stage) == (1, Stage.EXCHANGING)
    assert after(game, "hoch play").view(None).stage is Stage.PLAYING
