from random import Random

import pytest

from bots.games.schmaus.memory import SchmausMemory
from bots.players import Level, player_for
from bots.reasons import ReasonKind as Kind
from bots.reasons import reason_for
from engine.cards import BY_CODE, cards
from engine.games.schmaus import Schmaus
from tests.bots.moments import moments_of
from tests.engine.positions import after, schmaus_deal, schmaus_ending

# Rosen are trump.
LEADER = "D6 D8 D10 DQ DA S7 S9 SJ H7"
ROBBER = "D7 D9 DJ DK S6 S8 S10 SQ H6"
SIX_IN_A_WEIS = "H6 H7 H8 D7 D9 DJ S6 S8 C6"


def table(first, second="", actions="", stock="HA"):
    return after(Schmaus.start({"rules": {}}).deal(schmaus_deal(first, second, stock)), actions)


def move(game, level=Level.NORMAL):
    return player_for("schmaus", level)(game.view(game.to_act), Random(0))


@pytest.mark.parametrize("level", Level)
def test_every_level_robs(level):
    assert move(table(LEADER, ROBBER, "D6"), level) == "rob"


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_trump_6_that_is_part_of_a_weis_is_kept_for_robbing_later(level):
    assert move(table(SIX_IN_A_WEIS), level) not in ("rob", "H6")
    assert move(table(SIX_IN_A_WEIS, stock="H9"), level) == "rob"


@pytest.mark.parametrize(("led", "answer"), [("D6", "D7"), ("DA", "H8"), ("C6", "S6"), ("H9", "S6")])
def test_easy_takes_in_suit_trumps_only_a_rich_trick_and_gives_no_points_away(led, answer):
    assert move(table(led, "D7 D10 DK S6 S10 SA SK SQ H8", led), Level.EASY) == answer


def test_normal_takes_with_its_banner_and_saves_its_trumps():
    hand = "D7 D10 S6 S9 SQ C7 C10 H8 HJ"
    assert move(table("D9", hand, "D9")) == "D10"
    assert move(table("DK", hand, "DK")) in ("D7", "S6", "C7")


def test_normal_keeps_a_chance_of_a_weis_only_while_the_missing_card_may_come():
    hand = "D6 D7 S9 SA C10 CA H9 HJ HK"
    assert move(table("DK", hand, "DK")) == "S9"
    assert move(table("D8", hand, "D8")) == "D6"


def test_a_lone_stoeck_card_is_worth_more_while_the_other_may_come():
    hand, king = "D6 D9 S9 SA C7 CA H7 S6 HK", BY_CODE["HK"]
    open_, gone = (SchmausMemory(table(led, hand, led).view(1)) for led in ("DK", "HQ"))
    assert (open_.stoeck_in_reach(), gone.stoeck_in_reach()) == (king, None)
    assert open_.weis_worths()[king] > gone.weis_worths()[king]


def test_the_opponent_is_known_to_hold_a_robbed_card_and_the_rest_of_a_shown_weis():
    game = table("C6 C7 C8 H6 D6 D8 S7 S9 SJ", ROBBER.replace("H6", "H9"), "rob C6 S6 D6")
    assert SchmausMemory(game.view(1)).theirs == set(cards("C7 C8 HA"))


def test_in_the_ending_normal_leads_what_cannot_be_beaten():
    assert move(schmaus_ending("DA S10 C6", "H6 S9 C7")) == "S10"


@pytest.mark.parametrize(
    ("game", "action", "kind"),
    [
        (table(LEADER, ROBBER, "D6"), "rob", Kind.ROB_THE_UPCARD),
        (table(SIX_IN_A_WEIS), "C6", Kind.WEIS_BEFORE_ROBBING),
        (table("DK", "D7 D10 S6 S9 SQ C7 C10 H8 HJ", "DK"), "D7", Kind.SAVE_THE_TRUMPS),
        (table("DA", "D7 D10 S6 S9 SQ C7 C10 H8 HJ", "DA"), "H8", Kind.TRUMP_A_RICH_TRICK),
        (table("D6 D7 S9 SA C10 CA H9 HJ HK"), "S9", Kind.KEEP_A_WEIS_CHANCE),
        (table("D6 D9 DQ S7 S10 SK C8 CJ CA"), "D6", Kind.LEAD_A_CHEAP_CARD),
        (schmaus_ending("DA S10 HJ", "H6 S9 C7"), "S10", Kind.SURE_TRICK),
        (schmaus_ending("DA S10 HJ", "H6 S9 C7"), "HJ", Kind.DRAW_A_TRUMP),
        (schmaus_ending("D6 S10 HJ", "H6 S9 C7"), "D6", Kind.FORCE_A_TRUMP),
        (schmaus_ending("C6 S10 HJ", "H6 S9 C7"), "C6", Kind.COUNTED_OUT),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_move_gets_the_reason_that_its_position_shows(game, action, kind):
    assert reason_for(game.view(game.to_act), action).kind is kind


def test_what_a_reason_foretells_comes_true_whatever_the_answer():
    told = set()
    for game in (game for seed in range(8) for game in moments_of("schmaus", {}, seed)):
        seat, view = game.to_act, game.view(game.to_act)
        for action in view.legal:
            told.add(kind := reason_for(view, action).kind)
            if kind is Kind.LOSE_FOR_THE_UPCARD:
                assert view.upcard in after(game, action).view(seat).hand
            if kind in (Kind.SURE_TRICK, Kind.DRAW_A_TRUMP, Kind.FORCE_A_TRUMP):
                for answer in (led := after(game, action)).legal():
                    assert (after(led, answer).phase.taken[-1].taker == seat) != (kind is Kind.FORCE_A_TRUMP)
                    assert kind is Kind.SURE_TRICK or BY_CODE[answer].suit == view.mode.trump
    assert told >= {Kind.LOSE_FOR_THE_UPCARD, Kind.SURE_TRICK, Kind.DRAW_A_TRUMP, Kind.FORCE_A_TRUMP}
