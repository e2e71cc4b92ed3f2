import pytest

from engine.errors import Malformed, Reason
from engine.games.sidi import AMOUNTS, Contract, Sidi, score_deal
from engine.modes import Mode
from tests.engine.positions import WHOLE_SUITS, after, dealt, played_out, refusal

ALL_PASS = " pass pass pass "


def table(*hands, actions="", target=2000, **setup):
    return after(Sidi.start({"rules": {"target": target}, **setup}).deal(dealt(*hands)), actions)


def test_the_target_is_2000_unless_it_is_1500_or_1000():
    assert Sidi.start({"rules": {}}).full_rules == {"target": 2000}
    with pytest.raises(Malformed, match=r"rules\.target: Input should be 1000, 1500 or 2000"):
        table(target=2500)
    with pytest.raises(Malformed, match="start: each score must be from 0 to 999"):
        table(target=1000, start=(1000, 0))


def test_forehand_speaks_first_and_is_seat_0_unless_named():
    assert (table("", "D7").to_act, table(chooser=2).to_act) == (0, 2)


def test_a_bid_is_a_mode_and_40_to_150_in_tens_or_157_or_257():
    assert AMOUNTS == (40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 157, 257)
    assert set(table().legal()) == {"pass", *(f"bid-{amount}-{mode}" for amount in AMOUNTS for mode in Mode)}
    assert table(actions="BID-90-h").auction.said == ("bid-90-H",)


@pytest.mark.parametrize(
    "action", ["bid-30-H", "bid-95-H", "bid-160-H", "bid-90", "bid-90-slalom", "H", "rob"]
)
def test_any_other_bid_is_malformed(action):
    with pytest.raises(Malformed, match="is not a card, pass, double, or a bid from"):
        table(actions=action)


def test_a_bid_must_be_higher_than_the_last_whatever_its_mode():
    game = table(actions="bid-90-H")
    assert refusal(game, "bid-90-obenabe") is refusal(game, "bid-80-H") is Reason.BID_HIGHER
    assert "bid-100-C" in game.legal()


def test_whoever_has_passed_may_bid_later_and_partners_may_raise_each_other():
    game = table(actions="pass pass bid-60-H pass bid-70-H pass bid-80-S")
    assert [(seat, bid.amount) for seat, bid in game.auction.bids] == [(2, 60), (0, 70), (2, 80)]
    assert (game.auction.standing, game.auction.contract) == (Contract(2, 80, Mode.SCHILTEN), None)


def test_only_an_opponent_of_the_standing_bid_may_double():
    for said in ("", "pass", "bid-60-H pass", "bid-60-H bid-70-S pass"):
        assert refusal(table(actions=said), "double") is Reason.NOTHING_TO_DOUBLE


@pytest.mark.parametrize(("passes", "doubler"), [("", 1), ("pass pass", 3)])
def test_a_double_ends_the_auction(passes, doubler):
    game = table(actions=f"bid-60-H {passes} double")
    assert game.view(None).contract == Contract(0, 60, Mode.ROSEN, doubled_by=doubler)
    assert (game.to_act, refusal(game, "double")) == (0, Reason.CARDS_NOW)


def test_three_passes_in_a_row_after_a_bid_end_the_auction_and_the_last_bidder_leads():
    game = table(actions="pass pass pass bid-40-H pass bid-50-H pass pass")
    assert (game.view(0).contract, refusal(game, game.phase.hands[0][0].code)) == (None, Reason.BID_FIRST)
    view = after(game, "pass").view(1)
    assert (view.contract, view.to_act, view.mode) == (Contract(1, 50, Mode.ROSEN), 1, Mode.ROSEN)
    assert len(view.auction.calls) == 9


def test_a_seat_that_can_only_pass_still_has_that_action():
    game = table(actions="bid-257-H")
    assert (game.legal(), after(game, "pass").legal()) == (("pass", "double"), ("pass",))


def test_when_all_four_pass_the_deal_is_thrown_in_and_the_next_seat_deals():
    game = table(actions="pass" + ALL_PASS)
    view = game.view(None)
    assert (game.awaits_deal, game.legal(), game.score) == (True, (), (0, 0))
    assert (view.auction.thrown_in, view.deals_thrown_in, view.line, view.needed) == (True, 1, None, None)
    assert game.deal(dealt()).to_act == 1


def test_forehand_moves_on_by_one_seat_whoever_won_the_auction():
    assert played_out(table(actions="pass pass bid-40-H" + ALL_PASS)).deal(dealt()).to_act == 1


def test_cards_are_legal_as_in_schieber():
    game = table("C6", "DJ", "DA D9 S10 S9 S8 S7 S6 H6 H7", actions="bid-40-D" + ALL_PASS + "C6 DJ")
    assert refusal(game, "DA") is Reason.UNDERTRUMP


@pytest.mark.parametrize(
    ("bid", "doubled", "cards", "match_by", "gained"),
    [
        (90, False, (90, 67), None, (180, 67)),
        (90, False, (89, 68), None, (89, 158)),
        (90, True, (90, 67), None, (270, 67)),
        (90, True, (89, 68), None, (89, 248)),
        (157, False, (157, 0), None, (314, 0)),
        (157, False, (157, 0), 0, (414, 0)),
        (257, False, (157, 0), None, (157, 257)),
        (257, True, (157, 0), 0, (771, 0)),
        (40, False, (0, 157), 1, (0, 297)),
    ],
)
def test_both_score_their_points_and_the_bid_goes_on_top(bid, doubled, cards, match_by, gained):
    assert score_deal(bidders=0, bid=bid, doubled=doubled, cards=cards, match_by=match_by).gained == gained
    other = None if match_by is None else 1 - match_by
    mirrored = score_deal(bidders=1, bid=bid, doubled=doubled, cards=cards[::-1], match_by=other)
    assert mirrored.gained == gained[::-1]


@pytest.mark.parametrize("mode", ["D", "obenabe", "undeufe"])
def test_every_mode_counts_once_with_no_weis_or_stoeck(mode):
    assert played_out(table(*WHOLE_SUITS, actions=f"bid-100-{mode}" + ALL_PASS)).score == (357, 0)


def test_the_view_says_what_the_contract_still_needs():
    game = table(*WHOLE_SUITS, actions="bid-40-D" + ALL_PASS + "DJ H6 S6 CA")
    view = game.view(1)
    assert (view.points, view.needed, view.out_of_reach, view.score) == ((31, 0), 9, False, (0, 0))
    assert after(game, "D9 H7 S7 C7").view(1).needed == 0
    assert played_out(table(*WHOLE_SUITS, actions="bid-257-D" + ALL_PASS)).view(1).needed == 0


@pytest.mark.parametrize(
    ("bid", "trick", "lost"),
    [(257, "D6 H6 S6 C6", True), (157, "D6 H6 S6 C6", False), (157, "DJ H6 S6 C6", True)],
)
def test_the_view_says_when_the_contract_is_out_of_reach(bid, trick, lost):
    assert table(*WHOLE_SUITS, actions=f"bid-{bid}-H" + ALL_PASS + trick).view(0).out_of_reach is lost


def test_the_match_ends_only_after_the_deal_and_the_higher_total_wins():
    game = table(*WHOLE_SUITS, start=(1999, 1990), actions="bid-40-D" + ALL_PASS + "DJ H6 S6 CA")
    assert not game.over
    assert played_out(game).winners == (0,)


def test_a_tie_is_shared():
    actions = "bid-80-H" + ALL_PASS
    first, second = played_out(table(actions=actions)).score
    assert min(first, second) > 0
    start = (2000 - first, 2000 - second)
    assert played_out(table(actions=actions, start=start)).winners == (0, 1)
    assert played_out(table(actions=actions, start=(start[0], start[1] + 1))).winners == (1,)
