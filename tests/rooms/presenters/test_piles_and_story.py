"""The piles of tricks, a Match, and the story that the end of a match tells."""

from itertools import pairwise
from random import Random

import pytest
from bs4 import BeautifulSoup

from engine.games import GAMES, new_game
from engine.records import advance
from rooms.common.regions import RenderOptions, render_region
from rooms.core.changes import change_room
from rooms.core.matches import open_room, start_match
from rooms.presenters.building_blocks import signed
from tests.engine.every_game import random_step
from tests.rooms.presenters.test_explaining import regions_of
from tests.support.matches import play_on
from tests.support.people import guest

A_SUIT_EACH = [[suit + rank for rank in ("6", "7", "8", "9", "10", "J", "Q", "K", "A")] for suit in "HDSC"]


def markup_of(shown):
    return BeautifulSoup(render_region("it", shown, RenderOptions("en")), "html.parser")


def piles_of(game):
    piles = {name: markup_of(one) for name, one in regions_of(game).items() if name.startswith("pile_")}
    return {name.removeprefix("pile_"): len(pile.select("i")) for name, pile in piles.items() if pile.i}


@pytest.mark.parametrize("name", GAMES)
def test_each_side_has_one_pile_with_the_tricks_that_it_took(name):
    game, rng = new_game(name, {}), Random(2)
    while len(game.view(0).taken) < 5:
        game = advance(game, random_step(game, rng))
    view = game.view(0)
    sides = [seat == view.king for seat in range(3)] if name == "bieter" else game.sides
    takers = [sides[trick.taker] for trick in view.taken]
    piles = piles_of(game)
    assert sorted(piles.values()) == sorted(map(takers.count, set(takers)))
    assert piles.get("bottom", 0) == takers.count(sides[0])


def test_a_match_is_celebrated_by_the_team_that_made_it_once_the_last_trick_is_in():
    game = new_game("schieber", {"tournament": 8})
    game = advance(game, {"hands": A_SUIT_EACH})
    taker = game.to_act
    game = advance(game, "HDSC"[taker])
    while game.to_act is not None:
        assert not markup_of(regions_of(game, taker)["panel"]).select(".match")
        game = advance(game, game.legal()[0])
    assert piles_of(game) == {"right" if taker % 2 else "bottom": 9}
    assert markup_of(regions_of(game, (taker + 2) % 4)["panel"]).select(".match.ours")
    assert markup_of(regions_of(game, (taker + 1) % 4)["panel"]).select(".match.theirs")


@pytest.mark.parametrize("name", GAMES)
def test_the_story_has_the_lead_after_each_deal_and_the_best_weis_that_was_shown(db, name):
    me, ends = guest(), []
    room = open_room("solo", [me.player.pk], game=name, rules=new_game(name, {}).full_rules, level="easy")
    # A short match can pass without any Weis; these deals have some.
    change_room(room.pk, lambda locked: start_match(locked, seed="ab" * 32))
    last = play_on(room, until=lambda table: table.game.awaits_deal and ends.append(table.game.view(None)))
    ends.append(last.game.view(None))
    story = BeautifulSoup(me.get(room.get_absolute_url()).text, "html.parser").select_one(".result .story")

    def lead(view):
        own, *others = view.score
        if name == "bieter":
            return own - view.score[view.king or 1]
        return own - others[0] if name in ("schieber", "coiffeur", "sidi", "schmaus") else min(others) - own

    counted = [now for was, now in pairwise(ends) if now.taken or now.score != was.score]
    assert story.svg["aria-label"] == ", ".join(signed(lead(view)) for view in counted)
    shown = [weis for view in ends for own in getattr(view, "weis_shown", ()) for weis in own]
    cards = [use["href"].partition("#")[2] for use in story.select(".best-weis use")]
    most = max((weis.points for weis in shown), default=0)
    best = [[card.code for card in weis.cards] for weis in shown if weis.points == most]
    assert cards in (best or [[]])
    assert bool(shown) == (name in ("schieber", "bieter", "molotow", "schmaus"))
