"""The table on the device, run natively."""

import json

import pytest

from engine.fairness import fair_deal
from engine.games import GAMES
from engine.records import referee, write_record
from rooms.core.changes import change_room
from rooms.core.matches import open_room, start_match
from rooms.core.records import record_of
from rooms.core.table import load_table
from rooms.models import Action, Player
from rooms.play.stepping import make_due_step
from tests.support.device import SEED, Page, seeded_match


def begun(**options):
    page = Page()
    page.send("new", options=options)
    page.until_my_turn()
    return page


def opened(game="schieber", rules=None, **more):
    page = Page(**more)
    page.send("open", match=seeded_match(game, rules))
    return page


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_match_among_normals_gives_the_servers_record(db, game):
    page = opened(game, {"target": 1000} if game == "schieber" else {})
    assert 'data-testid="result"' in page.play_like_normal()
    rules, player = page.stored["rules"], Player.objects.create(name="Anna")
    room = open_room("solo", [player.pk], game=game, rules=rules, level="normal")
    change_room(room.pk, lambda room: start_match(room, seed=SEED))
    table = load_table(room.pk)
    while not table.game.over:
        table = make_due_step(table, Action.By.DEALER if table.game.awaits_deal else Action.By.NORMAL).after
    record = write_record(game, rules, page.steps)
    assert record["deals"] == record_of(table.room.match)["deals"]
    assert referee(record).over
    assert page.stored["finished_at"] == page.stored["log"][-1]["at"]


def test_a_new_match_is_dealt_from_its_seed_and_stored_with_a_line_to_continue():
    page = Page()
    shown = page.send("new", options={"game": "schieber", "level": "easy", "partner_level": "normal"})
    assert shown.count("data-card=") == 9
    assert page.stored["levels"] == [[0, ["easy", "easy", "normal", "easy"]]]
    start = GAMES["schieber"].start({"rules": page.stored["rules"]})
    assert page.steps == [json.loads(json.dumps(fair_deal(start, page.stored["seed"], 0, [])))]
    assert page.stored["standing"] == "0 : 0 · Schieber"


def test_bad_options_are_refused_by_name():
    page = Page()
    page.send("new", options={"game": "molotow", "scoring": "simple"})
    assert "Molotow has no option" in page.answer["refusal"]
    assert page.stored is None


def test_another_page_goes_on_from_the_store_with_take_backs_and_hints():
    page = opened("molotow")
    page.until_my_turn()
    hint = json.loads(page.send("hint"))
    page.act(hint["action"])
    assert f'data-action="{hint["action"]}"' in page.send("take-back", seq=page.table.state.seq)
    other = Page()
    assert "data-taken-back" in other.send("open", match=page.stored)
    assert other.answer["match"] is None
    assert other.stored["hinted"]
    assert other.table.state.game == page.table.state.game


@pytest.mark.parametrize(
    ("kind", "fields", "words"),
    [
        ("act", {"action": "HJ", "seq": 999}, "moved on"),
        ("act", {"action": "HJ"}, "malformed"),
        ("count-up", {"deal": 1}, "only once it is over"),
        ("start", {}, "not over yet"),
        ("rename", {}, "unknown type"),
    ],
)
def test_a_refused_request_changes_nothing(kind, fields, words):
    page = begun()
    assert words in page.send(kind, **fields)
    assert page.answer["match"] is None


def test_normal_plays_where_the_device_has_no_hard_and_the_table_says_so():
    page = Page()
    shown = page.send("new", options={"game": "differenzler", "level": "hard"})
    assert 'class="notice calm">On this device Normal plays instead of Hard.' in shown
    assert 'value="hard"' not in shown
    page.send("level", seat=1, level="hard")
    assert {level for _step, levels in page.stored["levels"] for level in levels} == {"normal"}


def test_only_an_unfinished_match_is_given_up():
    page = opened("differenzler")
    page.send("leave")
    assert page.answer["give_up"]
    page.send("due")
    page.play_like_normal()
    page.send("leave")
    assert not page.answer["give_up"]


def test_a_new_level_plays_from_the_next_step_on():
    page = begun()
    seq = page.table.state.seq
    assert "Gurten" in page.send("level", seat=1, level="easy")
    assert page.stored["levels"][-1] == [seq, ["normal", "easy", "normal", "normal"]]
    page.play_like_normal(until=lambda state: state.seq > seq + 8)
    assert "easy" in {logged["by"] for logged in page.stored["log"]}


def test_the_result_links_to_nothing_on_the_server_and_play_again_starts_one_match():
    page = opened("differenzler")
    finished, result = page.stored["id"], page.play_like_normal()
    assert finished not in result.replace(f'"after": "{finished}"', "").replace(
        f'data-match="{finished}"', ""
    )
    assert 'id="past_count_up"' in page.send("count-up", deal=1)
    page.send("level", seat=1, level="easy")
    assert page.answer["match"] is None
    page.send("start", after=finished)
    assert page.stored["id"] != finished
    assert page.stored["levels"][0][1][1] == "easy"
    assert page.send("start", after=finished) == ""


@pytest.mark.parametrize(("language", "deck"), [("de", "swiss"), ("fr", "french"), ("it", "french")])
def test_it_speaks_the_pages_language_with_its_deck(language, deck):
    shown = Page(language).send("new", options={})
    assert f'href="/{language}/' in shown
    assert f"decks/{deck}.svg" in shown
    assert "Take back" not in shown


def test_deck_and_pace_follow_the_preferences_and_a_clock_set_back_stalls_nothing():
    page = Page(cookies={"jass_pace": "slow"}, pace=1)
    played = opened()
    played.until_my_turn()
    while played.act() and played.answer["due_in"] is None:
        pass
    played.stored["log"][-1]["at"] += 86_400
    page.send("open", match=played.stored)
    assert page.answer["due_in"] == 1.5 * page.table.state.pause
    assert "decks/french.svg" in page.send("prefer", deck="french", pace="fast")
    assert page.answer["due_in"] == 0.6 * page.table.state.pause
