"""What an earlier release stored opens whole. Each release adds a dump of its own to released/."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.site import Site

READ_IT_ALL = """
import json
from engine.records import referee
from rooms.history import record_of
from rooms.models import Match, Room
from rooms.table.state import load_table

table = load_table(Room.objects.get().pk)
print(json.dumps({
    "finished": referee(record_of(Match.objects.get(finished_at__isnull=False))).score,
    "in play": [table.seq, table.game.score],
    "people": [[member.player.name, member.wins] for member in table.members.values()],
    "chat": [message.text for message in table.room.messages.all()],
}))
"""


def test_the_database_of_the_first_release_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "jass.sqlite3")) as database:
        database.executescript((Path(__file__).parent / "released/0.1.0.sql").read_text(encoding="utf-8"))
    site = Site(tmp_path)
    assert site.manage("migrate").returncode == 0
    assert json.loads(site.manage("shell", "-v0", "-c", READ_IT_ALL).stdout) == {
        "finished": [1001, 688],
        "in play": [15, [60, 105]],
        "people": [["Murmeli 21", 1], ["Gämsi 34", 0]],
        "chat": ["Hoi zäme"],
    }
