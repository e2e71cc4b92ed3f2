from django.utils.translation import gettext, gettext_lazy

from rooms.common.days import today
from rooms.core.policy import RoomPolicy
from rooms.models import Match


class DailyPolicy(RoomPolicy):
    kind = "daily"
    has_company = False
    # There is one attempt, which stays open to be continued.
    can_be_left = False
    host_may_start = False
    same_for_everyone = True
    shuts_analysis = True
    is_won_or_lost = False
    match_title = gettext_lazy("Deal of the day")
    after_match_template = "rooms/daily/after_match.html"

    def no_help_message(self) -> str:
        return gettext("The deal of the day is played without help.")

    def shows_hands_to_anyone(self, match: Match) -> bool:
        """True only once the day is over, since until then others play the same cards."""
        return super().shows_hands_to_anyone(match) and match.day is not None and match.day < today()
