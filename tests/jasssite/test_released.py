"""What an earlier release stored opens whole. Each release adds a dump of its own to released/."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.site import Site

READ_IT_ALL = """
import json
from engine.records import referee
from rooms.core.records import record_of
from rooms.models import Match, Room
from rooms.core.table import load_table

table = load_table(Room.objects.get().pk)
print(json.dumps({
    "finished": referee(record_of(Match.objects.get(finished_at__isnull=False))).score,
    "in play": [table.seq, table.game.score],
    "people": [[member.player.name, member.wins] for member in table.members.values()],
    "chat": [message.text for message in table.room.messages.all()],
}))
"""


READ_EVERY_GAME = """
import json
from engine.records import referee
from rooms.daily.models import Day
from rooms.core.records import finished_deals, record_of
from rooms.models import Room
from rooms.replay.models import Review
from rooms.replay.reviews import reviewed_deals
from engine.fairness import commitment_to
from rooms.core.table import load_table

tables = [load_table(room.pk) for room in Room.objects.filter(match__day=None)]
match = Review.objects.get().match
for table in tables:
    seed = table.room.match.seed
    proof = {"fair": {"seed": seed, "commitment": commitment_to(seed)}}
    assert referee(record_of(table.room.match) | proof) == table.game
print(json.dumps({
    "scores": {table.game.name: table.game.score for table in tables},
    "reviewed": list(reviewed_deals(match, finished_deals(match), "swiss")),
    "day": str(Day.objects.get()),
}))
"""


READ_OWN_RULES = """
import json
from engine.records import referee
from rooms.core.records import record_of
from rooms.models import Participant

part = Participant.objects.get()
verdict = referee(record_of(part.match)).verdict()
print(json.dumps({
    "result": [verdict["score"], verdict["striche"]],
    "player": [part.name, part.player.face],
    "rules": [[one.name, one.rules["factors"]] for one in part.player.rule_sets.all()],
}))
"""


def read_from(version, folder, script):
    with closing(sqlite3.connect(folder / "jass.sqlite3")) as database:
        database.executescript(
            (Path(__file__).parent / f"released/{version}.sql").read_text(encoding="utf-8")
        )
    site = Site(folder)
    assert site.manage("migrate").returncode == 0
    return json.loads(site.manage("shell", "-v0", "-c", script).stdout)


def test_the_database_of_the_third_release_opens_whole(tmp_path):
    assert read_from("0.3.0", tmp_path, READ_OWN_RULES) == {
        "result": [[93, 104], [1, 2]],
        "player": ["Igel 33", "Uhu"],
        "rules": [["Stammtisch", {"D": 1, "H": 1, "S": 2, "C": 1}]],
    }


def test_the_database_of_the_second_release_opens_whole(tmp_path):
    assert read_from("0.2.0", tmp_path, READ_EVERY_GAME) == {
        "scores": {
            "schnellen": [14, 9, 22],
            "differenzler": [95, 63, 65, 76],
            "coiffeur": [194, 0],
            "bieter": [57, 627, 627],
            "molotow": [64, 13, 5, 25],
            "schieber": [198, 161],
        },
        "reviewed": [0],
        "day": "2026-12-31",
    }


def test_the_database_of_the_first_release_opens_whole(tmp_path):
    assert read_from("0.1.0", tmp_path, READ_IT_ALL) == {
        "finished": [1001, 688],
        "in play": [15, [60, 105]],
        "people": [["Murmeli 21", 1], ["Gämsi 34", 0]],
        "chat": ["Hoi zäme"],
    }
