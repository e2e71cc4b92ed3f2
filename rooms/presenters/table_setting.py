"""Who sits where on one viewer's screen, and the rest of the table's context."""

from datetime import date
from functools import cache
from itertools import chain
from typing import NamedTuple
from uuid import UUID

from rooms.common.regions import Region
from rooms.presenters.match_story import MatchHistory

PLAY_AGAIN = "rooms/play/buttons.html#play_again"

# Counter-clockwise from the viewer's own. The mat seats as many people as it has places.
ALL_PLACES = ("bottom", "right", "topright", "top", "topleft", "left")
_FACING_PAIRS = (("right", "left"), ("topright", "topleft"))


@cache
def _places_for(seats: int) -> tuple[str, ...]:
    """Returns the screen positions for this many seats: pairs to the left and right, any odd one opposite."""
    pairs, opposite = divmod(seats - 1, 2)
    used = {"bottom", *chain(*_FACING_PAIRS[:pairs]), *["top"] * opposite}
    return tuple(place for place in ALL_PLACES if place in used)


def place_of(seat: int, viewer: int, seats: int, *, clockwise: bool) -> str:
    """Returns a seat's position on the viewer's screen, such as "left"."""
    return _places_for(seats)[(viewer - seat if clockwise else seat - viewer) % seats]


class SeatDisplay(NamedTuple):
    """How a seat's occupant is shown to the viewer."""

    name: str
    place: str
    is_viewer: bool
    level: str
    """The computer's level; empty while a person plays."""
    member: int | None
    """The id of the member whose seat it is, even while a computer plays for them."""
    who: Region
    """The name as markup, or "You"."""
    face: str
    """One of `FACES`; empty for an erased player."""


class RematchVotes(NamedTuple):
    may_ask: bool = False
    """True if the viewer can still vote for a rematch."""
    agreed: tuple[tuple[str, str], ...] = ()
    """The name and face of each player who has asked."""
    deciding: int = 0


class TableSetting(NamedTuple):
    """What a table shows beyond the game itself."""

    seat_displays: tuple[SeatDisplay, ...]
    match_key: UUID | None
    is_host: bool
    plays_alone: bool
    after_match_template: str = PLAY_AGAIN
    rematch: RematchVotes = RematchVotes()
    newcomers: tuple[str, ...] = ()
    """The names of those who have sat down since the match ended."""
    seated: bool = True
    seat_open: bool = False
    """Whether the viewer, who is watching, may sit down."""
    story: MatchHistory = MatchHistory()
    """Empty until the match is over."""
    day: date | None = None
    """The date of a deal of the day."""
    title: str = ""
    """The match's title, if its rules do not describe it."""
    is_won_or_lost: bool = True
    is_practice: bool = False
    """If so, each count-up shows the buttons of `after_match_template` too."""
    sealed: bool = False
    """True while there is no replay: other tables still play the same cards, or it is on the device."""
    on_device: bool = False
    has_company: bool = False
