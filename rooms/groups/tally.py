"""The tally by player and by pair. It is worked out from the results each time, with one query."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from django.db.models import QuerySet

from rooms.common.ranking import ranked
from rooms.groups.models import Group
from rooms.groups.seasons import Season
from rooms.scorebook.models import Line, Person, Result


@dataclass
class TallyRow:
    people: tuple[Person, ...]
    played: int = 0
    strokes: int = 0
    all_tricks: int = 0
    won_in: list[int] = field(default_factory=list)
    """The numbers of the matches that were won, counted from 1 through the whole tally."""
    rank: int = 0

    @property
    def wins(self) -> int:
        return len(self.won_in)

    @property
    def merit(self) -> tuple[int, ...]:
        return self.wins, self.strokes, self.all_tricks, -self.played


class GroupTally(NamedTuple):
    players: list[TallyRow]
    pairs: list[TallyRow]
    matches: int


def results_in(group: Group, season: Season | None) -> QuerySet[Result]:
    finished = group.roster.results.exclude(finished_at=None)
    return finished.filter(finished_at__gte=season.start, finished_at__lt=season.end) if season else finished


def tally_of(results: QuerySet[Result], people: Mapping[int, Person]) -> GroupTally:
    lines = Line.objects.filter(result__in=results.filter(counts=True), person__in=people.keys())
    in_order = lines.order_by("result__finished_at", "result", "side", "person")
    rows = in_order.values_list("result", "side", "person", "won", "strokes", "all_tricks", named=True)
    standings: dict[tuple[int, ...], TallyRow] = {}
    numbers: dict[int, int] = defaultdict(lambda: len(numbers) + 1)
    for (result_id, _side), of_a_side in groupby(rows, key=lambda row: (row.result, row.side)):
        side, number = list(of_a_side), numbers[result_id]
        ids = tuple(row.person for row in side)
        for who in {ids, *((one,) for one in ids)}:
            if (standing := standings.get(who)) is None:
                standing = standings[who] = TallyRow(tuple(people[one] for one in who))
            standing.played += 1
            standing.strokes += side[0].strokes
            standing.all_tricks += side[0].all_tricks
            if side[0].won:
                standing.won_in.append(number)
    return GroupTally(
        _ranked(one for one in standings.values() if len(one.people) == 1),
        _ranked(one for one in standings.values() if len(one.people) == 2),
        len(numbers),
    )


def _ranked(standings: Iterable[TallyRow]) -> list[TallyRow]:
    """Sorts the rows and sets their ranks. Equals share one, and stand in the order of their joining."""
    by_joining = sorted(standings, key=lambda one: [person.pk for person in one.people])
    in_order = ranked(by_joining, key=lambda one: one.merit)
    return [replace(standing, rank=rank) for rank, standing in in_order]
