import re
from dataclasses import fields, is_dataclass
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine.cards import Card
from engine.games import GAMES, new_game
from rooms.common.regions import RegionDiffer, RenderOptions
from rooms.core.changes import change_room
from rooms.core.log import append
from rooms.core.matches import open_room, start_match
from rooms.core.table import load_table
from rooms.models import Action, Player, Room
from rooms.play.regions import TableRegions, table_regions
from tests.engine import every_game
from tests.support.sockets import CARD_CODE

pytestmark = pytest.mark.django_db
ENABLED = re.compile(r'data-action="([^"]+)"(?![^>]*aria-disabled)')
NAME = """<i a='"'>&"""


def new_table(players, game="schieber", /, **rules):
    room = open_room("friends", players, game=game, rules=new_game(game, rules).full_rules, level="normal")
    change_room(room.pk, start_match)
    return load_table(room.pk)


def random_step(table, rng):
    return every_game.random_step(table.game, rng)


def cards_of(value):
    """Every card that a view holds, in any of its fields."""
    if isinstance(value, Card):
        return {value.code}
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(cards_of, value)) if isinstance(value, tuple) else set()


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        *((game, {}) for game in GAMES),
        ("schieber", {"slalom": True, "tournament": 8}),
        ("schieber", {"slalom": True, "kreuzweis": True, "low_fours": True, "target": 1000}),
        ("coiffeur", {"rows": 10}),
        ("schnellen", {"players": 3, "exchanging": True, "force": True}),
        ("schnellen", {"players": 5, "bidding": True, "exchanging": True, "hearts_double": True}),
    ],
    ids=str,
)
def test_regions_kept_from_move_to_move_equal_fresh_ones_hold_no_hidden_card_and_names_stay_text(game, rules):
    players = [Player.objects.create(name=NAME).pk for _ in range(6)]
    table, rng = new_table(players, game, **rules), Random(1)
    look = table.presenter.look(RenderOptions("de"))
    viewers = {player: (TableRegions(player), {}, RegionDiffer(look)) for player in (players[1], players[-1])}
    shown_as_weis = set()
    while not table.game.over:
        table = table.after(random_step(table, rng), 0)
        shown_as_weis |= cards_of(getattr(table.game.view(None), "weis_shown", ()))
        # The result recalls the best Weis of the match.
        recalled = shown_as_weis if table.game.over else set()
        for player, (kept, regions, screen) in viewers.items():
            regions |= kept.update(table, 0)
            view = table.game.view(table.seat_of(player))
            assert regions == table_regions(table, player, 0)
            markup = screen.changes({name: one for name, one in regions.items() if name != "ranking"})
            assert "<i a" not in markup
            assert "\x00" not in markup
            known = cards_of((view, table.presenter.open_cards(view)))
            assert set(CARD_CODE.findall(markup)) <= known | recalled
            if table.seq < 150:
                offered = ENABLED.findall(
                    "".join(screen.render_all({name: regions[name] for name in ("hand", "panel")}).values())
                )
                assert set(offered) <= set(view.legal)
                assert bool(offered) == bool(view.legal)


def test_every_move_but_the_last_is_one_query():
    table, rng, counts = new_table([Player.objects.create().pk]), Random(1), []
    while not table.game.over:
        with CaptureQueriesContext(connection) as queries:
            table = append(table, random_step(table, rng), Action.By.PERSON)
        counts.append(len(queries))
    assert set(counts[:-1]) == {1}
    assert load_table(table.room.pk).game == table.game


def test_a_pages_queries_do_not_grow_with_the_match_the_room_or_the_players_past(client):
    def queries_for(path):
        client.get(path)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(path).status_code == 200
        return len(queries)

    path = client.post("/invite/").url
    room = Room.objects.get()
    change_room(room.pk, start_match)
    room.members.create(player=Player.objects.create())
    for _ in range(3):
        client.post("/play/")
    few = {page: queries_for(page) for page in ("/", path, "/en/rules/")}

    table, rng = load_table(room.pk), Random(2)
    for _ in range(120):
        table = append(table, random_step(table, rng), Action.By.PERSON)
    for _ in range(6):
        client.post("/play/")
        room.members.create(player=Player.objects.create())
    assert {page: queries_for(page) for page in few} == few
