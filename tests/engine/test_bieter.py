import pytest

from engine.cards import cards
from engine.errors import Malformed, Reason
from engine.games import new_game
from engine.games.schieber.scoring import Source
from tests.engine.positions import after, dealt, played_out, refusal

DIAMONDS = "D6 D7 D8 D9 D10 DJ DQ DK DA"
MIDDLE = {"face_up": ["HA", "H10", "SA"], "face_down": ["S10", "CA", "C10"]}
AWAY = "H6 H10 SA S10 CA C10"
# Nobody has a Weis; seat 2 holds the Rosen King and Ober.
LATER = (
    "D6 D8 DA H6 H8 H9 S7 S9 SQ C7 CJ CK",
    "D7 D10 DQ H7 HJ HA S6 S8 SK C8 C9 CQ",
    "D9 DJ DK H10 HQ HK S10 SJ SA C6 C10 CA",
)


def table(*hands, actions=""):
    first = dealt(*hands, seats=3, size=10, aside=" ".join(MIDDLE["face_up"] + MIDDLE["face_down"]))
    return after(new_game("bieter", {}).deal(first | MIDDLE), actions)


def first_deal_played(bid=2000):
    """Seat 0 is King, makes a Match with a run of nine and the Stöck, and deals next."""
    passes = "" if bid == 2000 else "pass pass"
    return played_out(table(f"{DIAMONDS} H6", actions=f"bid-{bid} {passes} {AWAY} D"))


def later_deal(game, upcard, actions=""):
    return after(game.deal({**dealt(*LATER, seats=3, size=12), "upcard": upcard}), actions)


def test_the_first_deal_is_ten_each_with_three_cards_up_and_three_down():
    view = table().view(None)
    assert (view.cards_held, view.face_up) == ((10, 10, 10), cards("H10 HA SA"))
    with pytest.raises(Malformed, match="3 cards face up"):
        new_game("bieter", {}).deal({**dealt(seats=3, size=10), "face_up": [], "face_down": []})


def test_bids_run_from_600_to_2000_in_tens_each_higher_than_the_last():
    assert table().legal() == (*(f"bid-{bid}" for bid in range(600, 2001, 10)), "pass")
    assert refusal(table(actions="bid-700"), "bid-700") is Reason.BID_HIGHER


def test_a_pass_is_final_and_the_highest_bidder_is_king():
    game = table(actions="pass bid-600 bid-610")
    assert game.to_act == 1
    assert after(game, "bid-620 pass").king == 1


def test_when_all_pass_the_next_seat_deals_again():
    game = table(actions="pass pass pass")
    assert game.awaits_deal
    assert game.deal(game.share_out(game.pack)).to_act == 1


def test_the_king_shows_and_takes_the_six_lays_six_away_in_secret_names_any_mode_and_leads():
    game = table("", f"{DIAMONDS} H6", actions="pass bid-600 pass")
    assert (len(game.view(0).face_up), game.view(0).cards_held) == (6, (10, 16, 10))
    assert refusal(game, "D") is Reason.LAY_AWAY_FIRST
    game = after(game, AWAY)
    assert (game.view(1).laid_away, game.view(0).laid_away) == (cards(AWAY), ())
    assert set(game.legal()) == {"D", "H", "S", "C", "obenabe", "undeufe"}
    assert after(game, "undeufe").to_act == 1


def test_weis_are_found_in_the_ten_cards_kept():
    game = table(f"{DIAMONDS} H6", actions="bid-2000 D6 D7 D8 D9 H10 SA D")
    assert [weis.cards for weis in game.view(0).own_weis] == [cards("D10 DJ DQ DK DA")]


def test_a_match_is_257_with_the_cards_laid_away_and_weis_and_stoeck_count_unmultiplied():
    game = first_deal_played()
    assert (game.score, game.sheet[0].tallies[0].laid_away) == ((257 + 300 + 20, 0, 0), 52)


def test_the_cards_laid_away_go_to_the_bauern_if_they_make_a_match():
    game = played_out(table("H6", f"{DIAMONDS} HK", "", actions=f"bid-2000 {AWAY} D"))
    king, bauern = game.sheet[0].tallies
    assert (king.total, bauern.laid_away, bauern.match) == (0, 52, 100)


def test_later_deals_are_twelve_each_from_the_king_with_the_upcard_as_trump_and_forehand_leading():
    game = later_deal(first_deal_played(), "H6")
    view = game.view(None)
    assert (view.cards_held, view.dealer, view.mode, game.legal()) == ((12,) * 3, 0, "H", ("play", "fold"))
    assert (game.to_act, after(game, "play").to_act) == (0, 1)
    assert later_deal(after(game, "fold"), "D7", "play").to_act == 2


@pytest.mark.parametrize(("upcard", "points"), [("H6", 277), ("D6", 257)])
def test_when_the_king_folds_the_bauern_score_257_and_their_stoeck(upcard, points):
    assert later_deal(first_deal_played(), upcard, "fold").score == (577, points, points)


def test_the_bauern_win_together_at_1000():
    game = first_deal_played()
    for upcard in ("D6", "D7", "D9", "D6"):
        game = later_deal(game, upcard, "fold")
    assert (game.score, game.verdict()["winners"]) == ((577, 1028, 1028), [1, 2])
    assert game.outcome.schneider  # The King is below half of his own target.


def test_the_king_wins_at_his_bid_in_the_order_stoeck_weis_trick():
    game = first_deal_played(bid=600).deal({**dealt(f"{DIAMONDS} H6", seats=3, size=12), "upcard": "D6"})
    game = played_out(after(game, "play"))
    assert (game.winners, game.outcome.decided_by, game.sheet[-1].tallies[0].cards) == ((0,), Source.WEIS, 0)
