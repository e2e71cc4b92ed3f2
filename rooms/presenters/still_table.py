"""A `TableSetting` for pages that show a fixed position with no match behind it."""

from collections.abc import Sequence

from django.utils.translation import pgettext

from rooms.common.regions import region
from rooms.presenters.table_setting import SeatDisplay, TableSetting, place_of


def still_setting(
    names: Sequence[str], faces: Sequence[str], viewer: int, *, level: str = "", clockwise: bool = False
) -> TableSetting:
    """Returns the setting for a fixed position. With a `level`, the other seats are shown as computers."""
    seat_displays = tuple(
        SeatDisplay(
            name=name,
            place=place_of(seat, viewer, len(names), clockwise=clockwise),
            is_viewer=seat == viewer,
            level="" if seat == viewer else level,
            member=None,
            face=face,
            who=region("presenters/mat#who", is_viewer=seat == viewer).filled(name=name),
        )
        for seat, (name, face) in enumerate(zip(names, faces, strict=True))
    )
    return TableSetting(
        seat_displays,
        match_key=None,
        is_host=False,
        plays_alone=False,
    )


def name_of_place(place: str) -> str:
    """Returns a seat's label. In tricks that one did not see played, positions say more than names."""
    return {
        "bottom": "",
        "right": pgettext("seat", "Right"),
        "top": pgettext("seat", "Partner"),
        "left": pgettext("seat", "Left"),
    }[place]
