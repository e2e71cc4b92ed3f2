"""What someone has chosen stays chosen."""

from bs4 import BeautifulSoup

from rooms.models import Room
from tests.support.people import Device


def checked_at_home(device):
    page = BeautifulSoup(device.get("/").text, "html.parser")
    return {one["name"]: one["value"] for one in page.select("#options input[checked]")}


def test_a_rules_page_starts_its_game_on_the_saved_options_and_leaves_them_alone(db):
    device = Device()
    device.post("/play/", {"game": "coiffeur", "rows": "10", "level": "easy"})
    device.post("/play/", {"game": "schieber", "scoring": "simple", "target": "1500", "level": "easy"})
    saved = checked_at_home(device)
    assert (saved["game"], saved["rows"], saved["target"]) == ("schieber", "10", "1500")

    form = BeautifulSoup(device.get("/en/rules/coiffeur/").text, "html.parser").select_one("form.guide-play")
    device.post(form["action"], {one["name"]: one.get("value", "") for one in form.select("[name]")})
    room = Room.objects.latest("pk")
    assert (room.game, room.rules["rows"], room.seats.last().level) == ("coiffeur", 10, "easy")
    assert checked_at_home(device) == saved


async def test_a_lobby_keeps_each_games_options_when_the_game_is_changed(new_visitor):
    host = await new_visitor().invite(target=1500, kreuzweis="on")
    for request in ({"game": "coiffeur"}, {"rows": "10"}, {"game": "molotow"}, {"game": "schieber"}):
        await host.send(type="options", **request)
    await host.catch_up()
    assert {"1500", "on"} <= {
        one["value"] for one in host.select("[name=target][checked], [name=kreuzweis][checked]")
    }
    await host.send(type="options", game="coiffeur")
    await host.until(lambda: host.select("[name=rows][value='10'][checked]"))


def test_the_settings_page_writes_only_what_was_changed_on_it(db):
    answer = Device().post(
        "/settings/", {"deck": "swiss", "shown-deck": "swiss", "size": "large", "shown-size": "normal"}
    )
    assert {name: cookie.value for name, cookie in answer.cookies.items()} == {"jass_size": "large"}


def test_the_rules_keep_their_language_and_lead_back_to_the_table(db):
    device = Device(headers={"Accept-Language": "de"})
    assert "back-to-table" not in device.get("/en/rules/").text
    table = device.post("/play/").url
    device.get(table)
    page = BeautifulSoup(device.get("/en/rules/card-values/").text, "html.parser")
    assert page.select_one("[data-testid=rules-link]")["href"] == "/en/rules/"
    assert page.select_one("[data-testid=back-to-table]")["href"] == table
