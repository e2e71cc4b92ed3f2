from django.utils.translation import gettext, gettext_lazy

from rooms.common.errors import Refused
from rooms.core.policy import RoomPolicy
from rooms.models import Match, Room
from rooms.play.levels import ComputerLevels


class PracticePolicy(RoomPolicy):
    kind = "practice"
    is_practice = True
    has_company = False
    offers_help = True
    offers_levels = True
    # The room has one match. Another try is a room of its own.
    host_may_start = False
    match_title = gettext_lazy("Practice")
    after_match_template = "rooms/practice/after_deal.html"
    socket_features = (ComputerLevels,)

    def check_rematch(self, room: Room, player_id: int) -> None:
        raise Refused(gettext("You cannot do that now."))

    def shows_hands_to_anyone(self, match: Match) -> bool:
        """Never: the hands are another match's, whose replay may be closed to outsiders."""
        return False
