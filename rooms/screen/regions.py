"""Computes one viewer's table regions. The presenter gets their view, never the full state."""

import json
from typing import NamedTuple

from django.urls import reverse

from engine.game import Game, Json, View
from engine.play import TrickView
from rooms.common.regions import Region, Regions, region
from rooms.presenters.presenter import Presenter
from rooms.presenters.table_setting import TableSetting
from rooms.screen.aids import NO_AIDS, aid_regions
from rooms.screen.state import MatchState


class Viewpoint(NamedTuple):
    """Everything about one viewer's table that does not change from move to move."""

    setting: TableSetting
    rules: Json
    seat: int | None
    """The seat that the viewer has now."""
    view_of: int | None
    """The seat from which the game is shown. After the finish, that is the one that they played in."""
    pace: float = 1
    turn_seconds: int = 0
    commitment: str = ""
    """The hash of the match's seed."""
    watching: bool = False
    resting: bool = False
    next_game: Game | None = None
    """For someone who sat down after the finish: the undealt game to show instead of the result."""


class Screen:
    """Caches one viewer's regions, so that each move recomputes only those it changes."""

    def __init__(self, presenter: Presenter, viewpoint: Viewpoint) -> None:
        self._presenter, self._viewpoint = presenter, viewpoint
        self._regions: Regions = {}
        self._view: View | None = None
        self._seq = -1

    def regions(self, state: MatchState, deadline: float | None = None) -> Regions:
        """Returns all regions for this state. `deadline` is when the turn clock runs out."""
        self.update(state, deadline)
        return self._regions

    def update(self, state: MatchState, deadline: float | None = None) -> Regions:
        """Moves on to this state, and returns only the regions that may differ from the last one's."""
        viewpoint = self._viewpoint
        updated = {} if self._regions else NO_AIDS | _fixed_regions(self._presenter, viewpoint)
        if self._view is None or self._seq != state.seq:
            # Where cards can be taken back, the next step need not be the next card.
            before = self._view if self._seq + 1 == state.seq and not state.taken_back else None
            self._view, self._seq = (viewpoint.next_game or state.game).view(viewpoint.view_of), state.seq
            updated |= self._game_regions(state, self._view, before)
        updated["state"] = region(
            "play/table#state",
            seat=viewpoint.seat,
            in_lobby=viewpoint.setting.match_key is None,
            my_turn=bool(self._view.legal),
            turn_seconds=viewpoint.turn_seconds,
            pace=viewpoint.pace,
            hold=self._presenter.hold(self._view),
            timed=deadline is not None,
            taken_back=state.taken_back,
            just_taken_back=state.just_taken_back,
        ).filled(seq=state.seq, deal=state.deals, deadline=0 if deadline is None else round(deadline * 1000))
        self._regions |= updated
        return updated

    def count_up(self, deal: int) -> Region | None:
        """Returns the scoring breakdown of an earlier deal, as this viewer saw it."""
        return self._presenter.count_up(self._view, self._viewpoint.setting, deal) if self._view else None

    def _game_regions(self, state: MatchState, view: View, before: View | None) -> Regions:
        setting = self._viewpoint.setting
        regions = self._presenter.regions(view, setting, before)
        if self._viewpoint.next_game:
            regions["panel"] = region("presenters/results#next_match", setting=setting)
        if state.offers_help and isinstance(view, TrickView):
            regions |= aid_regions(state, view)
        return regions


def _fixed_regions(presenter: Presenter, viewpoint: Viewpoint) -> Regions:
    setting, key = viewpoint.setting, viewpoint.setting.match_key
    looking_back = region("play/looking_back", committed=bool(viewpoint.commitment), sealed=setting.sealed)
    return {
        "looking_back": looking_back.filled(
            link=reverse("match", args=[key]) if key and not setting.sealed else "",
            commitment=viewpoint.commitment,
            key=str(key or ""),
        ),
        "title": region("play/table#title", title=presenter.title, own_deck=bool(presenter.deck)),
        "rules_link": region("play/table#rules_link", page=presenter.rules_page),
        "resting": region("play/table#resting", shown=viewpoint.resting),
        "watching": region(
            "play/table#watching",
            shown=viewpoint.watching,
            # A result would cover this button, and so has one of its own.
            seat_open=setting.seat_open and not setting.story.scores,
        ),
        "rules_in_force": region(
            "play/rules_in_force",
            game=presenter.name,
            rules=json.dumps(viewpoint.rules),
            clock=viewpoint.turn_seconds,
            called=setting.title,
        ),
    }
