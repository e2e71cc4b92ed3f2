from random import Random

import pytest

from engine.errors import Reason
from engine.games import new_game
from engine.modes import Mode
from tests.engine.positions import WHOLE_SUITS, after, dealt, played_out, refusal, table

CROSSING = "DJ HJ SJ CJ HQ HK D6 S7 C9"


def weis_of(hand, **rules):
    return [weis.points for weis in table(hand, actions="D", **rules).view(0).own_weis]


def test_house_rules_are_off_by_default_and_then_stay_out_of_a_record():
    assert new_game("schieber", {}).full_rules == {"scoring": "classic", "target": 2500, "weis": True}
    assert new_game("schieber", {"slalom": True}).full_rules["slalom"] is True


def test_in_kreuzweis_a_card_counts_in_a_run_and_in_a_four():
    assert weis_of(CROSSING) == [200]
    assert weis_of(CROSSING, kreuzweis=True) == [200, 20]


@pytest.mark.parametrize("rank", "678")
def test_four_low_cards_can_count_100(rank):
    hand = f"D{rank} H{rank} S{rank} C{rank} DA HK SQ CJ H10"
    assert (weis_of(hand), weis_of(hand, low_fours=True)) == ([], [100])


@pytest.mark.parametrize(("scoring", "times"), [("classic", 4), ("simple", 1)])
def test_undeufe_can_count_four_times_where_anything_is_multiplied(scoring, times):
    rules = {"scoring": scoring, "target": 2500, "weis": False, "undeufe_fourfold": True}
    assert played_out(table(*WHOLE_SUITS, actions="undeufe", **rules)).score == (257 * times, 0)


def test_slalom_is_refused_unless_it_is_played():
    assert refusal(table(), "slalom-obenabe") is Reason.NOT_PLAYED_HERE


def test_slalom_turns_with_every_trick_and_keeps_the_values_that_it_starts_with():
    game = table(
        "DA HA", "D6 H6", "D7 H7", "D9 H9", actions="slalom-obenabe DA D6 D7 D9", slalom=True, weis=False
    )
    assert (game.to_act, game.view(0).mode) == (0, Mode.UNDEUFE)
    game = after(game, "HA H6 H7 H9")
    assert (game.to_act, game.view(0).mode, game.score) == (1, Mode.OBENABE, (11, 11))


@pytest.mark.parametrize(("scoring", "times"), [("classic", 3), ("simple", 1)])
def test_slalom_counts_three_times_in_classic(scoring, times):
    rules = {"scoring": scoring, "weis": False, "slalom": True, "undeufe_fourfold": True}
    assert played_out(table(*WHOLE_SUITS, actions="slalom-undeufe", **rules)).score == (257 * times, 0)


def test_a_tournament_has_no_weis_stoeck_match_bonus_multiplier_or_target():
    game = played_out(table(*WHOLE_SUITS, actions="D", scoring="classic", start=(1200, 0), tournament=8))
    assert (game.score, game.over) == ((1200 + 157, 0), False)


@pytest.mark.parametrize("deals", [8, 12])
def test_a_tournament_is_won_on_points_after_its_deals(deals):
    game, rng = new_game("schieber", {"tournament": deals}), Random(1)
    while not game.over:
        game = played_out(game.deal(game.shuffle(rng)))
    assert sum(game.score) == 157 * deals
    assert game.verdict()["winners"] == [game.score.index(max(game.score))]


def test_a_tied_tournament_is_shared():
    game = new_game("schieber", {"tournament": 8})
    while not game.over:
        game = played_out(after(game.deal(dealt(*WHOLE_SUITS)), "obenabe"))
    assert (game.score, game.winners) == ((628, 628), (0, 1))
