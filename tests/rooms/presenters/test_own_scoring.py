import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games import new_game
from engine.games.schieber.presets import PRESETS
from rooms.models import Room
from rooms.presenters import PRESENTERS
from rooms.presenters.options import OptionsForm
from rooms.saved_rules.models import RuleSet
from tests.support.matches import play_on
from tests.support.people import Device, registered
from tests.support.sockets import gather

SCHIEBER = PRESENTERS["schieber"]
OWN = {"scoring": "own", "factor_D": "0", "factor_guschti": "5", "target": "own", "own_target": " 1'200 "}


def page_of(device, path="/"):
    return BeautifulSoup(device.get(path).text, "html.parser")


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_one_option(name):
    form = OptionsForm({"scoring": name})
    assert form.is_valid()
    assert form.rules == new_game("schieber", PRESETS[name]).full_rules
    assert SCHIEBER.options_from(form.rules)["scoring"] == name


def test_own_factors_and_a_target_as_it_is_typed():
    form = OptionsForm(OWN)
    assert form.is_valid()
    assert form.rules["target"] == 1200
    assert form.rules["factors"] == {"H": 1, "S": 2, "C": 1, "obenabe": 3, "undeufe": 3, "guschti": 5}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        *(
            ({"own_target": typed}, "from 100 to 10000")
            for typed in ("99", "10001", "12.5", "viel", "", "²00")
        ),
        (
            {f"factor_{key}": "0" for key in ("H", "S", "C", "obenabe", "undeufe", "guschti")},
            "At least one mode",
        ),
    ],
)
def test_options_that_make_no_game_are_refused_with_the_cause(change, reason):
    form = OptionsForm(OWN | change)
    assert not form.is_valid()
    assert reason in form.first_error


FIELDS = SCHIEBER.option_fields()
ANY_OPTIONS = st.fixed_dictionaries(
    {
        name: st.sampled_from([value for value, _label in field.choices] or ["777"])
        for name, field in FIELDS.items()
    }
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(ANY_OPTIONS)
def test_any_rules_come_back_from_their_options(options):
    rules = SCHIEBER.rules_from(options | {"factor_H": "1"})
    assert SCHIEBER.rules_from(SCHIEBER.options_from(rules)) == rules


async def test_guests_read_the_rules_in_plain_words_and_the_target_follows_a_preset(new_visitor):
    _visitors, [host, other] = await gather(new_visitor, 2)
    await host.send(type="options", scoring="pique-double", striche="on")
    await other.until(lambda: "Not played: Obenabe, Undeufe." in other.text("room_options"))
    for words in ("reach 1500 points", "Counted double: Shields.", "Strokes: 2 for the win"):
        assert words in other.text("room_options")
    await host.send(type="options", scoring="own")
    await host.until(lambda: host.select("[name=scoring][value=own][checked]"))
    assert host.select("[name=factor_S] [selected]")[0]["value"] == "2"


async def test_kreuzjass_is_shown_clockwise_with_its_own_cards_and_words(new_visitor):
    tab = await new_visitor().play_solo(scoring="kreuzjass")
    await tab.my_turn()
    while not tab.select("[data-action=obenabe]"):
        await tab.play()
        await tab.my_turn()
    assert [tab.select(f"[data-action={mode}]")[0].text.strip() for mode in ("obenabe", "undeufe")] == [
        "Bock",
        "Gais",
    ]
    assert tab.regions["hand"]["data-deck"] == "german"
    assert all("kreuzjass" in use["href"] for use in tab.select("use[href*=decks]"))
    assert (tab.text("title"), tab.text("seat_left").split()[0]) == ("Kreuzjass", "Rigi")


def test_the_strokes_are_drawn_on_the_slate_and_told_in_the_result(db):
    device = Device()
    path = device.post("/play/", {"scoring": "chibre-simple", "striche": "on"}).url
    strokes = play_on(Room.objects.get()).game.verdict()["striche"]
    page = page_of(device, path)
    assert [side["d"].count("M") for side in page.select("#slate .earned")] == strokes
    assert f": {max(strokes)} (" in page.select_one("[data-testid=result]").text


def test_a_set_is_saved_under_a_name_used_with_one_tap_and_follows_into_an_account(db):
    registered()
    device = Device()
    for name in ("<b>Stamm", " <B>stamm "):
        device.post("/my-rules/", OWN | {"save": "yes", "set_name": name})
    device.post("/play/", {"scoring": "simple", "target": "1000"})
    device.log_in()
    [button] = page_of(device).select("button[name=use]")
    assert button.text == "<B>stamm"
    assert Device().post("/my-rules/", {"delete": button["value"]}).status_code == 302
    device.post("/my-rules/", {"use": button["value"]})
    assert page_of(device).select_one("#chosen-setting").text == "Own scoring, to 1200 · Normal"
    device.post("/my-rules/", {"delete": button["value"]})
    assert not RuleSet.objects.exists()


def test_a_set_that_cannot_be_saved_says_why_and_keeps_the_options(db):
    device = Device()
    for number in range(10):
        device.post("/my-rules/", {"save": "yes", "set_name": f"Tisch {number}"})
    for name, reason in (("One more", "at most 10 sets"), (" ", "Please type a name")):
        page = BeautifulSoup(
            device.post("/my-rules/", OWN | {"save": "yes", "set_name": name}).text, "html.parser"
        )
        assert reason in page.select_one("#my-rules .error").text
        assert page.select_one("[name=factor_guschti] [selected]")["value"] == "5"


def test_whoever_picks_french_cards_is_offered_schwarz_doppelt_once(db):
    device = Device()
    assert not page_of(device).select("[data-testid=offer]")
    device.post("/settings/", {"deck": "french"})
    [button] = page_of(device).select("[data-testid=offer] button")
    assert not page_of(device).select("[data-testid=offer]")
    device.post("/my-rules/", {button["name"]: button["value"]})
    assert page_of(device).select_one("#chosen-setting").text == "Black double, to 2500 · Normal"
