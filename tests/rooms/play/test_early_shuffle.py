"""The first hand comes with the page, and is as fair as any other."""

from uuid import uuid4

import pytest
from bs4 import BeautifulSoup

from engine.fairness import commitment_to, fair_deal
from engine.games import new_game
from rooms.models import Match
from tests.support.people import Device
from tests.support.sockets import cards_in

pytestmark = pytest.mark.django_db
ENTROPY = "ab" * 16


def offer_to(device):
    form = BeautifulSoup(device.get("/").text, "html.parser").select_one("#options")
    return form["data-match"], form["data-commitment"]


def test_the_answer_to_play_holds_the_hand_that_the_commitment_and_the_browser_decide():
    key, commitment = offer_to(device := Device())
    page = device.post("/play/", {"match": key, "entropy": ENTROPY})
    match = Match.objects.get(key=key)
    dealt = fair_deal(new_game(match.game, match.rules), match.seed, 0, [ENTROPY])
    assert commitment_to(match.seed) == commitment
    assert match.actions.get().step == {**dealt, "entropy": [ENTROPY]}
    hand = BeautifulSoup(page.text, "html.parser").select_one("#hand")
    assert cards_in(str(hand)) == set(dealt["hands"][0])
    assert match.seed not in page.text
    assert "no-store" in page["Cache-Control"]


def test_each_offer_is_new_and_is_used_once():
    key, _ = offer_to(device := Device())
    assert offer_to(device)[0] != key
    answers = [device.post("/play/", {"match": key, "entropy": ENTROPY}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 302]
    assert len(set(Match.objects.values_list("seed", flat=True))) == 2


@pytest.mark.parametrize(
    ("path", "more"), [("/play/", {"rated": "on"}), ("/invite/", {}), ("/play/", {"entropy": "no hex"})]
)
def test_any_other_match_has_a_seed_of_its_own(path, more):
    key, _ = offer_to(device := Device())
    assert device.post(path, {"match": key, "entropy": ENTROPY} | more).status_code == 302
    assert not Match.objects.filter(key=key).exists()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("language", "sent_again"), [("en", False), ("de", True)])
async def test_the_first_socket_repeats_the_hand_only_if_its_screen_differs(
    new_visitor, language, sent_again
):
    visitor = new_visitor()
    page = await visitor.post("/play/", match=str(uuid4()), entropy=ENTROPY)
    script = BeautifulSoup(page.text, "html.parser").select_one("[data-socket]")
    shown = script["data-socket"].partition("&shown=")[2]
    tab = visitor.new_tab(script["data-address"], language=language, shown=shown)
    assert await tab.connect()
    await tab.until(lambda: "state" in tab.regions)
    first = next(text for text in tab.received if 'id="state"' in text)
    assert ('id="hand"' in first) is sent_again
