import json
import time
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from functools import cache
from unittest.mock import Mock
from uuid import uuid4

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.records import referee
from rooms.common import batches
from rooms.common.rate_limits import Limit
from rooms.core.signals import match_finished, match_started
from rooms.history.luck import luck_of
from rooms.models import Action, Match, Participant
from rooms.presenters import PRESENTERS
from rooms.privacy.cleanup import clean_up
from rooms.uploads import storing, views
from rooms.uploads.clock import OLDEST, server_times
from tests.support.device_matches import device_match, upload_of
from tests.support.evenings import page_of
from tests.support.people import Device, guest, registered

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def no_rests(monkeypatch):
    monkeypatch.setattr(batches, "REST_FACTOR", 0)


@cache
def _short_match():
    return device_match(rules={"target": 300}, take_back=True)


def short_match():
    return deepcopy(_short_match()) | {"id": str(uuid4())}


def post(device, body):
    return device.post("/matches/upload/", body, content_type="application/json")


def upload(device, match, **fields):
    return post(device, upload_of(device, match, **fields))


def who(device):
    return device.get("/matches/owner/").json()


def listed(device):
    return page_of(device.get("/matches/")).select("[data-testid=match]")


@pytest.mark.parametrize("game", PRESENTERS)
def test_a_match_of_any_game_arrives_with_its_replay_and_record(game):
    device, match = guest(), device_match(game)
    key = upload(device, match).json()["key"]
    (line,) = listed(device)
    assert line.select_one("[data-testid=played-on-device]")
    assert device.get(f"/m/{key}/deal/1/").status_code == 200
    record, stored = json.loads(device.get(f"/m/{key}/record/").text), Match.objects.get()
    assert list(referee(record).score) == stored.score
    assert stored.rules == match["rules"]
    assert [action.step for action in stored.actions.all()] == [one["step"] for one in match["log"]]


def test_it_counts_for_nothing_and_proves_no_fair_deal():
    device, heard = guest(), Mock()
    for signal in (match_started, match_finished):
        signal.connect(heard)
    key = upload(device, device_match(rules={"target": 300})).json()["key"]
    for signal in (match_started, match_finished):
        signal.disconnect(heard)
    assert not heard.called
    assert luck_of(device.player) is None
    assert "fair" not in json.loads(device.get(f"/m/{key}/record/").text)
    overview = device.get(f"/m/{key}/").text
    assert "Played on a device" in overview
    assert "check-deals" not in overview
    assert "no shuffle to check" in device.get(f"/m/{key}/fair/").text
    assert device.get(Match.objects.get().played_in.get_absolute_url()).status_code == 404


def test_who_moved_follows_from_the_turn_and_the_levels():
    match = short_match() | {"hinted": True}
    match["levels"].append([20, ["normal"] * 4])
    upload(guest(), match)
    assert set(Action.objects.filter(seq__lt=20).values_list("by", flat=True)) == {"dealer", "person", "easy"}
    assert "easy" not in Action.objects.filter(seq__gte=20).values_list("by", flat=True)
    assert Match.objects.filter(hinted=True, taken_back=True).exists()


def test_sent_again_it_is_stored_once_and_stays_removed():
    device, match = guest(), short_match()
    first = upload(device, match).json()
    assert upload(device, match).json() == first
    assert len(listed(device)) == Match.objects.count() == 1
    device.post(f"/matches/{first['key']}/remove/")
    assert upload(device, match).json() == first
    assert listed(device) == []


def test_of_two_requests_at_once_one_stores_it_and_the_other_copy_is_cleaned_up(monkeypatch):
    device, match, copy_of = guest(), short_match(), storing._copy_of

    def overtaken(*arguments):
        monkeypatch.setattr(storing, "_copy_of", copy_of)
        assert upload(device, match).status_code == 200
        return copy_of(*arguments)

    monkeypatch.setattr(storing, "_copy_of", overtaken)
    assert upload(device, match).status_code == 200
    assert len(listed(device)) == 1
    clean_up()
    assert Action.objects.count() == len(match["log"])


def with_step(seq, step):
    return lambda match: match["log"][seq].update(step=step)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda match: match["log"].pop(), "not over"),
        (lambda match: match["log"].append(match["log"][-1]), "already over"),
        (lambda match: match.update(seed="0" * 64), "follow from the seed"),
        (lambda match: match.update(game="poker"), "poker"),
        (lambda match: match["rules"].update(target="many"), "target"),
        (lambda match: match.update(levels=[]), "levels"),
        (lambda match: match.update(levels=[[0, ["easy"]]]), "levels"),
        (lambda match: match.update(format=2), "format"),
        (lambda match: match.update(log=[match["log"][1] | {"at": 0}] * 10_001), "at most 10000 steps"),
        (lambda match: match["log"][5].update(step=match["log"][0]["step"]), "no deal is due"),
        (lambda match: match["log"][5].update(step=match["log"][4]["step"]), "step 5"),
        (with_step(0, "HJ"), "step 0"),
        (with_step(0, {"hands": 3}), "step 0"),
        (with_step(5, "x" * 500), "at most 40"),
        *((with_step(5, {"take_back": count}), "taken back") for count in (0, -1, 5, "1", None)),
    ],
)
def test_a_match_that_breaks_a_rule_is_refused_with_the_reason_and_holds_up_no_other(spoil, reason):
    device, match = guest(), short_match()
    spoil(match)
    answer = upload(device, match)
    assert answer.status_code == 400
    assert reason in answer.json()["reason"]
    assert not Match.objects.exists()
    assert upload(device, short_match()).status_code == 200


def test_what_is_no_match_or_too_large_is_refused():
    device = guest()
    bodies = (b"", b"\xff", b"[]", b"[" * 100_000, b" " * (views.MOST_BYTES + 1))
    assert [post(device, body).status_code for body in bodies] == [400, 400, 400, 400, 413]


def test_past_the_rate_limit_a_match_waits(monkeypatch):
    monkeypatch.setattr(views, "UPLOADS_OF_A_PLAYER", Limit("two uploads", "2/hour"))
    device = guest()
    assert [upload(device, short_match()).status_code for _ in range(3)] == [200, 200, 429]


def test_a_clock_that_is_years_off_still_gives_the_right_time():
    match, error = short_match(), 7 * 365 * 24 * 3600
    match["started_at"] += error - 3600
    for logged in match["log"]:
        logged["at"] += error - 3600
    upload(guest(), match, now=time.time() + error)
    assert timedelta(minutes=59) < timezone.now() - Match.objects.get().finished_at < timedelta(minutes=90)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.floats() | st.floats(0, 1e8)), st.floats() | st.just(5e7))
def test_any_times_come_out_in_order_and_in_the_recent_past(times, device_now):
    now = datetime(2027, 1, 1, tzinfo=UTC)
    corrected = [now - OLDEST, *server_times(times, device_now, now), now]
    assert len(corrected) == len(times) + 2
    assert corrected == sorted(corrected)


def test_a_first_time_visitor_becomes_a_guest_before_sending():
    device = Device()
    assert who(device) == {"owner": "", "former": [], "face": ""}
    assert upload(device, short_match()).status_code == 409
    assert device.player is None
    assert device.post("/matches/owner/").json()["former"] == [""]
    assert upload(device, short_match()).status_code == 200


def test_a_guests_matches_follow_them_into_an_account():
    registering, logging_in = guest(), guest()
    labels = [who(device)["owner"] for device in (registering, logging_in)]
    upload(logging_in, short_match())
    registering.register()
    logging_in.log_in()
    assert who(registering)["owner"] == who(logging_in)["owner"]
    assert labels[0] in who(registering)["former"]
    assert labels[1] in who(logging_in)["former"]
    assert len(listed(registering)) == 1


def test_on_a_shared_tablet_a_match_waits_for_its_own_account():
    registered("sepp")
    tablet, match = registered("vreni"), short_match()
    vrenis = who(tablet)["owner"]
    tablet.post("/account/logout/")
    for next_user in (tablet.become_guest, lambda: tablet.log_in("sepp")):
        next_user()
        assert vrenis not in who(tablet)["former"]
        assert upload(tablet, match, owner=vrenis).status_code == 409
    tablet.post("/account/logout/")
    tablet.log_in("vreni")
    assert upload(tablet, match, owner=vrenis).status_code == 200
    assert "Another player" in upload(guest(), match).json()["reason"]
    assert Participant.objects.get().player == tablet.player


@pytest.mark.django_db(transaction=True)
def test_it_is_exported_and_erased_with_the_players_data():
    device = guest()
    key = upload(device, short_match()).json()["key"]
    assert list(device.export()["records"]) == [key]
    assert "erasing" in device.post("/account/delete/", follow=True).text
    clean_up()
    assert not Match.objects.exists()
