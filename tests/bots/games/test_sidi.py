"""Sidi Barrani's computers. Seat 0 is forehand, and a hand is given for the seat whose turn it is."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from bots.games.sidi.convention import Holding, calls_with_their_past, conventional_bids
from bots.games.sidi.hard.contracts import SimulatedContracts
from bots.games.sidi.hard.payoff import worths
from bots.games.sidi.hard.reading import auction_evidence
from bots.games.sidi.judging import estimate
from bots.players import Level, player_for
from bots.reasons import ReasonKind as Kind
from bots.reasons import reason_for
from bots.schieber.hard import trials
from bots.search.bits import bits_of
from engine.cards import cards
from engine.games.sidi import BIDS, Contract, Sidi, SidiLine, score_deal
from engine.modes import Mode
from tests.engine.positions import after, dealt

NOTHING = "HK H10 SQ S10 S8 DK D10 CQ C8"
BUUR_THIRD = "HJ H8 H7 SQ S10 DK D10 CQ C8"
GOOD_SUPPORT = "H9 HA H10 SA S8 DA D10 CQ C8"
ALL_OF_THEM = "HJ H9 HA HK H6 SA SK DA CA"


def facing(hand, calls="", **setup):
    hands = [""] * (len(calls.split()) % 4) + [hand]
    game = after(Sidi.start({"rules": {}, **setup}).deal(dealt(*hands)), calls)
    return game.view(game.to_act)


def call(level, view, seed=0):
    return player_for("sidi", level)(view, Random(seed))


def after_wild_contracts(view, seat):
    result = score_deal(bidders=seat % 2, bid=120, doubled=False, cards=(78, 79), match_by=None)
    return replace(view, sheet=(SidiLine(Contract(seat, 120, Mode.ROSEN), result, (0, 0)),) * 3)


@pytest.fixture(autouse=True)
def fewer_playouts(monkeypatch):
    monkeypatch.setattr("bots.games.sidi.hard.contracts.GUESSES", 100)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("hand", "action"),
    [
        (NOTHING, "pass"),
        ("HJ H8 SK SQ S10 DK D10 CQ C8", "bid-40-H"),
        (BUUR_THIRD, "bid-60-H"),
        ("HJ H9 H7 SQ S10 DK D10 CQ C8", "bid-60-H"),
        ("HJ HK H8 H7 S10 DK D10 CQ C8", "bid-80-H"),
        ("HJ HK HQ H8 H7 DK D10 CQ C8", "bid-100-H"),
        ("HJ HK HQ H10 H8 H7 D10 CQ C8", "bid-100-H"),
        ("H9 H8 H7 SQ S10 DK D10 CQ C8", "bid-50-H"),
        ("H9 HK H8 H7 S10 DK D10 CQ C8", "bid-70-H"),
        ("H9 HK HQ H8 H7 DK D10 CQ C8", "bid-90-H"),
        ("HA HQ H10 H9 H8 DJ D7 D6 SK", "bid-90-H"),
        ("HA HK H8 SA S10 DK D10 CQ C8", "bid-60-obenabe"),
        ("H6 H7 H8 S6 S10 DK D10 CQ C8", "bid-80-undeufe"),
    ],
)
def test_every_level_opens_by_the_convention(level, hand, action):
    assert call(level, facing(hand)) == action


@pytest.mark.parametrize(
    ("hand", "calls", "amounts"),
    [
        (BUUR_THIRD, "bid-50-S", [60]),
        (BUUR_THIRD, "bid-60-S", []),
        (BUUR_THIRD, "bid-70-S", []),
        ("H9 H8 H7 SQ S10 DK D10 CQ C8", "bid-60-S", []),
        ("H9 H8 H7 SQ S10 DA D10 CQ C8", "bid-60-S", []),
        (BUUR_THIRD, "bid-70-S pass", []),
        (BUUR_THIRD, "bid-50-H", []),
        ("HJ H9 H7 SQ S10 DK D10 CQ C8", "bid-80-S", []),
        ("HJ H8 SK SQ S10 DK D10 CQ C8", "bid-50-S", []),
        ("HJ HK HQ H10 H8 H7 D10 CQ C8", "bid-100-S pass", [120]),
        ("HJ H8 SK SQ S10 DK D10 CQ C8", "bid-40-H bid-60-S bid-80-H bid-90-S", []),
        (NOTHING, "bid-60-H pass", [70, 80]),
        (NOTHING, "bid-60-H bid-90-S", [100]),
        (NOTHING, "bid-60-H bid-100-S", []),
        ("HK SA SQ S10 S8 DK D10 CQ C8", "bid-80-H bid-100-C", []),
        ("HK SK SQ S10 S8 DK D10 CQ C8", "bid-60-H pass", []),
        (GOOD_SUPPORT, "bid-80-H pass", [90, 100, 110, 120, 130, 140, 257]),
        (BUUR_THIRD, "bid-60-H pass bid-80-H pass", []),
        (BUUR_THIRD, "bid-60-H bid-70-S pass pass", [80]),
        (BUUR_THIRD, "bid-60-H bid-70-S pass pass bid-80-H bid-90-S pass pass", []),
        ("HJ H9 H7 SA S10 DK D10 CQ C8", "bid-60-H pass bid-80-H pass", [100]),
        ("HJ H9 H7 SA S10 DK D10 CQ C8", "bid-80-S bid-100-H bid-110-S pass pass", []),
        (GOOD_SUPPORT, "bid-60-H pass bid-70-H pass bid-90-H pass", []),
    ],
)
def test_the_convention_allows_only_what_a_hand_has_not_shown(hand, calls, amounts):
    assert [bid.amount for bid in conventional_bids(facing(hand, calls)) if bid.mode == "H"] == amounts


@pytest.mark.parametrize("level", Level)
def test_every_level_supports_its_partner_but_follows_no_wild_bid(level):
    assert BIDS[call(level, facing(GOOD_SUPPORT, "bid-60-H pass"))].mode == Mode.ROSEN
    assert call(level, facing(NOTHING, "bid-140-H pass")) == "pass"


@pytest.mark.parametrize("level", Level)
def test_every_level_doubles_a_hopeless_bid_and_leaves_a_sound_one(level):
    assert call(level, facing("HJ H9 H7 SA S10 DA D10 CQ C8", "bid-140-H")) == "double"
    assert call(level, facing(NOTHING, "bid-257-S")) == "double"
    assert call(level, facing(NOTHING, "bid-80-C")) == "pass"


@pytest.mark.parametrize("level", Level)
def test_a_match_on_top_of_strong_bids_is_doubled_only_with_a_trick_in_hand(level):
    calls = "bid-100-H pass bid-120-H pass bid-257-H"
    assert call(level, facing(NOTHING, calls)) == "pass"
    assert call(level, facing("H9 H10 SQ S10 S8 DK D10 CQ C8", calls)) == "double"


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_match_is_bid_with_nine_sure_tricks_and_not_with_eight(level):
    assert call(level, facing(ALL_OF_THEM)) == "bid-257-H"
    assert call(level, facing(ALL_OF_THEM.replace("SK", "SQ"))).startswith("bid-100")


@cache
def auctions(level, number):
    rng, found = Random(1), []
    for _ in range(number):
        game = Sidi.start({"rules": {}})
        game = game.deal(game.shuffle(rng))
        while game.auction.to_act is not None:
            game = game.act(game.to_act, player_for("sidi", level)(game.view(game.to_act), rng))
        found.append(game)
    return found


@pytest.mark.parametrize(("level", "number"), [(Level.EASY, 150), (Level.NORMAL, 150), (Level.HARD, 6)])
def test_among_computers_a_bid_can_be_read_and_partners_do_not_drive_each_other_up(level, number):
    assert not any(game.auction.thrown_in for game in auctions(level, number))
    for game in auctions(level, number):
        over_the_partner = []
        for seat, action, before in calls_with_their_past(game.auction):
            if (bid := BIDS.get(action)) is None:
                continue
            if any(other % 2 == seat % 2 and earlier.mode == bid.mode for other, earlier in before):
                over_the_partner += [seat] * (before[-1][0] == seat ^ 2)
            elif bid.mode.trump and bid.amount < 257:
                held = Holding.of(game.view(seat).hand, bid.mode)
                assert held.buur or held.nell
                shown = (bid.amount + 10 * (not held.buur)) / 20
                assert shown in range(min(held.trumps, 5), held.trumps + 1)
        assert len(over_the_partner) == len(set(over_the_partner))


def share_with(deals, seat, card):
    return np.mean(deals[:, seat] & bits_of(cards(card)) > 0)


def test_hard_expects_what_a_bid_shows_without_being_sure(monkeypatch):
    monkeypatch.setattr("bots.games.sidi.hard.contracts.GUESSES", 1500)

    def guesses(view):
        return SimulatedContracts(view, Random(0), 0).deals

    view = facing(NOTHING, "bid-80-C")
    assert 0.85 < share_with(guesses(view), 0, "CJ") < 1
    assert share_with(guesses(facing(NOTHING, "bid-70-C")), 0, "CJ") < 0.2
    assert share_with(guesses(after_wild_contracts(view, 0)), 0, "CJ") < 0.65


def test_no_calls_rule_a_hand_out():
    view = facing(ALL_OF_THEM, "bid-40-H bid-100-H bid-157-obenabe pass bid-257-H")
    assert auction_evidence(view).fits.min() > 0


def test_normal_trusts_a_partner_less_whose_contracts_keep_failing():
    view = facing(NOTHING, "bid-100-H pass")
    trusting, wary = (estimate(one, view.auction.standing) for one in (view, after_wild_contracts(view, 0)))
    assert wary.chance < 0.3 < 0.6 < trusting.chance


def test_hards_card_search_reads_the_auction_and_counts_the_contract(monkeypatch):
    searches, search_of = [], trials.search_of
    monkeypatch.setattr(
        "bots.schieber.hard.search_of", lambda *given: searches.append(search_of(*given)) or searches[-1]
    )
    hands = dealt("HK H10 SA S10 S8 DK D8 CQ C8", "", "", "D7")
    for calls in ("pass bid-70-C pass", "pass pass bid-70-C"):
        game = after(Sidi.start({"rules": {}}).deal(hands), f"{calls} bid-80-S pass pass pass D7")
        call(Level.HARD, game.view(0))
    first, second = (search.drawn(400)[0] for search in searches)
    assert share_with(first, 1, "C9") > 0.7 > 0.3 > share_with(second, 1, "C9")
    # The stake leaves a gap between the deals that make the bid and those that miss it.
    found = searches[0].worths(np.array([0]), 200)[0]
    assert found.min() < 0 < found.max()
    assert np.abs(found).min() > 50


@pytest.mark.parametrize(("calls", "stake"), [("pass pass pass", 100), ("double", 200)])
def test_a_playout_is_worth_the_deals_real_score(calls, stake):
    game = after(Sidi.start({"rules": {}}).deal(dealt()), f"bid-100-H {calls}")
    points = np.array([[100, 57], [99, 58], [257, 0]])
    leads = [43 + stake, 41 - stake, 257 + stake]
    assert worths(game.view(0), game.auction.contract, points).tolist() == leads
    assert (-worths(game.view(1), game.auction.contract, points)).tolist() == leads


def test_near_the_target_the_higher_total_counts_most():
    game = Sidi.start({"rules": {}, "start": (1800, 1950)}).deal(dealt())
    view = after(game, "bid-80-H pass pass pass").view(0)
    # The bid is made both times, but the second leaves the opponents their last 50 points.
    won, lost = worths(view, view.contract, np.array([[121, 36], [107, 50]]))
    assert won > 1000 > -500 > lost


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_trick_that_defeats_a_match_is_taken_however_poor(level):
    hands = dealt("S8", "S7", "S6", "H7 H6 D6 D7 D8 C6 C7 C8 C9")
    game = after(Sidi.start({"rules": {}}).deal(hands), "bid-257-H pass pass pass S8 S7 S6")
    for seed in range(8):
        action = call(level, game.view(3), seed)
        assert action in ("H6", "H7")
        assert reason_for(game.view(3), action).kind is Kind.DEFEATS_THE_BID


@pytest.mark.parametrize(
    ("hand", "calls", "action", "kind", "number"),
    [
        (NOTHING, "", "pass", Kind.NOTHING_TO_BID, 0),
        (BUUR_THIRD, "", "bid-60-H", Kind.BID_SHOWS_THE_BUUR, 3),
        (BUUR_THIRD, "", "bid-100-H", Kind.SIMULATION, 0),
        (GOOD_SUPPORT, "", "bid-50-H", Kind.BID_SHOWS_THE_NELL, 3),
        (GOOD_SUPPORT, "", "bid-60-obenabe", Kind.BID_SHOWS_BOECKE, 3),
        (ALL_OF_THEM, "", "bid-257-H", Kind.BID_A_MATCH, 0),
        (BUUR_THIRD, "bid-70-S", "bid-80-H", Kind.SIMULATION, 0),
        (BUUR_THIRD, "bid-50-S", "pass", Kind.TOO_RISKY_TO_OVERCALL, 50),
        (NOTHING, "bid-70-S", "pass", Kind.NO_HIGHER_BID, 70),
        (GOOD_SUPPORT, "bid-60-H pass", "bid-90-H", Kind.SUPPORT_WITH_A_CARD, 0),
        (NOTHING, "bid-60-H pass", "bid-70-H", Kind.SUPPORT_WITH_TRUMPS, 2),
        (NOTHING, "bid-60-H pass", "pass", Kind.LEAVE_THE_PARTNERS_BID, 60),
        (BUUR_THIRD, "bid-60-H pass bid-80-H pass", "pass", Kind.ALREADY_SHOWN, 0),
        (BUUR_THIRD, "bid-60-H bid-70-S pass pass", "bid-80-H", Kind.COMPETE, 0),
        (GOOD_SUPPORT, "bid-50-H bid-60-S pass pass", "bid-70-H", Kind.MORE_THAN_SHOWN, 0),
        (BUUR_THIRD, "bid-120-H", "double", Kind.DOUBLE_WITH_TRUMPS, 3),
        (NOTHING, "bid-150-H", "double", Kind.DOUBLE_A_HIGH_BID, 8),
        (NOTHING, "bid-257-H", "double", Kind.DOUBLE_A_MATCH, 0),
    ],
)
def test_a_call_gets_the_reason_that_the_hand_and_the_auction_show(hand, calls, action, kind, number):
    reason = reason_for(facing(hand, calls), action)
    assert (reason.kind, reason.number) == (kind, number)


def test_a_double_costs_nothing_only_where_the_contract_wins_the_match():
    def kind(start):
        return reason_for(facing(NOTHING, "bid-100-H", start=start), "double").kind

    assert kind((1800, 1500)) is Kind.NOTHING_TO_LOSE
    assert kind((1790, 1500)) is kind((1800, 1990)) is Kind.DOUBLE_A_HIGH_BID


def test_a_card_with_no_other_reason_is_played_for_the_points_that_are_missing():
    hands = dealt("HJ H9 SK S8 D8 D7 C8 C7 C6", "SA S9 S7")
    game = after(Sidi.start({"rules": {}}).deal(hands), "bid-100-H pass pass pass")
    assert reason_for(game.view(0), "D7")[::4] == (Kind.PLAY_FOR_THE_BID, 100)
    assert reason_for(after(game, "S8").view(1), "S9")[::4] == (Kind.PLAY_AGAINST_THE_BID, 58)
