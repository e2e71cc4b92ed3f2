"""A player who loses a seat is told, and a spectator can neither hold up nor take over a table."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rooms.common.errors import Refused
from rooms.common.names import distinct_names
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.table import load_table
from rooms.friends import hosting
from rooms.models import Action, Match, Player, Room
from rooms.play import driver
from tests.support.people import guest, room_of, seats_in
from tests.support.sockets import gather, listen, start


def fresh(room):
    return Room.objects.get(pk=room.pk)


async def test_whoever_comes_back_is_told_that_they_watch_and_can_take_their_seat_again(new_visitor):
    visitors, [host, other] = await gather(new_visitor, 2)
    await start([host, other])
    await other.send(type="leave")
    await other.until(lambda: other.sent_to)
    stranger, back = await new_visitor().open(visitors[0].path), await visitors[1].open(visitors[0].path)
    assert stranger.text("watching") == "You are only watching."
    assert back.text("watching") == "You are only watching. Take the seat"
    await stranger.send(type="sit-down")
    assert "no free seat" in await stranger.refusal()
    await back.send(type="sit-down")
    await back.until(lambda: back.seat == 1)
    assert back.text("watching") == ""


def test_a_spectator_can_be_put_straight_into_the_seat_of_someone_who_is_away(db):
    host, absent, watcher = guest(), guest(), guest()
    room = room_of(host, absent)
    change_room(room.pk, seating.join, watcher.player.pk)
    move = (room.pk, hosting.seat_member, host.player.pk, room.members.get(player=watcher.player).pk, 1)
    with pytest.raises(Refused):
        change_room(*move)
    change_room(room.pk, seating.set_away, [absent.player.pk], True)
    change_room(*move)
    assert seats_in(room)[1] == watcher.player.pk


def test_a_seated_player_becomes_host_before_a_spectator_who_came_earlier(db):
    founder, watcher, seated = guest(), guest(), guest()
    room = room_of(founder, watcher, seated)
    room.seats.filter(player=watcher.player).update(player=None)
    change_room(room.pk, seating.leave, founder.player.pk)
    assert fresh(room).host == seated.player
    change_room(room.pk, seating.set_away, [seated.player.pk], True)
    assert fresh(room).host == watcher.player
    change_room(room.pk, seating.set_away, [seated.player.pk], False)
    assert fresh(room).host == seated.player


async def test_the_device_whose_seat_has_moved_is_told(new_visitor):
    [old], [tab] = await gather(new_visitor, 1)
    await tab.send(type="handover")
    await tab.until(lambda: "handover" in tab.regions)
    link = tab.select("#handover-link")[0]["value"]
    await new_visitor().post(link[link.index("/seat/") :])
    await tab.until(lambda: tab.sent_to)
    assert "Your seat has moved" in (await old.get(tab.sent_to)).text


async def test_a_name_that_is_taken_at_the_table_is_refused(new_visitor):
    _visitors, [host, other] = await gather(new_visitor, 2)
    await host.send(type="rename", name="Vreni")
    await other.until(lambda: "Vreni" in other.text("seating"))
    for taken in (" vreni ", "Pilatus"):
        await other.send(type="rename", name=taken)
        assert "called that already" in await other.refusal()


def test_people_who_arrive_with_the_same_name_are_told_apart(db):
    room = room_of(guest(), guest())
    Player.objects.update(name="Vreni")
    table = load_table(room.pk)
    assert list(map(table.name_of, table.members.values())) == ["Vreni", "(2) Vreni"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Ueli", "ueli", "(2) Ueli", "Rigi", "Änneli", "äNNELI"]), max_size=8))
def test_no_two_shown_names_are_alike(names):
    shown = [name.casefold() for name in distinct_names(names)]
    assert len({*shown, "rigi"}) == len(names) + 1


async def test_start_sent_twice_starts_one_match_and_gives_no_error(new_visitor):
    _visitors, [host] = await gather(new_visitor, 1)
    for _click in range(2):
        await host.send(**json.loads(host.select("#start")[0]["hx-vals"]))
    await host.until(lambda: host.seq > 0)
    await host.settle()
    assert "notice" not in host.regions
    assert await Match.objects.acount() == 1


async def test_no_change_of_the_room_voids_a_question_to_hard_or_restarts_its_timer(new_visitor, monkeypatch):
    asked = []
    monkeypatch.setattr(driver, "ask_hard", lambda table, *reply: asked.append(table.seq))
    monkeypatch.setattr(driver, "HARD_TIMEOUT_SECONDS", 0.5)
    visitors, [host] = await gather(new_visitor, 1, game="molotow", level="hard")
    await start([host])
    watcher, fallbacks = await new_visitor().open(visitors[0].path), Action.objects.filter(by="fallback")
    for turn in range(200):
        if host.legal:
            await host.play()
        for tab in (watcher, host):
            await tab.send(type="prefer", pace=("slow", "fast")[turn % 2])
        await listen([host, watcher], 0.1)
        if await fallbacks.acount():
            break
    assert await fallbacks.acount()
    assert len(asked) == len(set(asked))


def test_choosing_another_length_does_not_restart_a_running_turn_clock(db):
    host = guest()
    room = room_of(host)
    change_room(room.pk, hosting.set_options, host.player.pk, room.game, room.rules, 30)
    started = fresh(room).clock_set_at
    change_room(room.pk, hosting.set_options, host.player.pk, room.game, room.rules, 60)
    assert fresh(room).clock_set_at == started > room.clock_set_at
