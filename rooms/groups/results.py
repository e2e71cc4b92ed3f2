"""Recording a match at the group's table, and leaving a result out of the tally."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from engine.play import CardPlay
from rooms.common.errors import Refused
from rooms.core.lineup import people_in
from rooms.core.records import finished_deals
from rooms.core.table import Table
from rooms.groups.changes import as_founder
from rooms.models import Match
from rooms.scorebook.models import Person, Result, Roster
from rooms.scorebook.results import open_result, seat_scores, write_result


def record_match(roster: Roster, match: Match, table: Table) -> None:
    game = table.game
    seating = _who_played(roster, match, game.seats, table.seq)
    result = open_result(
        roster, seating, game.sides, game=match.game, source=Result.Source.MATCH, match=match
    )
    strokes, all_tricks = game.verdict().get("striche", ()), _all_tricks(match, game.sides)
    write_result(result, seat_scores(game.sides, game.score, game.winners, strokes, all_tricks))


def set_counting(actor: Person, result_id: int, *, counts: bool) -> None:
    with as_founder(actor) as group:
        if not group.roster.results.filter(pk=result_id).update(counts=counts):
            raise Refused(_("You cannot do that now."))


def _who_played(roster: Roster, match: Match, seats: int, steps: int) -> list[int | None]:
    """Returns for each seat the id of whoever played at least half of the match there.

    So leaving just before a defeat does not help, and nor does stepping in just before a win.
    """
    person_by_player: dict[int | None, int | None] = dict(roster.memberships.values_list("player", "person"))
    people: list[int | None] = [None] * seats
    for part in people_in(match.participants.all()):
        if 2 * sum(end - first for first, end in part.stints) >= steps:
            people[part.seat] = people[part.seat] or person_by_player.get(part.player_id)
    return people


def _all_tricks(match: Match, sides: Sequence[int]) -> tuple[int, ...]:
    """Counts each side's Matches. The score does not tell, since a Match may bring no bonus and no stroke."""
    last_moments = (getattr(deal.moments[-1], "phase", None) for deal in finished_deals(match))
    played = [deal for deal in last_moments if isinstance(deal, CardPlay)]
    seats = (sides.index(side) for side in sorted(set(sides)))
    return tuple(sum(deal.made_match(seat) for deal in played) for seat in seats)
