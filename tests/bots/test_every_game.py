from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from bots.players import Level, hurried, player_for
from engine.games import GAMES
from tests.bots.moments import TABLES, decisions, moments_of, played_by

pytestmark = pytest.mark.usefixtures("little_search")


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
@pytest.mark.parametrize(("name", "rules"), TABLES)
def test_a_match_among_computers_is_legal_and_ends(name, rules, level):
    assert played_by(player_for(name, level), name, rules, seed=3, deals=80).over


@pytest.mark.parametrize(("name", "rules"), TABLES)
def test_a_table_of_hards_gets_to_play_its_cards(name, rules):
    assert played_by(player_for(name, Level.HARD), name, rules, seed=3, deals=3).sheet


@pytest.mark.parametrize(("name", "rules"), TABLES)
def test_every_level_copes_with_what_random_players_leave_it(name, rules):
    for game in moments_of(name, rules, seed=5):
        for level in Level:
            assert player_for(name, level)(game.view(game.to_act), Random(0)) in game.legal()


def test_a_view_and_a_seed_give_one_move_also_after_the_journey_to_a_worker():
    codecs = {name: TypeAdapter(game.view_type) for name, game in GAMES.items()}
    for name, view in decisions():
        sent = codecs[name].validate_json(codecs[name].dump_json(view))
        assert player_for(name, Level.HARD)(view, Random(1)) == hurried(name, 60)(sent, Random(1))


def test_with_no_time_a_hurried_hard_answers_without_a_search(monkeypatch):
    monkeypatch.delattr("bots.search.race.Search.__init__")
    for name, view in decisions():
        assert hurried(name, 0)(view, Random(1)) in view.legal


@pytest.mark.parametrize("name", GAMES)
def test_swapping_hidden_hands_changes_no_move(name):
    moments = moments_of(name, {}, seed=2, deals=6)
    game = next(
        game for game in moments if (trick := game.view(0).trick) and trick.seats >= min(game.seats, 3)
    )
    field = "play" if name == "schnellen" else "phase"
    play, seat = getattr(game, field), game.to_act
    others = [at for at, hand in enumerate(play.hands) if hand and at != seat]
    hands = list(play.hands)
    if len(others) == 1:
        hands[others[0]], more = play.stock[:9], {"stock": play.hands[others[0]] + play.stock[9:]}
    else:
        hands[others[0]], hands[others[-1]], more = hands[others[-1]], hands[others[0]], {}
    swapped = replace(game, **{field: replace(play, hands=tuple(hands), **more)})
    assert swapped != game
    for level in Level:
        player = player_for(name, level)
        assert player(game.view(seat), Random(1)) == player(swapped.view(seat), Random(1))
