from dataclasses import replace
from random import Random

import pytest

from engine.cards import PACK, card, cards
from engine.errors import Malformed, Reason
from engine.games.schieber.scoring import Source
from engine.games.schmaus import Robbery, Schmaus, SchmausTrick, WeisHeard, best_open_weis
from engine.modes import Mode
from engine.weis import Weis, stoeck_cards
from tests.engine.every_game import whole_matches
from tests.engine.positions import after, refusal, schmaus_deal, schmaus_ending

# Neither has a Weis, the trump 6 or a Stöck card. Rosen are trump unless a test says otherwise.
FIRST = "D6 D8 D10 DQ DA S7 S9 SJ H7"
SECOND = "D7 D9 DJ DK S6 S8 S10 SQ H9"


def table(first=FIRST, second=SECOND, *, stock="HA", actions="", **setup):
    game = Schmaus.start({"rules": {}, **setup}).deal(schmaus_deal(first, second, stock))
    return after(game, actions)


def called(hand, *scored):
    earlier = [best_open_weis(cards(one), Mode.ROSEN, ()) for one in scored]
    weis = best_open_weis(cards(hand), Mode.ROSEN, earlier)
    return weis and (weis.points, " ".join(one.code for one in weis.cards))


def legal(*, hand, led):
    return SchmausTrick(Mode.ROSEN, 0, cards(led), must_follow=True).legal(cards(hand))


def test_the_target_is_1000_unless_it_is_1500():
    assert Schmaus.start({"rules": {}}).full_rules == {"target": 1000}
    with pytest.raises(Malformed, match=r"rules\.target: Input should be 1000 or 1500"):
        Schmaus.start({"rules": {"target": 2000}})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda deal: deal.pop("stock"), "stock: Field required"),
        (lambda deal: deal["stock"].pop(0), "HA is missing from the deal"),
        (lambda deal: deal["stock"].clear(), "is missing from the deal"),
        (lambda deal: deal["stock"].append("D6"), "D6 is dealt more than once"),
        (lambda deal: deal["stock"].append("H5"), "'H5' is not a card"),
        (lambda deal: deal["hands"][0].append(deal["stock"].pop()), "a deal needs 2 hands of 9 cards"),
    ],
)
def test_a_malformed_deal_is_refused_with_its_cause(change, cause):
    change(deal := schmaus_deal(FIRST, SECOND, "HA"))
    with pytest.raises(Malformed, match=cause):
        Schmaus.start({"rules": {}}).deal(deal)


def test_nine_cards_each_and_the_top_of_the_other_18_sets_trump():
    view = table(stock="CK").view(0)
    assert (view.cards_held, view.stock_size, view.upcard) == ((9, 9), 18, card("CK"))
    assert view.mode is Mode.EICHELN


def test_forehand_leads_and_changes_with_each_deal():
    assert (table().to_act, table(chooser=1).to_act) == (0, 1)
    finished = after(schmaus_ending("D6", "D7"), "D6 D7")
    assert finished.deal(schmaus_deal(FIRST, SECOND, "HA")).to_act == 1


def test_any_card_may_be_played_while_there_is_a_stock():
    for led in ("D6", "H7"):
        assert set(table(actions=led).legal()) == set(SECOND.split())
    assert refusal(table(), "D7") is Reason.NOT_IN_HAND


def test_the_taker_draws_first_and_each_sees_only_their_own_card():
    game = table(stock="HA C6 CA", actions="D6 D7")
    assert [game.view(seat).drawn for seat in (0, 1, None)] == [card("CA"), card("C6"), None]
    assert (game.view(0).cards_held, game.view(0).stock_size) == ((9, 9), 16)
    assert [after(game, "S6").view(seat).drawn for seat in (0, 1)] == [card("CA"), None]


def test_the_upcard_is_drawn_last_and_then_suit_must_be_followed():
    game = table()
    for _ in range(18):
        assert (game.view(0).must_follow, game.view(0).upcard) == (False, card("HA"))
        game = after(game, game.legal()[0])
    view = game.view(1 - game.to_act)
    assert (view.drawn, view.upcard, view.stock_size, view.must_follow) == (card("HA"), None, 0, True)


def test_the_holder_of_the_trump_6_may_rob_and_then_plays():
    game = table(second=SECOND.replace("H9", "H6"))
    assert refusal(game, "rob") is Reason.NO_TRUMP_SIX
    game = after(game, "D6 rob")
    view = game.view(None)
    assert (view.to_act, view.upcard, view.robbery) == (1, card("H6"), Robbery(1, card("HA"), 0))
    assert ("HA" in game.legal(), "H6" in game.legal()) == (True, False)
    assert refusal(game, "rob") is Reason.NO_TRUMP_SIX


def test_nobody_robs_once_the_stock_is_gone():
    assert refusal(schmaus_ending("H6", "D7"), "rob") is Reason.STOCK_GONE


@pytest.mark.parametrize(
    ("hand", "weis"),
    [
        ("D6 D7 D9 D10", None),
        ("D6 D7 D8 D9 SQ SK SA", (50, "D6 D7 D8 D9")),
        ("DJ HJ SJ CJ", (200, "DJ HJ SJ CJ")),
        ("D10 H10 S10 C10 DK HK SK CK", (100, "DK HK SK CK")),
        ("D9 H9 S9 C9 D8 H8 S8 C8", None),
        ("DA HA SA CA D10 DJ DQ DK", (100, "D10 DJ DQ DK DA")),
        ("C6 C7 C8 S6 S7 S8 D6 D7 D8", (20, "D6 D7 D8")),
        ("C6 C7 C8 S6 S7 S8", (20, "S6 S7 S8")),
        ("D6 D7 D8 H6 H7 H8", (20, "H6 H7 H8")),
    ],
)
def test_a_hand_calls_its_one_best_weis(hand, weis):
    assert called(hand) == weis


def test_a_four_scores_once_and_a_card_may_be_in_a_four_and_a_run():
    hand = "DA HA SA CA DQ DK"
    assert called(hand, "DA HA SA CA") == (20, "DQ DK DA")
    assert called(hand, "DQ DK DA") == (100, "DA HA SA CA")
    assert called(hand, "DQ DK DA", "DA HA SA CA") is None


@pytest.mark.parametrize(
    ("scored", "hand", "points"),
    [
        ("D8 D9 D10", "D8 D9 D10", None),
        ("D8 D9 D10", "D7 D8 D9", None),
        ("D8 D9 D10", "D9 D10 DJ", 20),
        ("D8 D9 D10", "D6 D7 D8 D9", 50),
        ("D8 D9 D10 DJ", "DJ DQ DK", None),
        ("DJ DQ DK DA", "D6 D7 D8", 20),
    ],
)
def test_runs_that_share_a_card_go_only_upwards(scored, hand, points):
    assert (called(hand, scored) or [None])[0] == points


def test_only_the_better_weis_scores_and_the_other_shows_its_value_and_stays_open():
    game = table("D6 D7 D8 S6 S9 SJ C7 C9 H7", "DQ DK DA S7 S10 SQ C6 C8 H9", stock="HA CA HJ", actions="S6")
    assert (game.view(1).weis_calls, game.score) == ((20, None), (0, 0))
    game = after(game, "S7")
    assert game.view(None).weis_heard == (WeisHeard((20, 20), 1, Weis(20, cards("DQ DK DA"))),)
    assert (game.score, game.view(0).own_weis) == ((0, 20), (Weis(20, cards("D6 D7 D8")),))
    game = after(game, "C6 C7")
    assert (game.score, game.view(None).weis_calls) == ((20, 20), (20, 0))


@pytest.mark.parametrize(("chooser", "actions", "score"), [(0, "C6 C7", (20, 0)), (1, "C7 C6", (0, 20))])
def test_the_leaders_weis_wins_a_tie(chooser, actions, score):
    hands = "D6 D7 D8 DJ DK C6 C8 C10 H7", "S6 S7 S8 SJ SK C7 C9 CJ H9"
    assert table(*hands, chooser=chooser, actions=actions).score == score


def test_a_weis_is_called_from_the_hand_that_still_holds_the_card_played():
    assert table("D6 D8 S7 C6 C7 C8 SJ SA H7", actions="C6 S6").score == (20, 0)


def test_a_robbed_card_counts_in_that_tricks_weis():
    assert table("D6 D8 S7 C6 C8 SJ H6 HQ HK", actions="rob C6 S6").score == (20, 0)


def test_there_is_no_weis_in_the_last_nine_tricks():
    game = schmaus_ending("D6 D7 D8", "S6 S8 S9")
    assert (game.view(0).own_weis, after(game, "D6 S6").score) == ((), (0, 0))


def test_in_the_last_nine_one_follows_suit_and_may_not_trump_instead():
    assert legal(hand="D6 DA H6 HJ S7", led="DK") == cards("D6 DA")
    assert refusal(after(schmaus_ending("DK S6", "D6 H6"), "DK"), "H6") is Reason.FOLLOW
    assert refusal(after(schmaus_ending("HK S6", "D6 H6"), "HK"), "D6") is Reason.FOLLOW_TRUMP


def test_whoever_is_void_must_trump_if_they_can():
    assert legal(hand="H6 HJ S7", led="DK") == cards("H6 HJ")
    assert legal(hand="C6 S7", led="DK") == cards("C6 S7")
    assert refusal(after(schmaus_ending("DK S6", "S7 H6"), "DK"), "S7") is Reason.MUST_TRUMP


@pytest.mark.parametrize("led", ["DK", "HK"])
def test_a_buur_that_is_the_only_trump_is_never_forced(led):
    assert legal(hand="HJ S7", led=led) == cards("HJ S7")


STOECK_HAND = "D6 D8 D10 DQ DA S7 S9 HQ HK"


def test_stoeck_counts_with_the_trick_to_which_the_second_card_is_played():
    game = table(STOECK_HAND, stock="HA C6 C8 C10 CQ", actions="HK S6")
    assert (game.score, game.view(1).stoeck_by, game.view(0).own_stoeck) == ((4, 0), None, True)
    game = after(game, "HQ")
    assert (game.score, game.view(1).stoeck_by) == ((4, 0), 0)
    assert after(game, "H9").score == (24, 17)


def test_stoeck_needs_both_cards_in_the_hand_at_one_time():
    hand, stock = STOECK_HAND.replace("HQ", "H7"), "HA HQ C8 C10 CQ CA C6"
    assert table(hand, stock=stock, actions="HK S6 HQ S8").sheet[-1].tallies[0].stoeck == 0
    assert table(hand, stock=stock, actions="S7 S6 HK S8 HQ D7").sheet[-1].tallies[0].stoeck == 20


def test_the_last_trick_adds_5_and_all_of_the_last_nine_add_100():
    clubs, spades = (" ".join(one.code for one in PACK if one.suit == suit) for suit in "CS")
    actions = " ".join(code for pair in zip(clubs.split(), spades.split(), strict=True) for code in pair)
    assert after(schmaus_ending(clubs, spades), actions).score == (60 + 5 + 100, 0)
    assert after(schmaus_ending("C6 D7", "C7 D6"), "C6 C7 D6 D7").score == (5, 0)


@pytest.mark.parametrize(
    ("start", "score", "source"),
    [
        ((976, 999), (1000, 999), Source.STOECK),
        ((975, 980), (999, 1000), Source.WEIS),
        ((975, 963), (999, 1000), Source.TRICK),
    ],
)
def test_the_first_to_reach_the_target_wins_at_once_in_the_order_stoeck_wys_stich(start, score, source):
    second = "D7 D9 DJ DK S6 S8 C6 C7 H9"
    game = table(STOECK_HAND, second, stock="HA CA C8", start=start, actions="HK S6 HQ H9")
    assert (game.score, game.outcome.decided_by, game.winners) == (score, source, (score.index(1000),))
    assert bool(game.view(None).weis_shown[1]) == (source is not Source.STOECK)
    assert (game.legal(), refusal(game, "D7")) == ((), Reason.MATCH_OVER)


def with_other_secrets(game, viewer, rng):
    """The same moment with another stock, and another hand, drawn card, Stöck and losing Weis for others."""
    deal = game.phase
    others = [seat for seat in (0, 1) if seat != viewer]
    pool = [*deal.stock[:-1], *(one for seat in others for one in deal.hands[seat])]
    rng.shuffle(pool)
    hands, drawn = list(deal.hands), list(deal.drawn)
    for seat in others:
        hands[seat] = tuple(pool.pop() for _ in hands[seat])
        drawn[seat] = hands[seat][0] if hands[seat] else None

    def disguised(one):
        losing = [weis and Weis(weis.points, PACK[:3]) for weis in one.called]
        return replace(one, called=tuple(one.scored if at == one.scorer else losing[at] for at in (0, 1)))

    holder = deal.stoeck_holder
    if holder in (None, *others) and not deal.stoeck_announced:
        holding = [seat for seat in others if set(stoeck_cards(deal.mode)) & set(hands[seat])]
        holder = rng.choice([None, *holding])
    secrets = {"hands": tuple(hands), "drawn": tuple(drawn), "stock": (*pool, *deal.stock[-1:])}
    rounds = tuple(map(disguised, deal.weis_rounds))
    return replace(game, phase=replace(deal, **secrets, stoeck_holder=holder, weis_rounds=rounds))


def test_no_view_holds_the_stocks_order_the_others_cards_a_losing_weis_or_a_secret_stoeck():
    rng, moments = Random(1), [game for match in whole_matches("schmaus")[:3] for game in match.moments[1:]]
    for game in moments:
        for viewer in (0, 1, None):
            assert with_other_secrets(game, viewer, rng).view(viewer) == game.view(viewer)
    deals = [game.phase for game in moments]
    assert any(deal.stoeck_holder is not None and not deal.stoeck_announced for deal in deals)
    assert any(all(one.called) for deal in deals for one in deal.weis_rounds)
