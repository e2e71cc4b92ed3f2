import json

import pytest
from django.contrib.auth.models import User

from rooms.admission.models import Block, Departure
from rooms.chat.models import Message, Mute
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.players import still_plays_as
from rooms.friends import handover
from rooms.models import Match, Player, Room
from rooms.privacy.personal_data import RELATIONS
from rooms.privacy.removal import merge
from tests.support.people import PASSWORD, call_it_finished, guest, registered, room_of, seats_in, text_of
from tests.support.sockets import cards_in, gather, start

pytestmark = pytest.mark.django_db
LOGIN = {"username": "vreni", "password": PASSWORD}


def test_every_relation_to_a_player_is_merged_exported_and_erased():
    fields = Player._meta.get_fields(include_hidden=True)
    found = {(one.related_model._meta.label, one.remote_field.name) for one in fields if one.is_relation}
    # A path through other rows only adds to the export.
    direct = {(one.model, one.field) for one in RELATIONS if "__" not in one.field}
    assert found == direct, "see rooms/privacy/personal_data.py"


def test_logging_in_adds_the_guests_matches_to_the_account():
    phone, tablet, friend = registered(), guest(), guest()
    owner, was = phone.player, tablet.player
    own, solo = room_of(phone, kind="solo"), room_of(tablet, kind="solo")
    shared = call_it_finished(room_of(tablet, friend))
    shared.members.filter(player=was).update(wins=2)
    tablet.log_in()
    assert tablet.player == owner
    assert not Player.objects.filter(pk=was.pk).exists()
    assert {part.match.played_in for part in owner.participations.all()} == {own, solo, shared}
    for room in (solo, shared):
        after = Room.objects.get(pk=room.pk)
        assert (seats_in(room)[0], after.host, after.version) == (owner.pk, owner, room.version + 1)
    assert shared.members.get(player=owner).wins == 2


def test_a_guest_beside_the_account_must_give_up_their_hand_before_logging_in():
    phone, tablet = registered(), guest()
    room, was = room_of(phone, tablet), tablet.player
    assert f"different hands in room {room.code}" in tablet.log_in().text
    assert tablet.player == was
    change_room(room.pk, seating.leave, was.pk)
    tablet.log_in()
    assert tablet.player == phone.player
    assert seats_in(room) == [phone.player.pk, None, None, None]


@pytest.mark.parametrize("owner_has_left", [False, True])
def test_no_merge_gives_the_account_a_second_hand(owner_has_left):
    phone, tablet = registered(), guest()
    room, owner = room_of(phone, tablet), phone.player
    if owner_has_left:
        change_room(room.pk, seating.leave, owner.pk)
    merge(tablet.player.pk, owner.pk)
    assert seats_in(room) == [None if owner_has_left else owner.pk, None, None, None]
    assert dict(room.match.participants.values_list("seat", "player")) == {0: owner.pk, 1: None}


@pytest.mark.parametrize("removed", [False, True])
def test_an_account_that_had_no_hand_gets_the_guests_seat(removed):
    phone, tablet = registered(), guest()
    room, owner = room_of(tablet), phone.player
    change_room(room.pk, seating.join, owner.pk)
    room.members.filter(player=owner).update(away=True, removed=removed)
    tablet.log_in()
    assert seats_in(room)[0] == owner.pk
    assert list(room.members.values_list("player", "away", "removed")) == [(owner.pk, False, False)]


def test_a_seat_that_was_carried_to_the_device_comes_back_to_the_account():
    phone, tablet = guest(), guest()
    room, owner = room_of(phone), phone.player
    change_room(room.pk, handover.accept, handover.offer(room.members.get().pk), tablet.player.pk)
    phone.register()
    tablet.log_in()
    assert seats_in(room)[0] == owner.pk
    assert owner.participations.count() == 1


def test_two_places_in_a_lobby_become_one_with_all_the_wins():
    phone, tablet = registered(), guest()
    room = room_of(tablet, phone, started=False)
    room.members.update(wins=2)
    tablet.log_in()
    assert seats_in(room) == [None, phone.player.pk, None, None]
    assert (room.members.get().wins, Room.objects.get().host) == (4, phone.player)


def test_logging_in_does_not_undo_a_removal():
    registered()
    tablet = guest()
    room = room_of(guest(), tablet)
    change_room(room.pk, seating.ban_from_room, tablet.player.pk)
    tablet.log_in()
    assert tablet.get(room.get_absolute_url()).status_code == 403


def test_messages_and_mutes_come_along_without_doubles():
    phone, tablet = registered(), guest()
    owner, was, loud, shy = phone.player, tablet.player, guest().player, guest().player
    room = room_of(phone)
    for sender in (owner, was):
        Message.objects.create(room=room, player=sender, text="Hoi", token="1")
    for by, target in [(owner, loud), (was, loud), (was, shy), (shy, was), (was, owner), (owner, was)]:
        Mute.objects.create(by=by, target=target)
    tablet.log_in()
    assert owner.messages.count() == 2
    assert {(one.by, one.target) for one in Mute.objects.all()} == {(owner, loud), (owner, shy), (shy, owner)}


def test_logging_in_neither_earns_nor_clears_a_wait_for_leaving_strangers():
    phone, tablet, stranger = registered(), guest(), guest()
    room_of(tablet, phone, stranger, kind="quick")
    Departure.objects.create(player=tablet.player)
    Block.objects.create(by=stranger.player, target=tablet.player)
    merge(tablet.player.pk, phone.player.pk)
    assert Departure.objects.get().player == Block.objects.get().target == phone.player


@pytest.mark.parametrize("make", [guest, registered])
def test_deleting_removes_all_of_mine_and_nothing_of_the_others(make):
    device, friend = make(), guest()
    me, socket, room = device.player, device.session, room_of(device, friend)
    Message.objects.create(room=room, player=me, name=me.name, text="mine")
    Message.objects.create(room=room, player=friend.player, text="theirs")
    device.post("/account/delete/", {"current": PASSWORD})
    assert list(Player.objects.all()) == [friend.player]
    assert not User.objects.exists()
    assert not still_plays_as(socket, me.pk)
    assert [message.text for message in Message.objects.all()] == ["theirs"]
    assert seats_in(room) == [None, friend.player.pk, None, None]
    assert Room.objects.get().host == friend.player
    assert room.match.participants.count() == 2


def test_deleting_an_account_needs_its_password_and_is_not_for_staff():
    device = registered()
    assert device.post("/account/delete/", {"current": "guess"}).status_code == 400
    User.objects.update(is_staff=True)
    assert device.post("/account/delete/", {"current": PASSWORD}).status_code == 403
    assert device.player is not None


@pytest.mark.django_db(transaction=True)
def test_a_user_deleted_in_the_admin_takes_their_player_along():
    room_of(registered())
    User.objects.all().delete()
    assert not Player.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_the_export_has_my_messages_only_and_no_password():
    device, friend = registered(email="vreni@example.org"), guest()
    room = room_of(device, friend)
    Message.objects.create(room=room, player=device.player, text="Grüezi")
    Message.objects.create(room=room, player=friend.player, text="a secret")
    data = device.export()
    assert [message["text"] for message in data["messages"]] == ["Grüezi"]
    assert data["account"][0]["user_email"] == "vreni@example.org"
    assert "a secret" not in str(data)
    assert User.objects.get().password not in str(data)
    assert [device.get("/account/export/").status_code for _ in range(4)] == [200] * 4
    assert "too many attempts" in device.get("/account/export/", follow=True).text


@pytest.mark.django_db(transaction=True)
async def test_a_match_follows_the_account_and_is_exported_only_once_it_is_over(new_visitor):
    phone, tablet = new_visitor(), new_visitor()
    tab = await phone.play_solo(level="easy")
    await tab.my_turn()
    await phone.post("/account/register/", again=PASSWORD, **LOGIN)
    await phone.leave()
    await tablet.post("/account/login/", **LOGIN)
    other = await tablet.open(phone.path)
    await other.my_turn()
    assert other.hand == tab.hand
    exported = await text_of(await tablet.get("/account/export/"))
    assert len(json.loads(exported)["matches"]) == 1
    assert cards_in(exported) == set()
    await other.play_to_the_end()
    match = await Match.objects.aget()
    record = json.loads((await tablet.get(f"/m/{match.key}/record/")).text)
    exported = await text_of(await tablet.get("/account/export/"))
    assert json.loads(exported)["records"] == {str(match.key): record}


@pytest.mark.django_db(transaction=True)
async def test_when_someone_deletes_their_data_a_computer_plays_on_at_the_live_table(new_visitor):
    (leaver, _friend), tabs = await gather(new_visitor, 2, level="easy")
    await start(tabs)
    await leaver.post("/account/delete/", confirm="")
    await tabs[0].until(lambda: any(signal["type"] == "go" for signal in tabs[0].signals))
    for _ in range(3):
        await tabs[1].my_turn()
        await tabs[1].play()
    assert len(tabs[1].select(".place[data-member]")) == 1


@pytest.mark.parametrize("own_is_over", [False, True])
def test_logging_in_seats_nobody_at_two_running_public_tables(own_is_over):
    phone, tablet = registered(), guest()
    own, other = room_of(phone, kind="quick"), room_of(tablet, kind="quick")
    if own_is_over:
        call_it_finished(own)
    tablet.log_in()
    owner = phone.player.pk
    assert (seats_in(own)[0], seats_in(other)[0]) == (owner, owner if own_is_over else None)
