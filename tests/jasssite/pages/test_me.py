"""The place "Me", the name that comes with an account, and the viewer's part of the result screen."""

import pytest
from django.utils import translation

from rooms.common.names import ANIMALS, animal_in, friendly_name
from rooms.models import Player
from tests.support.people import PASSWORD, Device, call_it_finished, guest, registered, room_of

pytestmark = pytest.mark.django_db


def test_looking_makes_no_player_and_saving_a_name_and_a_face_does():
    me = Device()
    assert (me.get("/me/").status_code, Player.objects.count()) == (200, 0)
    me.post("/me/", {"name": " Vreni ", "face": "Uhu"})
    assert (me.player.name, me.player.face) == ("Vreni", "Uhu")
    assert "The change is saved." in me.get("/me/").text
    assert Device().post("/me/", {"name": "", "face": "Uhu"}).status_code == 302


@pytest.mark.parametrize(
    ("language", "fox"), [("en", "Fox"), ("de", "Fuchs"), ("fr", "Renard"), ("it", "Volpe")]
)
def test_a_guests_animal_is_in_their_language_and_keeps_its_face_in_every_other(language, fox):
    with translation.override(language):
        name = friendly_name(unlike=ANIMALS.keys() - {"Fuchs"})
    assert (name.split()[0], animal_in(name)) == (fox, "Fuchs")
    me = Device()
    me.post("/play/", headers={"accept-language": language})
    with translation.override(language):
        assert me.player.name.split()[0] == ANIMALS[me.player.face]


def test_registering_offers_the_user_name_for_the_table_unless_a_name_was_chosen():
    me = guest()
    me.post("/me/", {"name": "Fox 42"})
    assert "checked" in me.get("/account/register/").text
    me.post("/me/", {"name": "Grosi"})
    assert "checked" not in me.get("/account/register/").text
    typed = {"password": PASSWORD, "again": PASSWORD, "at_the_table": "on"}
    assert (
        "e-mail address. Please" in me.post("/account/register/", typed | {"username": "v@example.ch"}).text
    )
    me.post("/account/register/", typed | {"username": " Vreni "})
    assert me.player.name == "Vreni"


def test_the_result_offers_an_account_only_to_a_guest_who_played():
    sepp, vreni = guest(), registered()
    path = f"/matches/{call_it_finished(room_of(sepp, vreni)).match.key}/own-result/"
    assert ["account-offer" in one.get(path).text for one in (sepp, vreni, guest())] == [True, False, False]
