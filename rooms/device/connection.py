"""Answers a table's page as a solo room's socket does, with no clock and no storage of its own.

Beside the socket's requests there are three, from static/js/device/socket.js:

{"type": "new", "options": {"game": "schieber", "level": "hard"}}
{"type": "open", "match": {...}}    shows a stored match
{"type": "due"}                     makes the deal or the computer's move that is due

An answer holds `match`, to be stored first if it has changed, then `messages` for the page, and `due_in`: the
seconds until the next "due", if any. With `give_up` the match is to be removed.
"""

import json
import time
from collections.abc import Callable, Mapping

from django.utils import translation
from django.utils.translation import gettext as _

from bots.players import Level
from engine.errors import Reason
from engine.game import Json
from engine.games import new_game
from rooms.common.errors import Refused
from rooms.common.names import ANIMALS, animal_in, friendly_name
from rooms.common.regions import Region, RegionDiffer, RenderOptions, region, render_region
from rooms.device.computers import Computers, level_on_device, note_on_hard
from rooms.device.regions import levels_region, screen_of
from rooms.device.stored import SEAT, StoredMatch
from rooms.device.table import DeviceTable
from rooms.presenters.options import OptionsForm
from rooms.presenters.preferences import PACE_FACTORS, read_preferences
from rooms.presenters.refusals import explain
from rooms.screen.aids import hint_signal
from rooms.screen.regions import Screen
from rooms.screen.requests import (
    Act,
    CheckedStep,
    OpenCountUp,
    SetLevel,
    Start,
    TakeBack,
    check_action,
    check_take_back,
    parse_request,
)


class Connection:
    """One page's table. Its first request is "new" or "open"."""

    _table: DeviceTable
    _screen: Screen
    _differ: RegionDiffer
    _levels: tuple[Level, ...]
    """The levels in the settings. After the finish they are those of the next match."""

    def __init__(self, language: str, cookies: Mapping[str, str], pace: float, computers: Computers) -> None:
        self._language, self._site_pace, self._computers = language, pace, computers
        self._preferences = read_preferences(cookies, language)
        self._stored: StoredMatch | None = None
        self._messages: list[str] = []
        self._requests: dict[str, Callable[[Json], None]] = {
            "new": self._new,
            "open": self._open,
            "due": self._make_due_step,
            "act": self._act,
            "take-back": self._take_back,
            "hint": self._hint,
            "next-deal": self._next_deal,
            "count-up": self._open_count_up,
            "level": self._set_level,
            "prefer": self._prefer,
            "start": self._play_again,
        }

    def answer(self, request: Json) -> Json:
        if request["type"] == "leave":
            return {"give_up": not self._table.state.game.over, "messages": []}
        self._messages = []
        with translation.override(self._language):
            try:
                if request["type"] not in self._requests:
                    raise Refused(_("That message has an unknown type."))
                self._requests[request["type"]](request)
            except Refused as refusal:
                if request["type"] == "new":
                    return {"refusal": str(refusal), "messages": []}
                self._push("notice", region("realtime/notice", text=str(refusal)))
        before, self._stored = self._stored, self._table.match
        changed = None if before is self._stored else self._stored.model_dump(mode="json")
        return {"match": changed, "messages": self._messages, "due_in": self._due_in()}

    def _new(self, request: Json) -> None:
        form, face = OptionsForm(request["options"]), request["options"].get("face")
        if not form.is_valid():
            raise Refused(form.first_error)
        game, rules = form.chosen("game"), form.rules
        seats = range(new_game(game, rules).seats)
        levels = [Level(form.own_levels.get(seat, form.chosen("level"))) for seat in seats]
        self._begin(game, rules, levels, face if face in ANIMALS else animal_in(friendly_name()))
        if Level.HARD in levels:
            self._push("news", region("realtime/notice", text=note_on_hard(game), calm=True))

    def _play_again(self, request: Json) -> None:
        match = self._table.match
        if parse_request(Start, request).after not in (None, str(match.id)):
            return  # A double tap has already started it.
        if not self._table.state.game.over:
            raise Refused(_("The match is not over yet."))
        self._begin(match.game, match.rules, list(self._levels), match.face)

    def _begin(self, game: str, rules: Json, levels: list[Level], face: str) -> None:
        self._show_anew(DeviceTable.new(game, rules, levels, face, time.time()).dealt(time.time()))

    def _open(self, request: Json) -> None:
        match = StoredMatch.parse(request["match"])
        self._show_anew(DeviceTable.load(match, self._table if self._stored else None))
        self._stored = match

    def _make_due_step(self, request: Json) -> None:
        table, game = self._table, self._table.state.game
        if game.awaits_deal:
            self._show(table.dealt(time.time()))
        elif game.to_act is not None and game.to_act != SEAT:
            level = table.levels[game.to_act]
            self._show(table.after(self._computers.move(table.state, level), level.value, time.time()))

    def _act(self, request: Json) -> None:
        self._commit(check_action(self._table.state, SEAT, parse_request(Act, request)))

    def _take_back(self, request: Json) -> None:
        self._commit(check_take_back(self._table.state, SEAT, parse_request(TakeBack, request)))

    def _commit(self, checked: CheckedStep) -> None:
        self._show(self._table.after(checked.step, "person", time.time(), checked.game))

    def _hint(self, request: Json) -> None:
        state = self._table.state
        if state.game.to_act != SEAT:
            raise Refused(explain(Reason.OUT_OF_TURN))
        action, if_simulated = self._computers.hint(state)
        self._table = self._table.hinted()
        self._messages.append(json.dumps(hint_signal(state, action, self._differ.options.deck, if_simulated)))

    def _next_deal(self, request: Json) -> None:
        if self._table.state.game.awaits_deal:
            self._make_due_step(request)

    def _open_count_up(self, request: Json) -> None:
        if (shown := self._screen.count_up(parse_request(OpenCountUp, request).deal)) is None:
            raise Refused(_("A deal can be opened only once it is over."))
        self._push("past_count_up", shown)

    def _set_level(self, request: Json) -> None:
        asked, table = parse_request(SetLevel, request), self._table
        level = level_on_device(table.match.game, asked.level)
        self._levels = tuple(level if seat == asked.seat else old for seat, old in enumerate(self._levels))
        self._show(table if table.state.game.over else table.with_levels(self._levels), new_screen=True)

    def _prefer(self, request: Json) -> None:
        self._preferences = read_preferences({**self._preferences, **request}, self._language, prefix="")
        if (look := self._look(self._table)) != self._differ.options:
            self._differ = RegionDiffer(look)
        self._show(self._table, new_screen=True)

    @property
    def _pace(self) -> float:
        return self._site_pace * PACE_FACTORS[self._preferences["pace"]]

    def _due_in(self) -> float | None:
        state = self._table.state
        if state.game.over or state.game.to_act == SEAT:
            return None
        pause = state.pause * self._pace
        # The device's clock may have been set back.
        return max(0, min(pause, state.moved_at + pause - time.time()))

    def _look(self, table: DeviceTable) -> RenderOptions:
        return table.state.presenter.look(RenderOptions(self._language, self._preferences["deck"]))

    def _show_anew(self, table: DeviceTable) -> None:
        """Sends every region, since the page may show another match, or have dropped an answer."""
        self._levels, self._differ = table.levels, RegionDiffer(self._look(table))
        self._show(table, new_screen=True)

    def _show(self, table: DeviceTable, *, new_screen: bool = False) -> None:
        self._table, regions = table, {}
        if new_screen or table.state.game.over:
            self._screen, regions = (
                screen_of(table, self._pace),
                {"levels": levels_region(table, self._levels)},
            )
        if html := self._differ.changes(self._screen.update(table.state) | regions):
            self._messages.append(html)

    def _push(self, element_id: str, shown: Region) -> None:
        self._messages.append(render_region(element_id, shown, self._differ.options))
