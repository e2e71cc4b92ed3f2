"""A table on the device, without a browser."""

import json

import pytest

from bots.players import Level
from engine.games import new_game
from jasssite.device.build import BuildFailed, build_if_outdated
from rooms.device.computers import Computers
from rooms.device.connection import Connection
from rooms.device.stored import StoredMatch
from rooms.device.table import DeviceTable

SEED = "5e" * 32


def need_runtime():
    """All tests share the checkout's copy, which CI has fetched before."""

    try:
        build_if_outdated()
    except BuildFailed as cause:
        pytest.skip(f"There is no runtime for offline play: {cause}")


def seeded_match(game, rules=None):
    """An undealt match among Normals, spelt out in the first stored format, which has to stay readable."""
    start = new_game(game, rules or {})
    return {
        "format": 1,
        "id": "00000000-0000-4000-8000-000000000001",
        "game": game,
        "rules": start.full_rules,
        "seed": SEED,
        "face": "Fuchs",
        "levels": [[0, ["normal"] * start.seats]],
        "log": [],
        "hinted": False,
        "started_at": 1.0,
        "finished_at": None,
        "standing": "",
        "setting": "",
    }


class Page:
    """Does for a `Connection` what the page's script does: it stores the match, and asks for what is due."""

    def __init__(self, language="en", cookies=None, pace=0):
        self.connection = Connection(language, cookies or {}, pace, Computers())
        self.stored = self.table = self.answer = None

    def send(self, kind, **fields):
        """Returns what the page is to show."""
        self.answer = json.loads(json.dumps(self.connection.answer({"type": kind, **fields})))
        if match := self.answer.get("match") or fields.get("match"):
            self.stored, self.table = match, DeviceTable.load(StoredMatch.parse(match), self.table)
        return "".join(self.answer["messages"])

    def until_my_turn(self):
        shown = ""
        while self.answer["due_in"] is not None:
            shown += self.send("due")
        return shown

    def act(self, action=None):
        state = self.table.state
        return self.send("act", action=action or state.move_of(Level.NORMAL), seq=state.seq)

    def play_like_normal(self, until=lambda state: False):
        shown = self.until_my_turn()
        while not (self.table.state.game.over or until(self.table.state)):
            shown = self.act() + self.until_my_turn()
        return shown

    @property
    def steps(self):
        return [logged["step"] for logged in self.stored["log"]]
