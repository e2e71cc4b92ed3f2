import asyncio
import json
import threading

import pytest
from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async
from django.db.backends.utils import CursorWrapper

from engine.games import game_named
from engine.records import advance, referee
from rooms.common.channel_layer import LocalChannelLayer
from rooms.core.log import append
from rooms.core.table import load_table
from rooms.models import Action, Match
from rooms.play import driver
from tests.support.sockets import cards_in


async def test_everything_sent_during_a_match_holds_only_what_the_seat_may_know(new_visitor):
    tab = await new_visitor().play_solo()
    await tab.play_to_the_end()
    match = await Match.objects.aget()
    games = [game_named(match.game).start({"rules": match.rules})]
    async for action in match.actions.all():
        games.append(advance(games[-1], action.step))

    seq = 0
    for markup in tab.received:
        seq = int(markup.partition('data-seq="')[2].partition('"')[0] or seq)
        view = games[seq].view(0)
        played = [card for trick in (*view.taken, view.trick) if trick for card in trick.cards]
        shown = [card for weis in view.weis_shown for one in weis for card in one.cards]
        assert cards_in(markup) <= {card.code for card in (*view.hand, *played, *shown)}
        assert "call stoeck" not in markup or view.stoeck_by is not None
    assert seq == len(games) - 1


async def test_the_record_is_withheld_until_the_match_is_over(new_visitor):
    visitor = new_visitor()
    tab = await visitor.play_solo()
    link = f"/m/{(await Match.objects.aget()).key}/record/"
    assert (await visitor.get(link)).status_code == 404
    await tab.play_to_the_end()
    assert referee(json.loads((await visitor.get(link)).content)).over


async def test_two_tabs_that_play_at_once_play_one_card_and_both_stay_live(new_visitor):
    visitor = new_visitor()
    first = await visitor.play_solo()
    await first.my_turn()
    second = await visitor.open(visitor.path)
    seq = first.seq
    for tab in (first, second, first):
        await tab.send(type="act", action=tab.legal[0], seq=seq)
    for tab in (first, second):
        await tab.until(lambda tab=tab: tab.seq > seq and tab.legal)
    assert await Action.objects.filter(by="person").acount() == 1
    assert (first.seq, first.hand) == (second.seq, second.hand)


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("{", "not a JSON object"),
        ("[1]", "not a JSON object"),
        ("[" * 10_000, "not a JSON object"),
        (b"\x00", "not a JSON object"),
        ('{"type": ["act"]}', "not a JSON object"),
        ('{"type": "deal"}', "unknown type"),
        ('{"type": "act", "seq": SEQ}', "action: Field required"),
        ('{"type": "act", "action": "HJ", "seq": "x"}', "seq:"),
        ('{"type": "act", "action": "HJ", "seq": -1}', "moved on"),
        ('{"type": "act", "action": "HJ", "seq": 99999999999999999999}', "moved on"),
        ('{"type": "act", "action": "<b>", "seq": SEQ}', "no such card"),
        ('{"type": "act", "action": "\\ud800", "seq": SEQ}', "no such card|malformed"),
        ('{"type": "start"}', "not over"),
        ("x" * 20_000, "too long"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_message_is_refused_with_a_reason_and_changes_nothing(new_visitor, message, reason):
    tab = await new_visitor().play_solo()
    await tab.my_turn()
    seq = tab.seq
    if isinstance(message, bytes):
        await tab.socket.send_to(bytes_data=message)
    else:
        await tab.socket.send_to(message.replace("SEQ", str(seq)))
    refusal = await tab.refusal()
    assert any(part in refusal for part in reason.split("|"))
    assert await Action.objects.acount() == seq
    await tab.play()


async def test_a_move_out_of_turn_is_refused_in_the_page_language(new_visitor, settings):
    visitor = new_visitor()
    tab = await visitor.play_solo()
    await tab.my_turn()
    settings.JASS_PACE = 100
    while tab.legal:
        await tab.play()
    german = await visitor.open(visitor.path, language="de")
    await german.send(type="act", action=german.hand[0], seq=german.seq)
    assert await german.refusal() == "Du bist noch nicht dran."


async def test_a_flood_is_refused(new_visitor):
    tab = await new_visitor().play_solo()
    for _ in range(300):
        await tab.send(type="nothing")
    await tab.until(lambda: "Too many" in tab.text("notice"))


async def test_normal_plays_for_hard_when_no_worker_answers_and_the_log_says_so(new_visitor, monkeypatch):
    monkeypatch.setattr(driver, "HARD_TIMEOUT_SECONDS", 0.01)
    tab = await new_visitor().play_solo(level="hard")
    for _ in range(3):
        await tab.my_turn()
        await tab.play()
    assert await Action.objects.filter(by="fallback").aexists()


async def test_a_tab_that_missed_messages_catches_up(new_visitor, monkeypatch):
    visitor = new_visitor()
    first = await visitor.play_solo()
    await first.my_turn()
    second = await visitor.open(visitor.path)

    async def lose(*message):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(LocalChannelLayer, "group_send", lose)
        await first.play()
        await first.my_turn()
    await first.play()
    await first.my_turn()
    await second.until(lambda: second.seq == first.seq)
    assert second.hand == first.hand


async def test_another_tab_steps_in_when_the_one_that_moved_is_closed(new_visitor, monkeypatch, settings):
    monkeypatch.setattr(driver, "GRACE_SECONDS", 0.05)
    visitor = new_visitor()
    first = await visitor.play_solo()
    await first.my_turn()
    second = await visitor.open(visitor.path)
    settings.JASS_PACE = 0.1
    while first.legal:
        await first.play()
    await first.close()
    await second.until(lambda: second.seq > first.seq and second.legal)


async def test_a_step_made_on_an_old_table_is_not_stored(new_visitor):
    tab = await new_visitor().play_solo()
    await tab.my_turn()
    old = await sync_to_async(load_table)((await Match.objects.aget()).played_in_id)
    await tab.play()
    assert await sync_to_async(append)(old, old.game.legal()[0], Action.By.PERSON) is None


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://localhost:1", "null", None])
async def test_a_socket_from_another_origin_is_refused(new_visitor, origin):
    visitor = new_visitor()
    await visitor.play_solo()
    assert not await visitor.new_tab(visitor.path, origin=origin).connect()


async def test_nobody_else_can_open_a_solo_table(new_visitor):
    owner, stranger = new_visitor(), new_visitor()
    await owner.play_solo()
    await stranger.play_solo()
    assert (await stranger.get(owner.path)).status_code == 404
    tab = stranger.new_tab(owner.path)
    await tab.connect()
    await tab.until(lambda: tab.sent_to)
    assert tab.regions == {}


async def test_a_players_pace_scales_the_pauses(new_visitor, settings):
    tab = await new_visitor().play_solo()
    await tab.my_turn()
    settings.JASS_PACE = 2
    await tab.send(type="prefer", pace="slow")
    await tab.until(lambda: tab.regions["state"]["data-pace"] != "0")
    assert tab.regions["state"]["data-pace"] == "3"


async def test_a_move_over_the_socket_costs_one_query(new_visitor, monkeypatch):
    tab = await new_visitor().play_solo()
    await tab.my_turn()
    queries, seq, execute = [], tab.seq, CursorWrapper.execute

    def count(cursor, sql, *more):
        queries.append(sql)
        return execute(cursor, sql, *more)

    monkeypatch.setattr(CursorWrapper, "execute", count)
    for _ in range(3):
        await tab.play()
        await tab.my_turn()
    assert len(queries) == tab.seq - seq


async def test_a_move_does_not_wait_for_the_thread_that_all_else_shares(new_visitor):
    tab = await new_visitor().play_solo()
    await tab.my_turn()
    released = threading.Event()
    slow_work = asyncio.create_task(database_sync_to_async(released.wait)(60))
    await asyncio.sleep(0)
    try:
        await tab.play()
        assert not slow_work.done()
    finally:
        released.set()
    await slow_work
