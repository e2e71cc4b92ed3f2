import pytest
from django.test import Client

from rooms.models import Room

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("given", "rules"),
    [
        ({}, {"scoring": "classic", "target": 2500, "weis": True}),
        ({"scoring": " Simple "}, {"scoring": "simple", "target": 1000, "weis": True}),
        ({"target": "1500", "weis": "off"}, {"scoring": "classic", "target": 1500, "weis": False}),
    ],
)
def test_options_that_are_left_out_take_their_defaults(client, given, rules):
    client.post("/play/", given)
    assert Room.objects.get().match.rules == rules


@pytest.mark.parametrize("name", ["game", "level", "scoring", "target", "weis"])
def test_an_unknown_option_is_named_and_opens_no_room(client, name):
    response = client.post("/play/", {name: "<tarock>"})
    assert response.status_code == 400
    assert "&lt;tarock&gt; is not one of" in response.text
    assert not Room.objects.exists()


def test_the_home_page_offers_to_continue_and_remembers_the_options(client):
    assert 'href="/r/' not in client.get("/").text
    table = client.post("/play/", {"level": "easy"}).url
    home = client.get("/")
    assert f'href="{table}"' in home.text
    assert home.context["form"]["level"].value() == "easy"


def test_each_game_remembers_its_own_target(client):
    for game, target in (("schieber", "1500"), ("sidi", "1000"), ("schmaus", "1000")):
        client.post("/play/", {"game": game, "target": target})
    form = client.get("/").context["form"]
    assert [form[name].value() for name in ("target", "sidi_target")] == ["1500", "1000"]


def test_a_form_from_another_site_opens_no_room():
    assert Client(enforce_csrf_checks=True).post("/play/").status_code == 403


@pytest.mark.parametrize(
    ("given", "rules"),
    [
        ({"game": "Molotow", "scoring": "classic", "players": "4"}, {}),
        ({"game": "bieter", "players": "3"}, {}),
        ({"game": "differenzler", "deals": "12"}, {"deals": 12}),
        ({"game": "coiffeur", "rows": "10"}, {"rows": 10}),
        ({"game": "sidi", "target": "1000"}, {"target": 1000}),
        ({"game": "sidi", "scoring": "classic", "target": "2500"}, {"target": 2000}),
        ({"game": "schmaus", "schmaus_target": "1500", "players": "2"}, {"target": 1500}),
        ({"slalom": "ON", "tournament": "8"}, {"slalom": True, "tournament": 8}),
        ({"game": "schnellen", "players": "5", "force": "on"}, {"players": 5, "force": True, "points": 15}),
    ],
)
def test_each_game_takes_its_own_options(client, given, rules):
    client.post("/play/", given)
    room = Room.objects.get()
    assert room.rules.items() >= rules.items()
    assert room.seats.count() == int(given.get("players", 4))


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"game": "bieter", "players": "4"}, "Bieter is for 3 players."),
        ({"game": "coiffeur", "players": "six"}, "Coiffeur is for 4 players."),
        ({"game": "schnellen", "players": "6"}, "6 is not one of the available choices"),
        ({"game": "schmaus", "target": "2000"}, "2000 is not one of the available choices"),
        ({"game": "molotow", "slalom": "on"}, "Molotow has no option “Slalom”."),
    ],
)
def test_what_a_game_does_not_allow_is_refused_with_the_reason(client, given, reason):
    response = client.post("/play/", given)
    assert (response.status_code, Room.objects.exists()) == (400, False)
    assert reason in response.text
