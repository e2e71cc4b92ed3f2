"""Who may see a match's replay, and which names they see."""

from math import inf
from typing import NamedTuple
from uuid import UUID

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from engine.games import new_game
from rooms.common.days import today
from rooms.core import lineup
from rooms.core.players import player_of
from rooms.core.policy import policy_of
from rooms.models import Match, Participant


class ReplayAccess(NamedTuple):
    match: Match
    people: list[Participant]
    sees_names: bool
    """False for outsiders: players chose their names for the table, not for anyone with the link."""
    own_seat: int | None
    seat: int
    """The seat from whose side the match is shown."""
    public: bool

    @property
    def names(self) -> list[str]:
        """The name of each seat's last player."""
        return self._names_of(self.people)

    @property
    def why_closed(self) -> str:
        """The reason why nobody may look at the match yet, or ""."""
        if self.match.sealed:
            return _("All tables have the same cards. The review opens once the Passe is over.")
        return ""

    @property
    def why_no_practice(self) -> str:
        """The reason why the match's deals cannot be played again yet, or ""."""
        if self.match.day and self.match.day >= today() and not self.match.finished_at:
            return _("You can play today’s deals again once you have finished them, or tomorrow.")
        return self.why_closed

    def names_during(self, steps: range) -> list[str]:
        return self._names_of(
            [one for one in self.people if lineup.played_during(one.stints, steps)], before=steps.stop
        )

    def _names_of(self, people: list[Participant], before: float = inf) -> list[str]:
        names = lineup.computers_in(self.match, new_game(self.match.game, self.match.rules).seats, before)
        played_as = lineup.names_in(self.people)
        for one in people:
            nameless = _("Player %(number)d") % {"number": one.seat + 1}
            names[one.seat] = played_as[one.person] if self.sees_names and one.name else nameless
        return names


def replay_access(request: HttpRequest, key: UUID) -> ReplayAccess:
    """Returns what the visitor may see of a match, or raises Http404.

    Its players and the room's members always have access, and others once the room's policy allows it.
    """
    match = get_object_or_404(Match.objects.select_related("played_in"), key=key)
    player, participants = player_of(request.session), list(match.participants.all())
    own_seat = next((one.seat for one in participants if player and one.player_id == player.pk), None)
    public = policy_of(match.played_in).shows_hands_to_anyone(match)
    at_the_table = own_seat is not None or (
        player is not None and match.played_in.members.filter(player=player, removed=False).exists()
    )
    if not (public or at_the_table):
        raise Http404
    people, asked = lineup.people_in(participants), request.GET.get("seat", "")
    usual = own_seat if own_seat is not None else people[0].seat if people else 0
    seat = int(asked) if asked in map(str, range(new_game(match.game, match.rules).seats)) else usual
    return ReplayAccess(
        match=match, people=people, sees_names=at_the_table, own_seat=own_seat, seat=seat, public=public
    )
