from datetime import timedelta
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from django.contrib.sessions.models import Session
from django.utils import timezone
from PIL import Image

from bots.analysis import appraisal, simulation
from bots.analysis.checks import Cause
from bots.analysis.drawbacks import Drawback, DrawbackKind
from jasssite.celery import app
from rooms.analysis import answers, tasks, words
from rooms.analysis.models import Analysis
from rooms.common import jobs
from rooms.daily.attempts import begin
from rooms.models import Match, Player, Room
from tests.support.evenings import fields_of
from tests.support.people import call_it_finished, guest, room_of
from tests.support.ratings import rated_room

pytestmark = pytest.mark.django_db
BOARD = "/analysis/?hand=HJ,H9,HA,H6,SA,S7,D8,CK,C6&scoring=simple"


@pytest.fixture(autouse=True)
def queue(monkeypatch):
    queued = []
    for module in (jobs, tasks):
        monkeypatch.setattr(module, "enqueue", queued.append)
    return queued


@pytest.fixture
def roughly(monkeypatch):
    monkeypatch.setattr(simulation, "GUESSES_FOR_A_CARD", 60)
    monkeypatch.setattr(appraisal, "MOST_ROUNDS", 2)


def page(client, path, status=200, **more):
    response = client.get(path, follow=True, **more)
    assert response.status_code == status
    return BeautifulSoup(response.text, "html.parser")


def answered(client, queue, path):
    page(client, path)
    while queue:
        queue.pop()()
    return page(client, path)


def worths(shown):
    return {row["data-option"]: float(row["data-worth"]) for row in shown.select("[data-option]")}


def address(shown):
    return shown.select_one("#board")["data-address"]


def test_a_hand_gets_every_worth_within_two_points_and_stores_nobody(client, queue):
    assert not page(client, BOARD).select("[data-testid=analysis-ready], [data-option]")
    queue.pop()()
    first = page(client, BOARD)
    assert len(worths(first)) == 7
    assert not first.select("[data-testid=analysis-ready]")
    shown = answered(client, queue, BOARD)
    assert "Roses" in shown.select_one("[data-testid=analysis-ready]").text
    assert max(float(row["data-error"]) for row in shown.select("[data-option]")) <= 2
    assert "with Buur and Nell" in shown.select_one("[data-option=H]").text
    assert "only 1 trump." in shown.select_one("[data-option=D]").text
    assert (Player.objects.count(), Session.objects.count()) == (0, 0)


def test_the_same_position_gives_the_same_answer_however_it_is_written(client, queue, roughly):
    first = answered(client, queue, BOARD + "&moves=H")
    Analysis.objects.all().delete()
    again = "/analysis/?hand=c6+ck+d8+s7+sa+h6+ha+h9+hj&scoring=Simple&moves=h,hj,h7&step=1&weis1=20"
    assert worths(answered(client, queue, again)) == worths(first)
    assert (len(worths(first)), len(first.select("[data-holder]"))) == (9, 27)


def test_a_doubled_job_changes_nothing(client, queue, roughly):
    page(client, BOARD + "&moves=H")
    job = queue[0]
    once = worths(answered(client, queue, BOARD + "&moves=H"))
    job()
    assert worths(page(client, BOARD + "&moves=H")) == once


def test_the_jobs_have_a_queue_of_their_own():
    assert app.amqp.router.route({}, tasks.appraise_position.name)["queue"].name == "analysis"


def test_taps_pick_a_hand_and_exchange_a_card(client):
    path = address(page(client, "/analysis/"))
    for code in ("HJ", "H9", "HA", "H6", "SA", "S7", "D8", "CK", "C7", "C7", "C6"):
        path = address(page(client, f"{path}&pick={code}"))
    assert path == "/analysis/?hand=C6,CK,D8,H6,H9,HJ,HA,S7,SA&scoring=classic"


def test_stepping_back_keeps_the_line_until_another_card_is_tried(client):
    back = page(client, BOARD + "&moves=H,HJ,H7,H8").select_one("#back")["href"]
    back = page(client, back).select_one("#back")["href"]
    assert address(page(client, back + "&pick=H7")).endswith("moves=H,HJ,H7,H8&step=3")
    assert address(page(client, back + "&pick=HK")).endswith("moves=H,HJ,HK")


@pytest.mark.parametrize("last", [",HK", "&pick=HK"])
def test_an_impossible_card_is_refused_and_the_rest_stays(client, last):
    shown = page(client, BOARD + "&moves=H,HJ,H7,H8,D6,H9,H10,HQ" + last, 400)
    assert shown.select_one("#board .refusal").text == "Left had no Roses in trick 1."
    assert address(shown).endswith("H10,HQ")
    assert shown.select_one("#pack [data-action=HK]")["aria-disabled"] == "true"


@pytest.mark.parametrize(
    "more",
    [
        "&us=1000",
        "&weis1=H6,H7,H8&moves=H",
        "&weis2=7&us=5000",
        "&pick=slalom-obenabe",
        "&step=x",
        "&hand=%00",
    ],
)
def test_a_bad_address_still_shows_a_board(client, more):
    assert page(client, BOARD + more, 400).select_one("#board .refusal").text


def test_every_cause_and_drawback_has_its_sentence():
    assert set(words.CAUSES) == set(Cause) - {Cause.ILLEGAL}
    assert all(words.drawback_in_words(Drawback(kind, 2), "swiss") for kind in DrawbackKind)


def sent(client, path, **changed):
    form = page(client, path).select_one(".position-form")
    return page(client, form["action"], data=fields_of(form) | changed)


def test_the_forms_change_their_part_and_keep_the_rest(client):
    query = BOARD.removeprefix("/analysis/") + "&moves=H,HJ&step=1"
    shown = sent(client, "/analysis/rules/" + query, scoring="own", factor_H="5", us="1'200", target="1500")
    assert {"scoring=own", "factor_H=5"} < set(address(shown).split("&"))
    assert address(shown).endswith("target=1500&us=1200&moves=H,HJ&step=1")
    shown = sent(client, "/analysis/weis/" + query, seat1_0="50", seat3_0="DJ,DQ,DK", seat3_1="C7,C8,C9")
    assert address(shown).endswith("moves=H,HJ&weis1=50&weis3=C7,C8,C9,DJ,DQ,DK&step=1")


def test_a_form_says_why_it_is_refused_and_keeps_what_was_typed(client):
    query = BOARD.removeprefix("/analysis/")
    shown = sent(client, "/analysis/rules/" + query, us="viel")
    assert "whole number" in shown.select_one("#id_us_error").text
    assert shown.select_one("#id_us")["value"] == "viel"
    shown = sent(client, "/analysis/weis/" + query, seat1_0="DJ,DQ,DK", seat3_0="DQ,DK,DA")
    assert "Right showed that card" in shown.select_one(".error").text


def progress(client, score, **more):
    return page(client, f"{BOARD}&us={score}", **more).select_one("#board")["data-progress"]


def test_an_address_is_limited_and_so_is_what_waits(client, queue, monkeypatch):
    monkeypatch.setattr(answers, "LIMITS", [answers.Limit("test", "2/hour")])
    monkeypatch.setattr(answers, "MOST_WAITING", 3)
    assert [progress(client, score) for score in (1, 2, 3, 1)] == [
        "thinking",
        "thinking",
        "limited",
        "thinking",
    ]
    assert [progress(client, score, REMOTE_ADDR="192.0.2.7") for score in (4, 5)] == ["thinking", "busy"]
    assert len(queue) == 3


def test_a_lost_job_is_asked_for_again_and_old_answers_go(client, queue, roughly):
    page(client, BOARD)
    page(client, BOARD + "&moves=H")
    queue.clear()
    Analysis.objects.update(asked_at=timezone.now() - timedelta(days=8))
    assert answered(client, queue, BOARD + "&moves=H").select("[data-testid=analysis-ready]")
    assert Analysis.objects.count() == 1


def test_the_board_is_shut_during_a_rated_match_and_opens_after_it(queue):
    device = guest()
    room_of(device, kind="solo")
    page(device, "/analysis/")
    room = rated_room(device)
    assert page(device, BOARD, 403).select("[data-testid=analysis-shut]")
    assert not queue
    call_it_finished(room)
    page(device, BOARD)


@pytest.mark.parametrize("kind", ["evening", "duplicate", "pubevening"])
def test_the_board_is_shut_at_an_online_evening(kind):
    device = guest()
    Room.objects.filter(pk=room_of(device).pk).update(kind=kind)
    page(device, BOARD, 403)


def test_only_todays_deal_of_the_day_shuts_the_board():
    device = guest()
    attempt = begin(device.player)
    page(device, BOARD, 403)
    Match.objects.update(day=attempt.day - timedelta(days=1))
    page(device, BOARD)


def test_a_chats_preview_shows_the_hand_and_starts_no_work(client, queue):
    shown = page(client, BOARD, headers={"User-Agent": "WhatsApp/2.0", "Host": "testserver"})
    assert "Under of Roses" in shown.select_one("[property='og:description']")["content"]
    picture = client.get(shown.select_one("[property='og:image']")["content"]).content
    assert (Image.open(BytesIO(picture)).size, len(picture) < 300_000, queue) == ((1200, 630), True, [])
    assert picture != client.get("/analysis/hand.jpg?hand=HJ,H9,HA,H6,SA,S7,D8,CK,C7").content
    assert client.get("/analysis/hand.jpg?hand=XX").status_code == 400
