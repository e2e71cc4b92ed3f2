"""Room policies, which hold all that differs between kinds of room. Other code asks the policy, not the kind.

Each kind is a `RoomPolicy` subclass in an installed app's `policy` module. Defining it registers it.
"""

from collections.abc import Callable, Collection
from typing import Any, ClassVar

from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.models import KIND_LENGTH, Match, Room
from rooms.presenters.table_setting import PLAY_AGAIN

_POLICIES: dict[str, "RoomPolicy"] = {}


class RoomPolicy:
    kind: ClassVar[str]
    """What `Room.kind` holds, in at most ten characters."""

    has_company: ClassVar[bool] = True
    """Whether several people can be in the room. That brings presence, chat, voice and reports."""
    among_strangers: ClassVar[bool] = False
    """Whether names are filtered, voice is relayed, and moderators can see the table.

    Such a kind builds on admission's `PublicRoomPolicy`, which sets this and filters the chat.
    """
    in_the_lobby: ClassVar[bool] = False
    """Whether the Online screen lists the table."""
    open_by_code: ClassVar[bool] = False
    """Whether anyone who has the link or the code may come in, to sit or to watch."""
    has_lobby: ClassVar[bool] = False
    """Whether there is a seating screen before the match, with a host whose role passes on if they leave."""
    can_be_left: ClassVar[bool] = True
    host_may_start: ClassVar[bool] = True
    offers_help: ClassVar[bool] = False
    """Whether there are hints, and cards can be taken back."""
    offers_levels: ClassVar[bool] = False
    """Whether the table's settings offer each computer's level. A seating screen has them at its seats."""
    same_for_everyone: ClassVar[bool] = False
    """Whether the match's seed alone decides the deals and the computers' moves."""
    rated: ClassVar[bool] = False
    """Whether a match here is rated, as long as its game and rules allow it."""
    shuts_analysis: ClassVar[bool] = False
    """Whether the analysis board is shut to its players in mid-match, as it is in any rated match."""
    is_won_or_lost: ClassVar[bool] = True
    is_practice: ClassVar[bool] = False
    """Whether the player knows the cards. Such a match counts nowhere, and waits after each deal."""
    played_on_device: ClassVar[bool] = False
    """Whether the match was uploaded. The server saw neither its shuffle nor who moved."""
    waits_for_people: ClassVar[bool] = True
    """Whether the match pauses while nobody is connected. If not, a worker advances it on a turn clock."""

    match_title: ClassVar[Any] = ""
    """The match's title, if its rules do not describe it."""
    room_template: ClassVar[str] = ""
    """The template for the seating screen and the table's "Room" dialog."""
    after_match_template: ClassVar[str] = PLAY_AGAIN
    """The buttons under the result."""
    socket_features: ClassVar[tuple[type[Any], ...]] = ()
    """The `SocketFeature`s that this kind has beyond those of all rooms."""

    def __init_subclass__(cls) -> None:
        """Registers the policy, unless it defines no `kind` and so is only a base class."""
        if "kind" not in vars(cls):
            return
        if cls.kind in _POLICIES or len(cls.kind) > KIND_LENGTH:
            raise ImproperlyConfigured(
                f"The kind {cls.kind!r} is taken, or has over {KIND_LENGTH} characters."
            )
        _POLICIES[cls.kind] = cls()

    def check_entry(self, room: Room, player_id: int | None) -> None:
        """Raises Refused if this visitor may not enter, even if they are already a member."""

    def check_help(self) -> None:
        """Raises Refused if hints and undo are not offered."""
        if not self.offers_help:
            raise Refused(self.no_help_message())

    def no_help_message(self) -> str:
        return _("Hints and taking back are only for matches against computers.")

    def shows_hands_to_anyone(self, match: Match) -> bool:
        """True if anyone with the match's link may see its replay."""
        return match.finished_at is not None and not match.sealed

    def check_rematch(self, room: Room, player_id: int) -> None:
        """Raises Refused if the player may not ask for a rematch."""

    def barred_from_rematch(self, room: Room) -> Collection[int]:
        """Returns the players whose rematch vote must be cancelled, once all have voted."""
        return ()

    def is_silenced(self, player_id: int) -> bool:
        return False

    def check_message(self, player_id: int, text: str) -> None:
        """Raises Refused if the player may not say this in the chat."""

    def blocked_by(self, player_id: int) -> Collection[int] | None:
        """Returns the ids of the players that this one has blocked, or None if blocking is not offered."""
        return None

    def set_blocked(self, by: int, target: int, blocked: bool) -> None:
        raise Refused(_("Blocking is for public tables. Here you can mute."))


def policy_named(kind: str) -> RoomPolicy:
    return _POLICIES[kind]


def policy_of(room: Room) -> RoomPolicy:
    return _POLICIES[room.kind]


def kinds_where(predicate: Callable[[RoomPolicy], bool]) -> list[str]:
    """Returns the kinds whose policy satisfies the predicate, for use in a query."""
    return [kind for kind, policy in _POLICIES.items() if predicate(policy)]
