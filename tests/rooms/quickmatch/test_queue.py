import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from asgiref.sync import sync_to_async
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from rooms.admission.models import Block, Departure, Queue
from rooms.common.errors import Refused
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.models import Action, Match, Player, Room, Seat
from rooms.moderation.models import DeviceFingerprint, Sanction
from rooms.play.rematch import ask_for_rematch, start_if_agreed
from rooms.quickmatch import consumer, matching, pairs, queue, rounds
from rooms.quickmatch.models import Ticket
from rooms.quickmatch.tables import can_seat, open_tables
from rooms.realtime import page_consumer
from tests.support.people import call_it_finished, guest, room_of, seats_in
from tests.support.sockets import listen, listen_until, queue_up, strangers


def visited(count):
    """Players who have been to the queue's page."""
    return [
        DeviceFingerprint.objects.create(player=Player.objects.create(), key="k").player_id
        for _ in range(count)
    ]


def roll_call(players):
    place = queue.PlaceInQueue(timezone.now(), patient=True)
    return rounds.refresh_tickets(dict.fromkeys(players, place), players)


@pytest.fixture
def quick_beats(monkeypatch):
    monkeypatch.setattr(consumer, "HEARTBEAT_SECONDS", 0.1)


@pytest.fixture
def no_wait(monkeypatch, quick_beats):
    monkeypatch.setattr(matching, "WAIT_SECONDS", 0.5)


async def test_four_strangers_start_at_once_under_the_stated_rules_and_nobody_else_gets_in(new_visitor):
    visitors, tabs = await strangers(new_visitor)
    assert len({visitor.path for visitor in visitors}) == 1
    assert {tab.seat for tab in tabs} == {0, 1, 2, 3}
    assert (await Match.objects.aget()).rules == {"scoring": "simple", "target": 1000, "weis": True}
    await tabs[0].until(lambda: tabs[0].regions["state"].get("data-turn-seconds") == "30")
    assert (await new_visitor().get(visitors[0].path)).status_code == 404
    await tabs[0].send(type="start")
    assert "Only the host" in await tabs[0].refusal()


async def test_two_hundred_simultaneous_joins_give_fifty_full_tables(new_visitor, monkeypatch):
    monkeypatch.setattr(matching, "WAIT_SECONDS", 3600)  # On a busy machine the joins outlast the real wait.
    # A browser would reconnect after a timeout, but a Tab does not.
    monkeypatch.setattr(page_consumer, "CONNECT_QUEUE_TIMEOUT", 3600)
    visitors = [new_visitor() for _ in range(200)]
    for visitor in visitors:
        await visitor.post("/quick/")

    async def join(visitor):
        tab = visitor.new_tab("/quick/")
        tab.patience = 60
        await tab.connect()
        await tab.send(type="patience", patient=True)
        await tab.until(lambda: tab.sent_to)
        return tab.sent_to

    assert list(Counter(await asyncio.gather(*map(join, visitors))).values()) == [4] * 50
    assert len({seat.player_id async for seat in Seat.objects.exclude(player=None)}) == 200
    assert await Seat.objects.acount() == 200
    assert not await Ticket.objects.aexists()


def test_many_database_connections_at_once_seat_nobody_twice(transactional_db):
    players = visited(40)

    def attend(player):
        try:
            roll_call([player])
            open_tables()
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(attend, sorted(players * 2)))
    while can_seat(queue.Snapshot()):  # Whatever was left because the lock was busy.
        open_tables()
    assert sorted(Seat.objects.values_list("player", flat=True)) == players


async def test_two_tabs_count_once_and_cancelling_takes_both_out(new_visitor):
    visitor = new_visitor()
    first, second = await queue_up(visitor), await queue_up(visitor)
    other = await queue_up(new_visitor())
    assert "2 people are waiting" in other.text("waiting")
    await first.send(type="cancel")
    await second.until(lambda: second.sent_to == "/")
    await other.until(lambda: "1 person" in other.text("waiting"))


async def test_someone_who_closed_the_page_or_stopped_answering_is_not_seated(new_visitor):
    await (await queue_up(new_visitor())).close()
    await queue_up(new_visitor())
    await Ticket.objects.aupdate(seen_at=timezone.now() - timedelta(seconds=5))
    tabs = [await queue_up(new_visitor()) for _ in range(3)]
    assert "3 people" in tabs[-1].text("waiting")
    assert not await Room.objects.aexists()


async def test_after_the_wait_labelled_computers_fill_the_table_unless_one_keeps_waiting(
    new_visitor, quick_beats, monkeypatch
):
    patient = await queue_up(new_visitor())
    await patient.send(type="patience", patient=True)
    await patient.until(lambda: "as long as it takes" in patient.text("countdown"))
    monkeypatch.setattr(matching, "WAIT_SECONDS", 0.5)
    _, [tab] = await strangers(new_visitor, 1)
    assert all("Computer" in tab.text(f"seat_{place}") for place in ("left", "right", "top"))
    await tab.my_turn()
    assert not tab.regions["state"].get("data-deadline")
    await listen([patient], 0.3)
    assert patient.sent_to is None


async def test_a_later_arrival_takes_a_computers_seat_between_deals_unless_blocked(
    new_visitor, no_wait, monkeypatch
):
    _, [first] = await strangers(new_visitor, 1)
    await first.my_turn()
    monkeypatch.setattr(matching, "WAIT_SECONDS", 99)
    monkeypatch.setattr(queue, "FRESH_FOR", timedelta(minutes=1))
    blocked, late = await queue_up(new_visitor()), await queue_up(visitor := new_visitor())
    ids = [player.pk async for player in Player.objects.order_by("pk")]
    await Block.objects.acreate(by_id=ids[1], target_id=ids[0])
    while len(first.hand) > 1:
        await first.play()
        await first.my_turn()
    assert await Seat.objects.exclude(player=None).acount() == 1
    await first.play()
    await first.until(lambda: "New at the table" in first.text("news"))
    await late.until(lambda: late.sent_to)
    table = await visitor.open(late.sent_to)
    await table.until(lambda: table.hand)  # The seat is taken before the cards are dealt.
    assert len(table.hand) == 9
    await listen([blocked], 0.3)
    assert blocked.sent_to is None


async def test_whoever_is_at_a_table_is_led_back_to_it_until_it_is_deserted(new_visitor, no_wait):
    [visitor], [tab] = await strangers(new_visitor, 1)
    await tab.my_turn()
    assert (await visitor.get("/quick/")).url == (await queue_up(visitor)).sent_to == visitor.path
    await Action.objects.aupdate(at=timezone.now() - timedelta(minutes=11))
    again = await queue_up(visitor)
    await again.until(lambda: again.sent_to)
    assert again.sent_to != visitor.path
    assert "gone on without you" in (await visitor.get(visitor.path)).text
    assert await Seat.objects.exclude(player=None).acount() == 1


async def test_leaving_people_a_second_time_earns_a_wait_but_leaving_computers_does_not(new_visitor, no_wait):
    visitors, tabs = await strangers(new_visitor, 2)
    await Departure.objects.abulk_create([Departure(player=one) async for one in Player.objects.all()])
    for tab in tabs:
        await tab.send(type="leave")
        await tab.until(lambda tab=tab: tab.sent_to)
    assert "again in 2 minutes" in (await visitors[0].get("/quick/")).text
    assert (await queue_up(visitors[0])).sent_to == "/quick/"
    assert (await visitors[1].get("/quick/")).status_code == 200


async def test_pausing_turns_the_waiting_away_with_the_reason(new_visitor, quick_beats):
    tab = await queue_up(visitor := new_visitor())
    await Queue.objects.aupdate_or_create(pk=1, defaults={"paused": True})
    await tab.until(lambda: tab.sent_to)
    assert "Online play is paused" in (await visitor.get(tab.sent_to)).text


@pytest.mark.parametrize("answer", ["rematch", "leave"])
async def test_a_rematch_starts_when_everyone_still_there_has_agreed(new_visitor, no_wait, answer):
    _, tabs = await strangers(new_visitor, 2)
    for tab in tabs:
        await tab.send(type="rest", resting=True)
    await listen_until(tabs, lambda: all(tab.over for tab in tabs))
    await tabs[0].send(type="rematch")
    await tabs[1].until(lambda: "1 of 2 agree" in tabs[1].text("panel"))
    assert await Match.objects.acount() == 1
    await tabs[1].send(type=answer)
    await tabs[0].until(lambda: not tabs[0].over)
    assert await sync_to_async(Match.objects.count)() == 2


async def test_people_wait_for_the_game_that_they_chose_and_can_add_or_drop_others(new_visitor):
    tabs = [
        await queue_up(new_visitor(), game=game) for game in (" Coiffeur", "coiffeur", "coiffeur", "bieter")
    ]
    assert [tab.regions["games"]["data-games"] for tab in tabs] == [*["coiffeur schieber"] * 3, "schieber"]
    assert (
        tabs[3].text("games").startswith("I would play Schieber 4 waiting Differenzler 0 waiting Coiffeur 3")
    )
    await tabs[3].send(type="games", games=["molotow", "coiffeur"])
    await tabs[3].until(lambda: tabs[3].sent_to)
    match = await Match.objects.aget()
    assert (match.game, match.rules, await match.participants.acount()) == ("coiffeur", {"rows": 8}, 4)


async def test_a_reload_keeps_the_choices_and_a_new_press_of_the_button_starts_afresh(new_visitor):
    visitor = new_visitor()
    tab = await queue_up(visitor, game="coiffeur")
    await tab.send(type="games", games=["coiffeur", "differenzler"])
    await tab.send(type="patience", patient=True)
    await tab.until(lambda: "as long as it takes" in tab.text("countdown"))
    await tab.close()
    await Ticket.objects.aupdate(seen_at=timezone.now() - timedelta(hours=1))
    await queue_up(new_visitor())
    tab = await visitor.open("/quick/")
    assert tab.regions["games"]["data-games"] == "coiffeur differenzler"
    assert "as long as it takes" in tab.text("countdown")
    await tab.close()
    tab = await queue_up(visitor, game="differenzler")
    assert tab.regions["games"]["data-games"] == "differenzler schieber"
    assert "computers take the free seats" in tab.text("countdown")


def test_two_who_are_kept_apart_do_not_count_as_waiting_for_each_other(db):
    me, blocked, third = visited(3)
    Block.objects.create(by_id=me, target_id=blocked)
    places = roll_call([me, blocked, third]).outcomes
    assert [places[one].crowd for one in (me, blocked, third)] == [((("schieber",), n),) for n in (2, 2, 3)]


def test_a_round_takes_no_lock_and_as_many_queries_for_a_crowd_as_for_one(db):
    def queries_for(players):
        with CaptureQueriesContext(connection) as queries:
            roll_call(players)
            roll_call(players)
        return [query["sql"] for query in queries]

    roll_call(visited(1))
    one, crowd = queries_for(visited(1)), queries_for(visited(60))
    assert len(crowd) == len(one)
    assert not any("seatinglock" in sql for sql in crowd)


def test_a_ticket_that_slipped_past_a_ban_seats_nobody(db):
    banned, *others = visited(5)
    assert roll_call([banned, *others]).can_seat
    Sanction.objects.create(player_id=banned, kind="ban", ground="spam")
    assert open_tables() == {}
    assert sorted(open_tables()) == others
    assert roll_call([banned]).outcomes == {banned: None}


async def test_two_friends_queue_with_one_link_and_sit_as_partners(new_visitor, monkeypatch):
    first, friend = new_visitor(), new_visitor()
    monkeypatch.setattr(queue, "FRESH_FOR", timedelta(minutes=1))
    for _ in range(3):
        await queue_up(new_visitor())
    await first.post("/pair/")
    link = urlsplit((await first.get("/quick/")).context["link"]).path
    tab = await first.open("/quick/")
    assert "Waiting for your partner" in tab.text("pair")
    assert "Differenzler" not in tab.text("games")
    await tab.send(type="games", games=["differenzler", "schieber"])
    assert (await friend.get(link)).status_code == 200
    assert not await Room.objects.aexists()
    await friend.post(link)
    friends_tab = friend.new_tab("/quick/")
    await friends_tab.connect()
    for one in (tab, friends_tab):
        await one.until(lambda one=one: one.sent_to)
    assert [(await one.open(tab.sent_to)).seat for one in (first, friend)] == [0, 2]
    assert await Ticket.objects.acount() == 1


async def test_a_pair_chooses_together_waits_from_when_both_are_there_and_takes_no_third(new_visitor):
    first, friend = new_visitor(), new_visitor()
    link = f"/pair/{'a' * 26}/"
    await first.post(link)
    tab = await first.open("/quick/")
    await Ticket.objects.aupdate(since=timezone.now() - timedelta(seconds=90))
    await friend.post(link)
    other = await friend.open("/quick/")
    assert (await Player.objects.order_by("pk").afirst()).name in other.text("pair")
    await other.send(type="patience", patient=True)
    await tab.until(lambda: "as long as it takes" in tab.text("countdown"))
    assert (await new_visitor().post(link)).status_code == 409
    await friend.post("/quick/")
    await tab.until(lambda: "Waiting for your partner" in tab.text("pair"))


async def wait_as_a_pair(visitor, address="/pair/"):
    """The link that the waiting screen shows, and its tab."""
    await visitor.post(address)
    link = urlsplit((await visitor.get("/quick/")).context["link"]).path
    return link, await visitor.open("/quick/")


async def both_are_paired(tabs):
    await listen_until(tabs, lambda: all("You play together with" in tab.text("pair") for tab in tabs))
    assert len({pair async for pair in Ticket.objects.values_list("pair", flat=True)}) == 1


@pytest.mark.parametrize("meanwhile", ["/pair/", "/quick/"])
async def test_the_link_holds_when_its_sender_presses_play_as_a_pair_again(new_visitor, meanwhile):
    sender, friend = new_visitor(), new_visitor()
    link, tab = await wait_as_a_pair(sender)
    name = (await Player.objects.aget()).name
    await tab.close()
    assert f"<bdi>{name}</bdi></b> is asking" in (await friend.get(link)).text
    _, friends_tab = await wait_as_a_pair(friend, link)
    assert f"Waiting for {name} . It starts once you both have this page open." in friends_tab.text("pair")
    await sender.post(meanwhile)
    again, tab = await wait_as_a_pair(sender)
    assert again == link
    await both_are_paired([tab, friends_tab])


async def test_the_friend_may_press_play_as_a_pair_too(new_visitor):
    sender, friend = new_visitor(), new_visitor()
    link, tab = await wait_as_a_pair(sender)
    await friend.post(link)
    await both_are_paired([tab, (await wait_as_a_pair(friend))[1]])


async def test_two_who_have_played_as_a_pair_can_each_invite_someone_else(new_visitor):
    anna, beat = new_visitor(), new_visitor()
    used, tab = await wait_as_a_pair(anna)
    tabs = [tab, (await wait_as_a_pair(beat, used))[1]]
    await both_are_paired(tabs)
    await Ticket.objects.aupdate(since=timezone.now() - timedelta(seconds=90))
    for tab in tabs:
        await tab.until(lambda tab=tab: tab.sent_to)
    await Match.objects.aupdate(finished_at=timezone.now())
    links = {(await wait_as_a_pair(one))[0] for one in (anna, beat)}
    assert len(links | {used}) == 3


async def test_two_who_each_open_the_others_link_are_a_pair(new_visitor):
    visitors, links = [new_visitor(), new_visitor()], []
    for visitor in visitors:
        link, tab = await wait_as_a_pair(visitor)
        links.insert(0, link)
        await tab.close()
    await both_are_paired([(await wait_as_a_pair(*each))[1] for each in zip(visitors, links, strict=True)])


async def test_a_link_is_refused_to_someone_whom_its_sender_has_blocked(new_visitor):
    sender, blocked = new_visitor(), new_visitor()
    link, _ = await wait_as_a_pair(sender)
    await blocked.post("/quick/")
    by, target = [one async for one in Player.objects.order_by("pk")]
    await Block.objects.acreate(by=by, target=target)
    assert (await blocked.post(link)).status_code == 409


@pytest.fixture
def finished_table(db):
    room = call_it_finished(room_of(guest(), guest(), guest(), kind="quick"))
    return room, seats_in(room)[:3]


def test_asking_for_a_rematch_twice_is_asking_once(finished_table):
    room, players = finished_table
    for player in sorted(players * 2):
        change_room(room.pk, ask_for_rematch, player)
    assert Match.objects.count() == 2


@pytest.mark.parametrize("agreed_before", [False, True])
def test_a_rematch_never_seats_someone_with_whom_they_have_blocked(finished_table, agreed_before):
    room, (me, blocked, third) = finished_table
    if agreed_before:
        change_room(room.pk, ask_for_rematch, me)
    Block.objects.create(by_id=me, target_id=blocked)
    for player in (blocked, third):
        change_room(room.pk, ask_for_rematch, player)
    with pytest.raises(Refused, match="You have blocked someone"):
        change_room(room.pk, ask_for_rematch, me)
    assert Match.objects.count() == 1
    change_room(room.pk, seating.leave, me)
    change_room(room.pk, start_if_agreed)
    assert (Match.objects.count(), seats_in(room)) == (2, [None, blocked, third, None])


def test_an_inviter_is_found_in_two_queries_however_many_hold_the_link(db, django_assert_num_queries):
    *invited, inviter = visited(4)
    key, now = pairs.own_key(inviter), timezone.now()
    for player_id in (*invited, inviter):
        Ticket.objects.create(player_id=player_id, since=now, seen_at=now, pair=key)
    with django_assert_num_queries(2):
        assert pairs.inviter_of(key).pk == inviter
