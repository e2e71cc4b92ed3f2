"""Renders a puzzle's position with the real table's presenter, without access to the answer."""

from dataclasses import replace
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from engine.games.schieber import SchieberView
from engine.games.schieber.rules import SEATS, partner_of, team_of
from engine.play import DEAL_POINTS
from rooms.common.regions import RegionDiffer, render_region
from rooms.presenters import PRESENTERS
from rooms.presenters.building_blocks import NOTHING
from rooms.presenters.preferences import render_options_for
from rooms.presenters.still_table import name_of_place, still_setting
from rooms.presenters.table_setting import place_of
from rooms.presenters.trick import last_trick_region, trick_region

FACES = {"bottom": "Murmeli", "right": "Fuchs", "top": "Dachs", "left": "Uhu"}


def table_context(request: HttpRequest, view: SchieberView, *, answered: bool = False) -> dict[str, Any]:
    assert view.seat is not None
    assert view.chooser is not None
    rules = view.rules.stated()
    presenter = PRESENTERS["schieber"].styled(rules)
    look = presenter.look(render_options_for(request))
    places = [place_of(seat, view.seat, SEATS, clockwise=presenter.clockwise) for seat in range(SEATS)]
    setting = still_setting(
        [name_of_place(place) for place in places],
        [FACES[place] for place in places],
        view.seat,
        clockwise=presenter.clockwise,
    )
    regions = presenter.regions(replace(view, legal=()) if answered else view, setting)
    # A real table would still show the trick before, and the Weis, for a moment.
    regions["trick"] = trick_region(view.trick, setting.seat_displays)
    if view.trick:
        regions["panel"] = NOTHING
    ours = team_of(view.seat)
    needed = [view.rules.target - view.score[team] for team in (ours, 1 - ours)]
    return {
        "view": view,
        "look": look,
        "cards": presenter.in_order(view.hand, view),
        "regions": RegionDiffer(look).render_all(regions),
        "tricks": [
            render_region("", last_trick_region(trick, setting.seat_displays), look) for trick in view.taken
        ],
        "chosen_by": places[partner_of(view.chooser) if view.pushed else view.chooser],
        "needed": needed if min(needed) < DEAL_POINTS and not view.rules.tournament else None,
        "setting": presenter.setting(rules),
        "pace": str(settings.JASS_PACE),
    }
