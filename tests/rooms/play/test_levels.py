"""Each computer has its own level, and a name and a face that show it."""

import re

import pytest
from asgiref.sync import sync_to_async
from bs4 import BeautifulSoup

from engine.games import GAMES
from rooms.common.names import COMPUTER_NAMES, FACES, computer_name
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.models import Match, Room, Seat
from tests.support.matches import play_on
from tests.support.people import guest, room_of
from tests.support.site import ROOT


def page_of(device, path):
    return BeautifulSoup(device.get(path).text, "html.parser")


def computers_in_replay(device, room, deal):
    text = page_of(device, f"/m/{room.match.key}/deal/{deal}/").text
    return {name for name in FACES[:18] if re.search(rf"\b{name}\b", text)}


@pytest.mark.parametrize(
    ("game", "partner", "levels"),
    [
        ("schieber", "hard", ["easy", "hard", "easy"]),
        ("coiffeur", "normal", ["easy", "normal", "easy"]),
        ("schieber", "same", ["easy"] * 3),
        ("molotow", "hard", ["easy"] * 3),
    ],
)
def test_the_home_page_gives_a_partner_a_level_of_their_own(db, game, partner, levels):
    guest().post("/play/", {"game": game, "level": "easy", "partner_level": partner})
    assert list(Seat.objects.filter(player=None).values_list("level", flat=True)) == levels


@pytest.mark.parametrize("game", GAMES)
async def test_at_a_solo_table_each_seat_gets_its_own_level_name_and_face(new_visitor, game):
    tab = await new_visitor().play_solo(game=game, level="easy")
    faces = [face["class"] for face in tab.regions["levels"].select(".portrait")]
    last, hard = len(faces), computer_name(len(faces), "hard")
    await tab.send(type="level", seat=last, level="hard")
    await tab.until(lambda: hard in tab.text("levels"))
    plates = {plate.b.text: plate for plate in tab.select(".plate")}
    for seat in range(1, last):
        assert plates[computer_name(seat, "easy")].select_one(".unseen").text == "Computer Easy"
    assert plates[hard].select_one(".unseen").text == "Computer Hard"
    assert plates[hard].i["class"] != faces[-1]


async def test_the_deal_of_the_day_keeps_its_computers(new_visitor):
    visitor = new_visitor()
    tab = await visitor.open((await visitor.post("/daily/")).url)
    await tab.send(type="level", seat=1, level="easy")
    await tab.refusal()
    assert "levels" not in tab.regions
    assert await sync_to_async(set)(Seat.objects.values_list("level", flat=True)) == {"hard"}


def test_among_people_a_computer_is_marked_as_one_for_all_to_see(db):
    host = guest()
    plate = page_of(host, room_of(host, guest()).get_absolute_url()).select_one("#seat_top small")
    assert (plate.contents[0].strip(), plate.span.text) == ("Computer", "Easy")


def test_results_and_replays_name_the_computers_that_played(db):
    me = guest()
    room = room_of(me, kind="solo")
    play_on(room, until=lambda table: table.deals == 2)
    change_room(room.pk, seating.set_level, me.player.pk, 2, "hard")
    play_on(room)
    change_room(room.pk, seating.set_level, me.player.pk, 2, "normal")
    assert computers_in_replay(me, room, 1) == {"Gurten", "Albis", "Etzel"}
    assert computers_in_replay(me, room, 2) == {"Gurten", "Jungfrau", "Etzel"}
    assert page_of(me, room.get_absolute_url()).select_one("#seat_top b").text == "Jungfrau"


def test_a_match_from_before_levels_were_noted_keeps_its_names(db):
    me = guest()
    room = room_of(me, kind="solo")
    play_on(room)
    Match.objects.update(levels=[])
    assert computers_in_replay(me, Room.objects.get(), 1) == {"Rigi", "Pilatus", "Säntis"}
    assert page_of(me, room.get_absolute_url()).select_one("#seat_top b").text == "Pilatus"


def test_the_picture_holds_every_face_where_the_stylesheet_looks_for_it():
    cells = re.findall(r'<svg id="(\w+)" x="(\d+)" y="(\d+)"', (ROOT / "static/img/faces.svg").read_text())
    assert cells == [(face, str(at % 6 * 64), str(at // 6 * 64)) for at, face in enumerate(FACES)]


def test_no_two_computers_share_the_colour_of_their_sky():
    picture = (ROOT / "static/img/faces.svg").read_text()
    skies = dict(re.findall(r'<svg id="(\w+)"[^>]*><rect [^>]*fill="(#\w+)"', picture))
    assert len({skies[name] for name in COMPUTER_NAMES}) == len(COMPUTER_NAMES)
