import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.conf import settings
from django.test import Client

from jasssite.tools.previews import PICTURES
from tests.support.groups import GroupDevice
from tests.support.people import guest

TITLE = 'Jass & "Co" <b>'


def room():
    return (host := guest()).post("/invite/", {"game": "coiffeur"}).url, host.player.name


def group():
    return GroupDevice().post("/groups/", {"name": TITLE, "own_name": "Vreneli"}).url, "Vreneli"


def evening():
    return guest().post("/e/new/", {"title": TITLE, "players": "Vreneli\nSepp"}).url, "Vreneli"


def slate():
    return (writer := guest()).post("/slate/", {"game": "schieber"}).url, writer.player.name


def rows():
    return {model: model.objects.count() for model in apps.get_models()}


@pytest.mark.parametrize(
    ("shared", "title", "picture"),
    [
        (room, "Come and play Jass with me: Coiffeur", "table"),
        (group, TITLE, "group"),
        (evening, TITLE, "evening"),
        (slate, "Our Jass slate", "slate"),
    ],
)
def test_a_link_has_its_own_preview_that_names_nobody_and_stores_nothing(db, shared, title, picture):
    link, name = shared()
    before = rows()
    page = Client(headers={"host": "localhost", "user-agent": "WhatsApp/2.23.20.0 A"}).get(link)
    tags = BeautifulSoup(page.text, "html.parser").select("head meta[property]")
    preview = {tag["property"]: tag["content"] for tag in tags}
    assert preview["og:title"] == title
    assert preview["og:image"] == f"http://localhost/static/img/preview-{picture}.jpg"
    assert preview["og:description"]
    assert preview["og:image:alt"]
    assert name not in str(preview)
    assert rows() == before


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_small_enough_for_whatsapp(name):
    assert (settings.ASSETS / "static" / "img" / f"{name}.jpg").stat().st_size < 300_000
