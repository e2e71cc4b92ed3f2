import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rooms.common.errors import Refused
from rooms.common.names import clean_name
from rooms.common.room_codes import ALPHABET, new_code, parse_room_code
from rooms.core import seating
from rooms.models import Member, Player, Room
from tests.support.chat import say, shows
from tests.support.sockets import cards_in, gather, start


@pytest.mark.parametrize(
    "typed",
    [
        "k7m4xp",
        " K7M 4XP\n",
        "k7m-4xp",
        "K7M–4XP",
        "Ｋ７Ｍ４ＸＰ",
        "https://jass.example/r/K7M4XP/",
        "jass.example/r/k7m4xp?utm=1",
        "Komm, wir jassen! http://192.0.2.1:8000/r/K7M4XP/ bis gleich",
    ],
)
def test_a_code_is_read_however_it_is_typed_or_pasted(typed):
    assert parse_room_code(typed) == "K7M4XP"


def test_codes_have_no_look_alikes():
    assert not set(ALPHABET) & set("0O1IL2Z5S8B")
    assert set(new_code()) <= set(ALPHABET)


@settings(derandomize=True)
@given(st.text(st.characters(), max_size=40))
def test_any_name_is_refused_or_comes_out_clean_and_storable(typed):
    try:
        name = clean_name(typed)
    except Refused:
        return
    assert 0 < len(name) <= 24
    assert b"\x00" not in name.encode()
    assert clean_name(name) == name


@pytest.mark.django_db
def test_wrong_codes_say_so_and_too_many_shut_the_door_to_guessing(client):
    client.defaults["REMOTE_ADDR"] = "192.168.1.7"
    friend = type(client)()
    path = friend.post("/invite/").url
    assert client.get("/join/", {"code": path.lower()}).url == path
    assert "six letters" in client.get("/join/", {"code": "abc"}).text
    for _ in range(15):
        response = client.get("/r/000000/", headers={"x-forwarded-for": new_code()})
        assert "No room has the code 000000" in response.text
    assert client.get(path).status_code == 429
    assert friend.get(path).status_code == 200


@pytest.mark.django_db
def test_behind_a_proxy_each_visitor_has_their_own_limit_whatever_they_claim(client, settings):
    settings.JASS_PROXIES = 1

    def guess(forwarded):
        return client.get("/r/000000/", headers={"x-forwarded-for": forwarded}).status_code

    assert [guess(f"192.0.2.{n}, 2001:db8::{n}") for n in range(16)] == [404] * 15 + [429]
    assert guess("198.51.100.1") == 404


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("peer", "configured", "told_apart"),
    [
        ("127.0.0.1", {}, True),
        ("::ffff:127.0.0.1", {}, True),
        ("172.18.0.2", {"JASS_SITE_URL": "https://jass.example.org"}, True),
        ("172.18.0.2", {"JASS_HOSTS": ["jass.example.org"]}, True),
        ("192.168.1.7", {}, False),
        ("100.200.1.1", {"JASS_HOSTS": ["jass.example.org"]}, False),
        ("127.0.0.1", {"JASS_PROXIES": 0}, False),
    ],
)
def test_by_default_visitors_behind_a_nearby_proxy_are_told_apart(
    client, settings, peer, configured, told_apart
):
    invitation = type(client)().post("/invite/").url
    for name, value in configured.items():
        setattr(settings, name, value)
    for _ in range(15):
        client.get("/r/000000/", REMOTE_ADDR=peer, headers={"x-forwarded-for": "203.0.113.1"})
    other = client.get(invitation, REMOTE_ADDR=peer, headers={"x-forwarded-for": "203.0.113.2"})
    assert other.status_code == (200 if told_apart else 429)


@pytest.mark.django_db
def test_opening_rooms_is_limited(client):
    assert [client.post("/invite/").status_code for _ in range(31)] == [302] * 30 + [429]


async def test_a_link_preview_has_a_title_and_a_picture_and_takes_no_seat(new_visitor):
    [host], _ = await gather(new_visitor, 1)
    page = await new_visitor().get(host.path, headers={"host": "localhost"})
    assert 'og:title" content="Come and play Jass' in page.text
    assert 'og:image" content="http://localhost/static/img/preview-table.jpg' in page.text
    assert await Member.objects.acount() == 1


async def test_the_socket_alone_does_not_get_anyone_in(new_visitor):
    [host], _ = await gather(new_visitor, 1)
    guesser = new_visitor()
    await guesser.post("/play/")
    tab = guesser.new_tab(host.path)
    await tab.connect()
    await tab.until(lambda: tab.sent_to)
    assert tab.regions == {}
    assert "allow cookies" in (await new_visitor().get(tab.sent_to)).text


async def test_a_second_tab_has_the_same_seat(new_visitor):
    visitors, tabs = await gather(new_visitor, 2)
    again = await visitors[1].open(visitors[1].path)
    assert again.seat == tabs[1].seat == 1
    assert await Member.objects.acount() == 2


async def test_a_stranger_under_a_seated_players_name_does_not_get_the_seat(new_visitor):
    visitors, tabs = await gather(new_visitor, 2)
    await tabs[1].send(type="rename", name="Grosi")
    await start(tabs)
    await tabs[1].close()
    visitor = new_visitor()
    stranger = await visitor.open(visitors[0].path)
    await stranger.send(type="rename", name="Grosi")
    assert "called that already" in await stranger.refusal()
    await Player.objects.filter(pk=(await Player.objects.alast()).pk).aupdate(name="Grosi")
    await stranger.close()
    stranger = await visitor.open(visitors[0].path)
    assert stranger.text("seating").count("Grosi") == 2
    assert (stranger.seat, stranger.hand) == (None, [])


async def test_a_name_stays_text_and_a_long_one_is_refused(new_visitor):
    _, (host, guest) = await gather(new_visitor, 2)
    await guest.send(type="rename", name='  <b>"Ñ"</b>  \u202e李 ')
    await host.until(lambda: '<b>"Ñ"</b> 李' in host.text("seating"))
    assert host.select(".remove")[0]["aria-label"] == 'Remove <b>"Ñ"</b> 李 from the room'
    await guest.send(type="rename", name="x" * 25)
    assert "at most 24" in await guest.refusal()


async def test_a_latecomer_watches_sees_no_hand_and_can_be_given_a_computers_seat(new_visitor):
    [host], [table] = await gather(new_visitor, 1, weis="off")
    await start([table])
    await table.my_turn()
    late = await new_visitor().open(host.path)
    played = {card["data-card"] for card in table.regions["trick"].select("[data-card]")}
    assert late.seat is None
    assert cards_in("".join(late.received).replace(host.path, "")) == played

    await table.send(type="move", member=late.member, seat=2)
    await late.until(lambda: late.seat == 2)
    assert len(late.hand) >= 8
    assert not set(late.hand) & set(table.hand)


async def test_leaving_and_coming_back_shows_nobody_a_second_hand(new_visitor):
    visitors, (host, guest) = await gather(new_visitor, 2)
    await start([host, guest])
    await guest.send(type="leave")
    await guest.until(lambda: guest.sent_to)
    back = await visitors[1].open(visitors[1].path)
    await host.send(type="move", member=back.member, seat=3)
    assert "cannot take another" in await host.refusal()


async def test_the_number_of_spectators_is_limited(new_visitor, monkeypatch):
    monkeypatch.setattr(seating, "MAX_WATCHING", 1)
    visitors, _ = await gather(new_visitor, 5)
    assert "This room is full" in (await new_visitor().get(visitors[0].path)).text


async def test_a_seat_is_carried_to_another_device_once(new_visitor):
    _, [old] = await gather(new_visitor, 1)
    await start([old])
    await old.my_turn()
    await old.send(type="handover")
    await old.until(lambda: "handover" in old.regions)
    link = old.select("#handover-link")[0]["value"].removeprefix("http://localhost")

    phone = new_visitor()
    assert (await new_visitor().get(link)).status_code == 200
    new = await phone.open((await phone.post(link)).url)
    assert (new.seat, new.hand) == (0, old.hand)
    assert (await Room.objects.aget()).host_id == (await Member.objects.aget()).player_id
    await old.until(lambda: old.sent_to)
    assert (await new_visitor().post(link)).status_code == 410
    await new.play()


async def test_moving_to_another_device_sheds_no_mute(new_visitor):
    _, (host, pest) = await gather(new_visitor, 2)
    await host.send(type="mute", member=pest.member, muted=True)
    await host.until(lambda: host.regions["muted"]["data-muted"])
    await pest.send(type="handover")
    await pest.until(lambda: "handover" in pest.regions)
    phone = new_visitor()
    link = pest.select("#handover-link")[0]["value"].removeprefix("http://localhost")
    await say(await phone.open((await phone.post(link)).url), "still here")
    await say(host, "quiet")
    await shows(host, "quiet")


async def test_a_device_that_slept_through_its_handover_takes_no_second_seat(new_visitor):
    visitors, (_, old) = await gather(new_visitor, 2)
    await old.send(type="handover")
    await old.until(lambda: "handover" in old.regions)
    await old.close()
    tablet = new_visitor()
    await tablet.post("/play/")
    name = (await Player.objects.alast()).name
    await tablet.post(old.select("#handover-link")[0]["value"].removeprefix("http://localhost"))
    assert (await Player.objects.alast()).name == name

    woken = visitors[1].new_tab(visitors[1].path)
    await woken.connect()
    await woken.until(lambda: woken.sent_to)
    assert "Your seat has moved" in (await visitors[1].get(woken.sent_to)).text
    assert await Member.objects.filter(room__kind="friends").acount() == 2
