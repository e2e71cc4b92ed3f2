import pytest
from asgiref.sync import sync_to_async
from bs4 import BeautifulSoup
from django.utils import timezone

from rooms.admission.models import Block
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.table import load_table
from rooms.lobby import consumer, head_count, overview, tables
from rooms.models import Room, Seat
from rooms.quickmatch import queue, rounds
from rooms.quickmatch.matching import NewTable, Waiting, regroup_by_rating
from rooms.quickmatch.models import Ticket
from rooms.quickmatch.tables import fill_seats, open_tables
from rooms.ratings.recording import is_rated
from tests.rooms.lobby.test_lobby import enter, opened
from tests.support.people import Device, guest, room_of, seats_in
from tests.support.sockets import queue_up


@pytest.fixture(autouse=True)
def nothing_is_kept(monkeypatch):
    monkeypatch.setattr(overview, "CACHE_SECONDS", 0)
    monkeypatch.setattr(consumer, "POLL_SECONDS", 0.05)


def queued(device=None, **choices):
    device, now = device or guest(), timezone.now()
    Ticket.objects.create(player=device.player, since=now, seen_at=now, **choices)
    return device


def hook(page, name):
    return BeautifulSoup(page.text, "html.parser").select_one(f"[data-testid={name}]")


async def test_someone_in_the_queue_sees_a_table_open_takes_it_and_is_out_of_the_queue(new_visitor):
    me, host = new_visitor(), new_visitor()
    tab = await queue_up(me)
    path = (await host.post("/lobby/new/")).url
    code = path.split("/")[2]
    await host.open(path)
    await tab.until(lambda: any(code in signal.get("open", ()) for signal in tab.signals))
    assert hook(await me.get("/quick/"), "public-table")["data-code"] == code
    assert (await me.post(f"/lobby/{code}/join/", queued="")).url == path
    await tab.until(lambda: tab.sent_to)
    assert (tab.sent_to, await Ticket.objects.acount()) == (path, 0)


def test_a_ticket_that_slipped_past_taking_a_seat_gives_no_second_seat(db):
    room, me = opened(guest()), guest()
    enter(me, room)
    for one in (me, None, None, None):
        queued(one)
    assert open_tables() == {}
    assert Seat.objects.get(player=me.player).room == room
    place = queue.PlaceInQueue(timezone.now())
    assert rounds.refresh_tickets({me.player.pk: place}, [me.player.pk]).outcomes == {me.player.pk: room}


def test_opening_a_table_leaves_the_queue_and_queueing_leaves_the_table(db):
    room = opened(me := queued())
    assert not Ticket.objects.exists()
    assert "Looking for players" in me.post("/quick/", follow=True).text
    assert seats_in(room) == [None] * 4


def test_queueing_keeps_a_seat_in_a_running_match(db):
    room = opened(me := guest())
    tables.change_seating(room.pk, tables.start, me.player.pk)
    me.post("/quick/")
    assert me.get("/quick/").url == room.get_absolute_url()


def test_a_table_that_has_just_closed_leads_back_to_the_queue_with_the_reason(db):
    room = opened(host := guest())
    change_room(room.pk, seating.leave, host.player.pk)
    page = guest().post(f"/lobby/{room.code}/join/", {"queued": ""}, follow=True)
    assert "no longer open" in page.text
    assert "Looking for players" in page.text


def test_the_screen_says_beforehand_what_happens_if_nobody_comes(db):
    page = Device().get("/quick/", follow=True)
    assert "within 20 seconds, computers take the free seats" in page.text
    assert "Alone with computers there is no clock" in page.text
    assert hook(page, "rated-switch")["aria-checked"] == "false"


async def test_the_switch_holds_for_the_ticket_and_for_the_next_visit(new_visitor):
    me = new_visitor()
    await me.post("/quick/rated/", rated="on")
    assert hook(await me.get("/lobby/"), "rated-switch")["aria-checked"] == "true"
    tab = await queue_up(me)
    assert (await Ticket.objects.aget()).rated
    assert (await me.post("/quick/rated/", rated="off", queued="")).url.startswith("/quick/")
    await tab.until(lambda: tab.regions["rated-switch"]["aria-checked"] == "false")
    assert not (await sync_to_async(queue.Snapshot)()).parties[0].rated


@pytest.mark.parametrize("pair", ["", "key"])
@pytest.mark.parametrize("last_agrees", [False, True])
def test_four_sit_together_whatever_their_switches_and_are_rated_only_if_all_agree(db, last_agrees, pair):
    queued(rated=True), queued(rated=True), queued(rated=True, pair=pair)
    queued(rated=last_agrees, pair=pair)
    assert len(open_tables()) == 4
    assert is_rated(Room.objects.get().match_id) == last_agrees


def test_when_several_tables_fill_at_once_those_who_want_a_rating_get_one():
    mixed = [
        NewTable("schieber", [Waiting(n, 0, rated=n % 2 == 0) for n in range(at, at + 4)]) for at in (0, 4)
    ]
    regrouped = regroup_by_rating(mixed, (), {"schieber": 4}, dict.fromkeys(range(8), 1500))
    assert [table.rated for table in regrouped] == [False, True]


@pytest.mark.parametrize(("kind", "joining"), [("quick", 1), ("casual", 2)])
def test_nobody_is_put_into_a_running_rated_match_against_their_will(db, kind, joining):
    room = room_of(guest(), kind=kind)
    willing, _unwilling = queued(rated=True), queued()
    fill_seats(room.pk)
    assert willing.player.pk in seats_in(room)
    assert Ticket.objects.count() == 2 - joining


@pytest.mark.parametrize("kind", ["quick", "casual", "open"])
def test_the_clock_runs_only_while_another_person_has_a_seat(db, kind):
    room = room_of(guest(), other := guest(), kind=kind)
    Room.objects.update(turn_seconds=30)
    assert load_table(room.pk).turn_seconds == 30
    change_room(room.pk, seating.leave, other.player.pk)
    assert load_table(room.pk).turn_seconds == 0


def test_the_button_counts_people_who_are_there_and_visits_share_one_count(
    db, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(head_count, "CACHE_SECONDS", 10**12)
    head_count._count.cache_clear()
    assert "Nobody yet" in hook(Device().get("/"), "quick-match").text
    room, away = opened(guest()), guest()
    enter(away, room), enter(guest(), room, "watch"), queued()
    change_room(room.pk, seating.set_away, [away.player.pk], True)
    with django_assert_num_queries(0):
        assert head_count.people_online() == 0
    head_count._count.cache_clear()
    assert "2 people are here" in hook(Device().get("/"), "quick-match").text


def test_a_mistyped_option_neither_stops_the_button_nor_loses_the_others(db):
    me = guest()
    assert hook(me.get("/"), "quick-match").has_attr("formnovalidate")
    page = me.post("/quick/", {"game": "schieber", "level": "hard", "target": "many"}, follow=True)
    assert "Looking for players" in page.text
    assert (
        BeautifulSoup(me.get("/").text, "html.parser").select_one("[name=level][checked]")["value"] == "hard"
    )


def test_a_refused_new_table_keeps_its_form(db):
    room = opened(me := guest())
    tables.change_seating(room.pk, tables.start, me.player.pk)
    form = BeautifulSoup(me.post("/lobby/new/", {"game": "coiffeur"}).text, "html.parser").select_one(
        "#options"
    )
    assert "still have a seat" in form.select_one(".error").text
    assert form.select_one("[name=game][checked]")["value"] == "coiffeur"


def test_unblocking_says_that_it_is_done(db):
    me = guest()
    block = Block.objects.create(by=me.player, target=guest().player)
    assert "is no longer blocked" in me.post("/blocked/", {"row": block.pk}, follow=True).text
