"""Matches as a device stores them, played by the device's own table."""

import json
import time
from random import Random

from bots.players import Level
from engine.games import new_game
from rooms.device.table import DeviceTable
from rooms.presenters import PRESENTERS
from rooms.screen.state import TAKE_BACK


def device_match(game="schieber", rules=None, take_back=False):
    """Returns a finished match of random moves."""
    rules, rng = dict(PRESENTERS[game].rules_from({})) | (rules or {}), Random(1)
    table = DeviceTable.new(game, rules, [Level.EASY] * new_game(game, rules).seats, "", time.time())
    while not (state := table.state).game.over:
        if state.game.awaits_deal:
            table = table.dealt(time.time())
        elif take_back and state.seq == 9:
            table = table.after({TAKE_BACK: 3}, "person", time.time())
        else:
            table = table.after(rng.choice(state.game.legal()), "easy", time.time())
    return table.match.model_dump(mode="json")


def upload_of(device, match, **fields):
    """Returns the body of the request that sends the match as this browser's."""
    owner = device.get("/matches/owner/").json()["owner"]
    return json.dumps({"owner": owner, "now": time.time(), "match": match} | fields)
