from datetime import timedelta
from unittest.mock import patch

import pytest
from asgiref.sync import sync_to_async
from django.core import serializers
from django.utils import timezone

from rooms.admission import gate_pages
from rooms.admission.models import Departure
from rooms.chat.posting import post
from rooms.common.errors import Refused
from rooms.common.rate_limits import Limit
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.models import Member, Room
from rooms.moderation.fingerprints import HOLD_FOR
from rooms.moderation.models import AuditLogEntry, DeviceFingerprint, Hold, Report, Sanction
from rooms.quickmatch import consumer, views
from rooms.quickmatch.models import Ticket
from rooms.voice.servers import VoiceServers
from tests.support.chat import lines, say, shows
from tests.support.moderation import Moderator, reported
from tests.support.people import PASSWORD, Device, guest, registered, room_of, seats_in
from tests.support.sockets import queue_up, strangers


@pytest.fixture
def moderator(transactional_db):
    return Moderator()


async def to_first_member(moderator, do):
    member = await Member.objects.select_related("room").afirst()
    await sync_to_async(moderator.at_table)(member.room, f"{do} {member.pk}")


def after(period):
    return patch("django.utils.timezone.now", return_value=timezone.now() + period)


def may_queue(device):
    return "Looking for players" in device.post("/quick/", follow=True).text


def sanctioned(moderator, device, kind="ban", **fields):
    device.post("/quick/")
    other = guest()
    moderator.decide(reported(room_of(other, device, kind="quick"), other, device), kind, **fields)
    return device


async def test_a_ban_lands_at_the_table_says_why_and_leaves_other_play_open(moderator, new_visitor):
    (rude, *_), (tab, other, *_) = await strangers(new_visitor)
    await to_first_member(moderator, "ban")
    await tab.until(lambda: tab.sent_to)
    await other.until(lambda: other.select(".seat small"))
    for path in (tab.sent_to, rude.path, "/quick/"):
        page = (await rude.get(path, follow=True)).text
        assert "Insults or harassment – Be kind." in page
        assert "This lasts until" in page
    assert (await queue_up(rude)).sent_to == "/quick/"
    assert not await Departure.objects.aexists()
    assert await say(await rude.invite(), "Hoi") is None
    assert (await rude.play_solo()).regions


async def test_a_ban_lands_on_the_waiting_screen(moderator, new_visitor, monkeypatch):
    monkeypatch.setattr(consumer, "HEARTBEAT_SECONDS", 0.1)
    rude = new_visitor()
    rude.client = Device()
    tab = await queue_up(rude)
    await sync_to_async(sanctioned)(moderator, rude.client)
    await tab.until(lambda: tab.sent_to == "/quick/")
    assert not await Ticket.objects.aexists()


async def test_a_mute_ends_chat_voice_and_renaming_until_it_is_lifted(moderator, new_visitor, settings):
    settings.JASS_VOICE = VoiceServers((), ("turn:example.org",), "a secret")
    (rude, *_), (tab, other, *_) = await strangers(new_visitor)

    def ended():
        return [signal["reason"] for signal in tab.signals if signal["type"] == "voice.ended"]

    await tab.send(type="voice.join", tab="tab")
    await other.until(lambda: other.select("[data-caller]"))
    await to_first_member(moderator, "mute")
    await tab.until(lambda: "Be kind." in tab.text("sanctions"))
    await other.until(lambda: not other.select("[data-caller]"))
    assert "Be kind." not in "".join(other.received)
    await tab.send(type="voice.join", tab="tab")
    await tab.until(lambda: ended() == ["silenced"] * 2)
    assert "This lasts until" in await say(tab, "Hoi")
    assert "cannot write" in await say(tab, phrase="hello")
    await tab.send(type="rename", name="Read my name")
    assert "cannot write" in await tab.refusal()
    assert await say(await rude.invite(), "Among friends") is None
    await sync_to_async(moderator.post)(f"/admin/sanctions/{(await Sanction.objects.aget()).pk}/lift/")
    await tab.until(lambda: not tab.text("sanctions"))
    assert await say(tab, "Sorry") is None


async def test_a_warning_waits_until_it_has_been_read(moderator, new_visitor):
    (rude, *_), (tab, *_) = await strangers(new_visitor)
    await tab.close()
    await to_first_member(moderator, "warning")
    tab = await rude.open(rude.path, language="de")
    assert "verwarnt. Grund: Beleidigung" in tab.text("sanctions")
    await tab.send(type="understood", up_to=int(tab.regions["sanctions"]["data-up-to"]))
    await tab.until(lambda: not tab.text("sanctions"))
    assert not (await rude.open(rude.path)).text("sanctions")


async def test_a_moderator_removes_a_message_and_a_player_and_closes_the_table(moderator, new_visitor):
    visitors, tabs = await strangers(new_visitor)
    room, at_table = await Room.objects.aget(), sync_to_async(moderator.at_table)
    await say(tabs[0], "Cow")
    await shows(tabs[1], "Cow")
    message = lines(tabs[1])[0]["data-id"]
    await at_table(room, f"hide {message}")
    await shows(tabs[1])
    await at_table(room, f"restore {message}")
    await shows(tabs[1], "Cow")
    await to_first_member(moderator, "remove")
    await at_table(room, "close")
    for visitor, tab, why in zip(visitors, tabs, ["removed you", *["closed the table"] * 3], strict=True):
        await tab.until(lambda tab=tab: tab.sent_to)
        assert why in (await visitor.get(tab.sent_to)).text
    assert room.code not in (await sync_to_async(moderator.get)("/admin/tables/")).text


def test_someone_warned_while_away_reads_it_before_the_queue(moderator):
    rude = sanctioned(moderator, guest(), "warning")
    with after(timedelta(days=9)):
        assert "warned you" in rude.get("/quick/").text
        read = rude.post("/understood/", {"row": Sanction.objects.get().pk, "queue": ""}, follow=True)
        assert "Looking for players" in read.text


@pytest.mark.parametrize("kind", ["mute", "ban"])
def test_posting_is_refused_although_no_socket_was_told(db, kind):
    rude = guest()
    room = room_of(rude, kind="quick")
    Sanction.objects.create(player=rude.player, kind=kind, ground="spam")
    with pytest.raises(Refused, match="Spam"):
        post(room.pk, rude.player.pk, text="Hoi")


def test_a_timed_ban_runs_out_for_the_player_and_for_a_new_cookie(moderator):
    rude = sanctioned(moderator, guest(), span="hour")
    with after(timedelta(minutes=59)):
        assert (may_queue(rude), may_queue(Device())) == (False, False)
    with after(timedelta(minutes=61)):
        assert (may_queue(rude), may_queue(Device())) == (True, True)


def test_only_new_players_with_the_same_address_and_browser_are_held_back_and_not_for_ever(moderator):
    neighbour = guest()
    rude = sanctioned(moderator, guest(), span="permanent")
    held = Device().post("/quick/", follow=True).text
    assert "same internet connection" in held
    assert "Be kind." not in held
    assert may_queue(neighbour)
    assert may_queue(Device(headers={"User-Agent": "Another"}))
    assert may_queue(Device(REMOTE_ADDR="127.0.0.2"))
    rows = [row for model in (DeviceFingerprint, Hold, Report, Sanction) for row in model.objects.all()]
    assert "127.0.0" not in serializers.serialize("json", rows)
    with after(HOLD_FOR + timedelta(minutes=1)):
        assert (may_queue(Device()), may_queue(rude)) == (True, False)


def test_neither_logging_in_nor_out_nor_deleting_sheds_a_ban(moderator):
    owner = registered()
    table = room_of(owner, kind="quick")
    rude = sanctioned(moderator, guest(), span="permanent")
    rude.log_in()
    assert (may_queue(rude), may_queue(owner), seats_in(table)) == (False, False, [None] * 4)
    assert rude.export()["sanctions"][0]["kind"] == "ban"
    rude.post("/account/logout/")
    assert not may_queue(rude)
    with after(HOLD_FOR * 2):
        owner.post("/account/delete/", {"current": PASSWORD})
        assert Sanction.objects.get().player is None
        assert not may_queue(owner)


async def test_the_queues_socket_is_no_way_around_a_hold(moderator, new_visitor):
    await sync_to_async(lambda: sanctioned(moderator, guest()))()
    dodger = new_visitor()
    await dodger.post("/invite/")
    tab = dodger.new_tab("/quick/")
    await tab.connect()
    await tab.until(lambda: tab.regions or tab.sent_to)
    assert (tab.sent_to, await Ticket.objects.aexists()) == ("/quick/", False)
    assert (await dodger.get("/quick/")).status_code == 403


@pytest.mark.parametrize("limit", ["ROOMS_OF_A_PLAYER", "ROOMS_OF_AN_ADDRESS"])
async def test_the_queues_socket_is_no_way_around_a_limit(new_visitor, monkeypatch, limit):
    for module in (consumer, views):
        monkeypatch.setattr(module, limit, Limit(limit, "1/hour"))
    visitor = new_visitor()
    assert [(await queue_up(visitor)).sent_to for _ in range(2)] == [None, "/quick/"]
    assert (await visitor.get("/quick/")).status_code == 429


def test_an_address_cannot_make_players_without_end(db, monkeypatch):
    monkeypatch.setattr(gate_pages, "NEW_PLAYERS", Limit("new players", "1/hour"))
    first, second, elsewhere = Device(), Device(), Device(REMOTE_ADDR="127.0.0.2")
    answers = [one.post("/quick/").status_code for one in (first, second, first, elsewhere)]
    assert (answers, second.player) == ([302, 429, 302, 302], None)


def test_a_sender_who_has_left_is_sanctioned_from_the_watch_page(moderator):
    rude = guest()
    room = room_of(guest(), rude, kind="quick")
    do = f"ban-sender {post(room.pk, rude.player.pk, text='Cow').pk}"
    change_room(room.pk, seating.leave, rude.player.pk)
    assert f'value="{do}"' in moderator.get(f"/admin/tables/{room.pk}/").text
    moderator.at_table(room, do)
    assert not may_queue(rude)


@pytest.mark.parametrize(("ground", "kept"), [("name", False), ("insult", True)])
def test_a_sanction_for_a_name_resets_it(moderator, ground, kept):
    rude = guest()
    rude.post("/me/", {"name": "Cow"})
    sanctioned(moderator, rude, "warning", ground=ground)
    assert (rude.player.name == "Cow") is kept
    assert (rude.player.messages.get().name, Sanction.objects.get().name) == (rude.player.name, "Cow")


def test_the_log_has_only_the_id_of_a_removed_message(moderator):
    rude = guest()
    room = room_of(rude, kind="quick")
    message = post(room.pk, rude.player.pk, text="Cow")
    for do in ("hide", "restore"):
        moderator.at_table(room, f"{do} {message.pk}")
    assert [entry.about for entry in AuditLogEntry.objects.all()] == [f"#{message.pk}"] * 2


@pytest.mark.parametrize("days_away", [0, 9])
def test_someone_whose_name_was_reset_is_told_and_cannot_take_it_back(moderator, days_away):
    rude = guest()
    rude.post("/me/", {"name": "Cow 1"})
    sanctioned(moderator, rude, "mute", ground="name")
    change_room(Room.objects.get().pk, seating.remove_member, rude.player.pk)
    with after(timedelta(days=days_away)):
        for path in ("/account/", "/quick/"):
            assert "Your name “Cow 1” has been replaced" in rude.get(path).text
        for name in ("Cow 1", " c.ö.w-1"):
            assert "taken that name away" in rude.post("/me/", {"name": name}).text
        assert rude.post("/me/", {"name": "Vreni"}).status_code == 302
    moderator.post(f"/admin/sanctions/{Sanction.objects.get().pk}/lift/")
    assert rude.post("/me/", {"name": "Cow 1"}).status_code == 302


@pytest.mark.parametrize("news_is_lost", [False, True])
async def test_a_mute_ends_a_call_however_many_newer_rooms_the_player_has(
    moderator, new_visitor, settings, monkeypatch, news_is_lost
):
    settings.JASS_VOICE = VoiceServers((), ("turn:example.org",), "a secret")
    monkeypatch.setattr("rooms.voice.call.ANNOUNCE_SECONDS", 0.1 if news_is_lost else 999)
    if news_is_lost:
        monkeypatch.setattr("rooms.moderation.sanctions.send_to_tabs", lambda *event: None)
    (rude, *_), (tab, other, *_) = await strangers(new_visitor)
    await tab.send(type="voice.join", tab="tab")
    await other.until(lambda: other.select("[data-caller]"))
    for _ in range(11):
        await rude.post("/invite/")
    await to_first_member(moderator, "mute")
    tab.patience = 6  # Too short for a change of the room to come by chance.
    await tab.until(lambda: any(signal.get("reason") == "silenced" for signal in tab.signals))
