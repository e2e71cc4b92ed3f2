from random import Random

import numpy as np
import pytest

from bots.players import Level, player_for
from bots.schieber import hard
from bots.schieber.choosing import expected_leads
from tests.engine.positions import table

BOTH_ENDS = "SA SK S6 DA D6 D7 CA C6 H6"
SURE_OBENABE = "SA SK SQ DA DK CA CK HA HK"


def move(game, level):
    return player_for("schieber", level)(game.view(game.to_act), Random(0))


def appraised(game, draws=20):
    return hard.appraise(game.view(game.to_act), Random(0), draws)


@pytest.mark.parametrize("level", Level)
def test_slalom_is_named_with_both_ends_of_the_suits(level):
    assert move(table(BOTH_ENDS, slalom=True), level).startswith("slalom")
    assert not move(table("HJ H9 HA HK H7 S8 S10 D9 CQ", slalom=True), level).startswith("slalom")


@pytest.mark.parametrize("level", Level)
def test_in_slalom_the_second_trick_is_led_from_the_bottom(level):
    game = table(BOTH_ENDS, "S8", "S9", "S10", slalom=True, actions="slalom-obenabe SA S8 S9 S10")
    assert move(game, level) in ("S6", "D6", "D7", "C6", "H6")


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_in_slalom_a_6_is_not_thrown_under_an_ace(level):
    game = table("SA", "S6 S9 D9 D10 DQ C9 C10 H9 HJ", slalom=True, actions="slalom-obenabe SA")
    assert move(game, level) == "S9"


@pytest.mark.parametrize(
    ("rules", "hand", "action", "gain"),
    [
        ({"low_fours": True}, "H8 S8 D8 C8 H6 S10 DQ CK CA", "H", 100),
        ({"kreuzweis": True}, "HQ SQ DQ CQ HK HA S6 D7 C9", "S", 20),
    ],
)
def test_normal_counts_the_weis_of_a_house_rule(rules, hand, action, gain):
    plain, with_rule = (expected_leads(table(hand, **more).view(0))[action] for more in ({}, rules))
    assert with_rule - plain == gain


def test_hard_counts_low_fours():
    hand = "H8 S8 D8 C8 H6 S10 DQ CK CA"
    assert (
        appraised(table(hand, low_fours=True), 200)["H"].value > appraised(table(hand), 200)["H"].value + 60
    )


def test_undeufe_is_appraised_fourfold():
    game = table(
        "S6 S7 S8 D6 D7 C6 C7 H6 H7", scoring="classic", target=2500, weis=False, undeufe_fourfold=True
    )
    assert appraised(game)["undeufe"] == (4 * 257, 0)


def test_a_tournament_has_no_bonus_multiplier_weis_or_finish():
    game = table(SURE_OBENABE, scoring="classic", tournament=8, start=(990, 990))
    assert appraised(game)["obenabe"] == (157, 0)


def test_slalom_is_appraised_on_the_slate():
    rules = {"scoring": "classic", "target": 2500, "weis": False, "slalom": True}
    hand = "SA SK S6 DA D6 CA C6 HA H6"
    assert appraised(table(hand, **rules), 100)["slalom-obenabe"].value == pytest.approx(3 * 257, abs=20)
    best = max(appraised(table(hand, actions="slalom-obenabe", **rules), 100).values())
    assert best.value == pytest.approx(3 * 257, abs=20)


@pytest.mark.parametrize("actions", ["", "schiebe", "slalom-undeufe"])
def test_every_action_is_appraised_under_all_house_rules_at_once(actions):
    game = table(BOTH_ENDS, actions=actions, slalom=True, kreuzweis=True, low_fours=True, start=(900, 950))
    for _ in range(7):
        estimates = appraised(game)
        assert tuple(estimates) == game.legal()
        assert np.isfinite(list(estimates.values())).all()
        if (game := game.act(game.to_act, game.legal()[0])).over:
            break
