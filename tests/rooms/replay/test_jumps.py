from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from django.http import QueryDict

from bots.analysis.position import Position
from bots.players import REVIEW_VERSION
from engine.games import new_game
from rooms.analysis.addresses import parameters_in, read_position
from rooms.core.changes import change_room
from rooms.core.matches import open_room, start_match
from rooms.core.records import finished_deals
from rooms.presenters import PRESENTERS
from rooms.replay.models import Review
from tests.support.matches import play_on
from tests.support.people import guest, room_of

pytestmark = pytest.mark.django_db


def mark_a_mistake(match, index, seat=0):
    """Stores a review in which the seat's first choice of a card was wrong. Gives its step and the best."""
    deal = finished_deals(match)[index]
    step, game = next(
        (at, game)
        for at, game in enumerate(deal.moments)
        if game.to_act == seat and game.view(seat).trick and len(game.legal()) > 1
    )
    best = next(action for action in game.legal() if action != deal.actions[step])
    options = {action: [30 * (action == best), 1] for action in game.legal()}
    stored = [{"step": step, "options": options, "best": best, "mistake": True}]
    Review.objects.create(match=match, deal=index, decisions=stored, version=REVIEW_VERSION)
    return step, best


def test_next_mistake_leads_through_the_seats_own_across_deals_and_marks_the_better_card():
    room = room_of(me := guest())
    play_on(room, lambda table: table.deals == 4)
    base = f"/m/{room.match.key}/deal/"
    assert "next-mistake" not in me.get(base + "1/").text
    (first, better), _, (last, _) = (mark_a_mistake(room.match, at, seat=at % 2) for at in range(3))
    pages = [me.get(f"{base}{number}/") for number in (1, 2, 3)]
    one, two, three = (page.context["mistake_paths"] for page in pages)
    assert set(one[:first]) == {f"#{first}"}
    assert set(one[first:]) == set(two) == {f"{base}3/?seat=0#{last}"}
    assert set(three[last:]) == {""}

    page = BeautifulSoup(pages[0].text, "html.parser")
    assert [(one["data-better"], one.span["data-card"]) for one in page.select("[data-better]")] == [
        (str(first), better)
    ]
    assert [(one["data-card"], one.b.text) for one in page.select(".marked-hand .better")] == [
        (better, "+30")
    ]


def first_deal(game, rules):
    me = guest()
    room = open_room("solo", [me.player.pk], game=game, rules=rules, level="easy")
    change_room(room.pk, start_match)
    play_on(room, lambda table: table.deals == 2)
    match = room.matches.get()
    return finished_deals(match)[0], me.get(f"/m/{match.key}/deal/1/")


@pytest.mark.parametrize("options", [{}, {"scoring": "simple"}, {"scoring": "own", "factor_H": "3"}])
def test_each_step_opens_on_the_board_with_what_the_seat_to_act_knew(options):
    deal, page = first_deal("schieber", PRESENTERS["schieber"].rules_from(options))
    *paths, after_the_last_card = page.context["board_paths"]
    opened = [read_position(parameters_in(QueryDict(urlsplit(path).query))) for path in paths]
    assert opened == [Position.seen_in(game.view(game.to_act)) for game in deal.moments[:-1]]
    assert after_the_last_card == ""


def test_another_game_is_not_offered_on_the_board():
    _, page = first_deal("coiffeur", new_game("coiffeur", {}).full_rules)
    assert ("to-board" in page.text, "play-on" in page.text) == (False, True)
