import pytest
from django.db import connection
from django.forms import model_to_dict
from django.test.utils import CaptureQueriesContext

from rooms.core import matches
from rooms.core.changes import change_room
from rooms.core.matches import RoomPlan, open_room, open_rooms_in_play, start_match
from rooms.models import Player, Room
from rooms.quickmatch.games import RULES

pytestmark = pytest.mark.django_db
OF_ITS_OWN = ["id", "code", "key", "seed", "version", "room", "match", "played_in"]
TIMES = ["created_at", "clock_set_at", "started_at"]


def people(count):
    return [Player.objects.create(name=f"Person {number}").pk for number in range(count)]


def stored(room):
    room = Room.objects.get(pk=room.pk)
    rows = [room, room.match, *room.seats.all(), *room.members.all(), *room.match.participants.order_by("pk")]
    return [model_to_dict(row, exclude=OF_ITS_OWN + TIMES) for row in rows], hasattr(room.match, "rated")


def test_rooms_that_are_opened_together_are_as_if_opened_and_started_one_by_one():
    first, second = people(2)
    seatings = [people(4), [first, None, second, None], people(1), people(3), people(2)]
    plans = [RoomPlan(ids, *game) for ids, game in zip(seatings, RULES.items(), strict=True)]
    together = open_rooms_in_play("quick", plans, level="normal", turn_seconds=30)
    for (ids, game, rules), room in zip(plans, together, strict=True):
        alone = open_room("quick", ids, game=game, rules=rules, level="normal", turn_seconds=30)
        change_room(alone.pk, start_match)
        assert stored(room) == stored(alone)
    assert len({room.match.seed for room in together}) == len(plans)


def test_many_rooms_take_as_many_queries_as_one():
    def queries_for(count):
        plans = [RoomPlan(people(4), "coiffeur", RULES["coiffeur"]) for _ in range(count)]
        with CaptureQueriesContext(connection) as queries:
            open_rooms_in_play("quick", plans, level="normal")
        return len(queries)

    assert queries_for(10) == queries_for(1)


def test_a_code_that_is_taken_is_drawn_again(monkeypatch):
    codes = iter(["AAAAAA", "BBBBBB", "AAAAAA", "CCCCCC", "CCCCCC", "DDDDDD", "EEEEEE"])
    monkeypatch.setattr(matches, "new_code", lambda: next(codes))
    plan = RoomPlan([], "schieber", RULES["schieber"])
    for count in (1, 2):
        open_rooms_in_play("quick", [plan] * count, level="normal")
    assert sorted(Room.objects.values_list("code", flat=True)) == ["AAAAAA", "DDDDDD", "EEEEEE"]
