"""Builds the regions of a table on the device."""

from collections.abc import Sequence

from bots.players import Level
from rooms.common.names import computer_name
from rooms.common.regions import Region, region
from rooms.device.computers import has_hard, note_on_hard
from rooms.device.stored import SEAT
from rooms.device.table import DeviceTable
from rooms.presenters.match_story import MatchHistory
from rooms.presenters.still_table import still_setting
from rooms.screen.regions import Screen, Viewpoint


def screen_of(table: DeviceTable, pace: float) -> Screen:
    """Returns a screen that holds until the match ends, or a level or the pace changes."""
    match, state = table.match, table.state
    names = [computer_name(seat, level) for seat, level in enumerate(table.levels)]
    faces = list(names)
    names[SEAT], faces[SEAT] = "", match.face
    still = still_setting(names, faces, SEAT, clockwise=state.presenter.clockwise)
    seats = zip(still.seat_displays, table.levels, strict=True)
    setting = still._replace(
        seat_displays=tuple(one if one.is_viewer else one._replace(level=level) for one, level in seats),
        match_key=match.id,
        is_host=True,
        plays_alone=True,
        sealed=True,
        on_device=True,
        after_match_template="rooms/device/after_match.html",
        story=state.story.with_deal_of(state.game) if state.game.over else MatchHistory(),
    )
    return Screen(state.presenter, Viewpoint(setting, match.rules, seat=SEAT, view_of=SEAT, pace=pace))


def levels_region(table: DeviceTable, levels: Sequence[Level]) -> Region:
    seats = ((seat, computer_name(seat, level), level.value) for seat, level in enumerate(levels))
    return region(
        "play/levels",
        computers=tuple(one for one in seats if one[0] != SEAT),
        partner=table.state.presenter.partner_of(SEAT),
        without=None if has_hard(table.match.game) else Level.HARD.value,
        note=note_on_hard(table.match.game),
    )
