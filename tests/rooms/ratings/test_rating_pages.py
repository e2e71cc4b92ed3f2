from random import Random

import pytest
from bs4 import BeautifulSoup

from rooms.models import Room
from rooms.ratings import tasks
from rooms.ratings.chart import BOTTOM, TOP, chart_of
from rooms.ratings.pending import rate_waiting
from tests.support.people import Device, guest
from tests.support.ratings import play, rated_room, shown
from tests.support.sockets import listen_until, strangers

pytestmark = pytest.mark.django_db


def hooks(device, path="/matches/"):
    found = BeautifulSoup(device.get(path).text, "html.parser").select("[data-testid]")
    return {one["data-testid"]: " ".join(one.get_text().split()).replace("−", "-") for one in found}


def test_a_visitor_without_a_deal_sees_the_starting_rating():
    seen = hooks(Device())
    assert (seen["rating"], seen["provisional"], "rating-chart" in seen) == ("1500", "provisional", False)


def test_the_cards_and_the_play_add_up_to_each_sides_lead():
    people = [guest(), guest()]
    ours, theirs = play(rated_room(*people), 99).game.score
    assert "still being rated" in hooks(people[0])["match-rating"]
    rate_waiting()
    for device, lead in zip(people, (ours - theirs, theirs - ours), strict=True):
        seen = hooks(device)
        assert int(seen["by-cards"]) + int(seen["by-play"]) == lead
        assert int(seen["rating"]) == shown(device) == 1500 + int(seen["rating-change"])
        assert "rating-chart" in seen


def test_a_chart_stays_in_its_frame():
    rng = Random(1)
    for _ in range(200):
        values = [1500 + rng.randint(-1, 1) * rng.randrange(rng.choice([1, 30, 3000])) for _ in range(2, 9)]
        chart = chart_of(values, 40)
        assert all(TOP <= float(point.split(",")[1]) <= BOTTOM for point in chart.points.split())
        assert 2 <= len(chart.levels) <= 8


def test_a_rated_match_leaves_plain_play_and_its_house_rules_alone():
    me = guest()
    me.post("/play/", {"slalom": "on"})
    saved = me.session["options"]
    table = me.post("/play/", {"rated": "on", "level": "hard", "partner_level": "easy"}).url
    room = Room.objects.get(kind="rated")
    assert list(room.seats.values_list("level", flat=True)) == ["hard", "hard", "easy", "hard"]
    assert me.session["options"] == saved
    assert {"rated", "give-up", "hint", "take-back", "levels"} & hooks(me, table).keys() == {
        "rated",
        "give-up",
    }
    assert "rated" not in hooks(me, me.post("/play/").url)
    assert me.get("/").text.count("Rated: play on within a day") == 1


@pytest.mark.parametrize(
    "options", [{"game": "coiffeur"}, {"slalom": "on"}, {"scoring": "schwarz-doppelt"}, {"tournament": "8"}]
)
def test_rules_that_cannot_be_rated_are_refused_with_the_reason(options):
    answer = guest().post("/play/", {"rated": "on"} | options)
    assert (answer.status_code, Room.objects.count()) == (400, 0)
    assert "Only Schieber under Classic or Simple" in answer.text


@pytest.mark.django_db(transaction=True)
async def test_a_rated_match_gives_no_help_even_if_asked(new_visitor):
    tab = await new_visitor().play_solo(rated="on", level="easy")
    await tab.my_turn()
    for request in ({"type": "hint"}, {"type": "take-back", "seq": 1}):
        await tab.send(**request)
        assert "A rated match has no hints" in await tab.refusal()
    await tab.send(type="level", seat=1, level="hard")
    assert await tab.refusal()
    assert not await Room.objects.filter(seats__level="hard").aexists()


@pytest.mark.django_db(transaction=True)
async def test_the_table_tells_everyone_who_shares_a_network(new_visitor):
    _visitors, tabs = await strangers(new_visitor, rated=True)
    await listen_until(tabs, lambda: all("on your network" in tab.text("rated") for tab in tabs))


def test_a_second_rated_match_starts_only_from_a_page_that_showed_the_first():
    me = guest()
    first = me.post("/play/", {"rated": "on"}).url
    asked = me.post("/play/", {"rated": "on", "level": "easy"})
    assert Room.objects.count() == 1
    page = BeautifulSoup(asked.text, "html.parser")
    assert page.select_one("[data-testid=open-rated-match] a")["href"] == first
    me.post("/play/", {"rated": "on", "beside": page.select_one("[name=beside]")["value"]})
    assert Room.objects.count() == 2


@pytest.mark.django_db(transaction=True)
async def test_a_new_rated_table_tells_of_the_match_that_is_still_open(new_visitor):
    visitor = new_visitor()
    await visitor.play_solo(rated="on", level="easy")
    tab = await visitor.play_solo(rated="on", level="easy", beside=(await Room.objects.aget()).code)
    await listen_until([tab], lambda: "another rated match open" in tab.text("news"))


@pytest.mark.parametrize("rated_first", [True, False])
def test_my_matches_and_the_review_give_one_split_into_cards_and_play(rated_first, monkeypatch):
    monkeypatch.setattr("rooms.common.jobs.enqueue", lambda job: None)
    people = [guest(), guest()]
    deals = play(room := rated_room(*people), 99).deals
    if rated_first:
        rate_waiting()
    else:
        tasks.queue_splits(room.match_id, deals)
        tasks.split_deals(room.match_id)
    totals = [device.get(f"/m/{room.match.key}/").context["total"] for device in people]
    rate_waiting()
    for device, total in zip(people, totals, strict=True):
        seen = hooks(device)
        assert (int(seen["by-cards"]), int(seen["by-play"])) == (total.cards, total.play) != (0, 0)
