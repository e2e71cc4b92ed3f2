"""Who sits where in the next Passe. People are numbers here, and None is a computer.

A draw that looks only at the past can leave a small field with no new partners for a later Passe. So the rest
of a small evening is rehearsed several times, and the first Passe of the best rehearsal is taken.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, permutations
from random import Random
from typing import NamedTuple, TypeVar

Person = int | None
Team = tuple[Person, Person]
Seats = tuple[Person, Person, Person, Person]
"""In the order of play, so that partners sit two apart."""

# In a larger field new partners can always be found, since nobody has had more than seven.
SMALL_FIELD = 19
REHEARSALS, MOST_REHEARSALS = 10, 60
SWAPS_IN_A_REHEARSAL, SWAPS_WITHOUT_REHEARSAL = 1200, 12_000
# A partner for the second time outweighs any number of known opponents. A known opponent in turn outweighs
# those who meet again in another role.
SAME_PARTNER, SAME_OPPONENT = 100_000, 10

_Item = TypeVar("_Item")


class Lineup(NamedTuple):
    tables: tuple[Seats, ...]
    sitting_out: tuple[int, ...] = ()


class Meetings:
    """How often any two have met, and how often each was left over: sat out, or played with computers."""

    def __init__(self, lineups: Iterable[Lineup]) -> None:
        self.partners: Counter[Team] = Counter()
        self.opponents: Counter[Team] = Counter()
        self.left_over: Counter[Person] = Counter()
        self.drawn: Counter[Person] = Counter()
        for lineup in lineups:
            self.add(lineup)

    def add(self, lineup: Lineup) -> None:
        self.left_over.update(lineup.sitting_out)
        self.drawn.update(chain(lineup.sitting_out, *lineup.tables))
        for seats in lineup.tables:
            if None in seats:
                self.left_over.update(seats)
            for index, one in enumerate(seats):
                if one is not None:
                    self.partners[one, seats[index - 2]] += 1
                    for other in {seats[index - 1], seats[index - 3]} - {None}:
                        self.opponents[one, other] += 1

    def as_partners(self, seats: Sequence[Person]) -> int:
        a, b, c, d = seats
        times = self.partners.get
        return times((a, c), 0) + times((b, d), 0)

    def as_opponents(self, seats: Sequence[Person]) -> int:
        a, b, c, d = seats
        times = self.opponents.get
        return times((a, b), 0) + times((a, d), 0) + times((c, b), 0) + times((c, d), 0)

    def cost(self, seats: Sequence[Person]) -> int:
        a, b, c, d = seats
        in_another_role = self.as_partners((a, c, b, d)) + self.as_partners((a, c, d, b))
        in_another_role += self.opponents.get((a, c), 0) + self.opponents.get((b, d), 0)
        return (
            SAME_PARTNER * self.as_partners(seats)
            + SAME_OPPONENT * self.as_opponents(seats)
            + in_another_role
        )

    def next_to_be_left_over(self, people: Iterable[Person]) -> tuple[int, int]:
        """Sorts first whoever was left over least, and of those a latecomer last."""
        humans = [one for one in people if one is not None]
        return max(self.left_over[one] for one in humans), -min(self.drawn[one] for one in humans)


def draw_singles(
    people: Sequence[int], past: Sequence[Lineup], *, to_come: int, computers: bool, chance: Random
) -> Lineup:
    """Draws a Passe of Einzelschieber. `to_come` counts this Passe too."""

    def draw_one(met: Meetings, swaps: int) -> Lineup:
        in_turn = sorted(chance.sample(people, len(people)), key=lambda one: met.next_to_be_left_over([one]))
        spare = len(people) % 4
        left_over, playing = in_turn[:spare], chance.sample(in_turn[spare:], len(people) - spare)
        teams = _two_by_two(playing, lambda one, other: met.partners.get((one, other), 0))
        seated = [_seats(*two) for two in zip(teams[::2], teams[1::2], strict=True)]
        tables = _improved(seated, met.cost, swaps, chance, part_teams=True)
        if computers and left_over:
            return Lineup((*tables, min(map(_with_computers, permutations(left_over)), key=met.cost)))
        return Lineup(tables, tuple(left_over))

    return _best_rehearsed(draw_one, Meetings.as_partners, past, to_come if len(people) <= SMALL_FIELD else 1)


def draw_pairs(
    pairs: Sequence[Team], past: Sequence[Lineup], *, to_come: int, computers: bool, chance: Random
) -> Lineup:
    """Draws a Passe of Partnerschieber. A missing partner is a computer; with none, that person sits out."""
    teams = [pair for pair in pairs if computers or None not in pair]
    alone = [pair for pair in pairs if pair not in teams]

    def draw_one(met: Meetings, swaps: int) -> Lineup:
        in_turn = sorted(chance.sample(teams, len(teams)), key=met.next_to_be_left_over)
        spare = len(teams) % 2
        left_over, playing = in_turn[:spare], chance.sample(in_turn[spare:], len(teams) - spare)
        games = _two_by_two(playing, lambda one, other: met.as_opponents(_seats(one, other)))
        tables = _improved([_seats(*two) for two in games], met.as_opponents, swaps, chance, part_teams=False)
        if computers and left_over:
            return Lineup((*tables, _seats(left_over[0], (None, None))))
        return Lineup(tables, tuple(one for one in chain(*left_over, *alone) if one is not None))

    return _best_rehearsed(draw_one, Meetings.as_opponents, past, to_come if len(teams) <= SMALL_FIELD else 1)


def _best_rehearsed(
    draw_one: Callable[[Meetings, int], Lineup],
    repeats_at: Callable[[Meetings, Seats], int],
    past: Sequence[Lineup],
    ahead: int,
) -> Lineup:
    """Picks the trial run that goes longest without a repeat, and then has the fewest known opponents."""
    enough, usual_swaps = (REHEARSALS, SWAPS_IN_A_REHEARSAL) if ahead > 1 else (1, SWAPS_WITHOUT_REHEARSAL)
    rehearsed: list[tuple[list[int], int, Lineup]] = []
    while len(rehearsed) < MOST_REHEARSALS:
        # Rehearsals beyond the usual number only look for a way round a repeat.
        swaps = usual_swaps if len(rehearsed) < enough else 0
        met, lineups, repeats, known_opponents = Meetings(past), [], [], 0
        for _ in range(ahead):
            lineups.append(draw_one(met, swaps // ahead))
            repeats.append(sum(repeats_at(met, seats) for seats in lineups[-1].tables))
            known_opponents += sum(map(met.as_opponents, lineups[-1].tables))
            met.add(lineups[-1])
        rehearsed.append((repeats, known_opponents, lineups[0]))
        without_repeat = any(not any(one[0]) for one in rehearsed)
        if without_repeat and (len(rehearsed) >= enough or not any([*repeats, known_opponents])):
            break
    return min(rehearsed, key=lambda one: one[:2])[2]


def _seats(one: Team, other: Team) -> Seats:
    return one[0], other[0], one[1], other[1]


def _with_computers(people: Sequence[Person]) -> Seats:
    """Fills a table with computers, so that at most one person has one for a partner."""
    first, second, third = (*people, None, None)[:3]
    return first, third, second, None


def _two_by_two(items: list[_Item], times_met: Callable[[_Item, _Item], int]) -> list[tuple[_Item, _Item]]:
    """Returns pairs that have met as seldom as possible: never, if there is any way."""

    def search(rest: list[_Item], allowed: int) -> list[tuple[_Item, _Item]] | None:
        if not rest:
            return []
        for index, other in enumerate(rest[1:], 1):
            if times_met(rest[0], other) <= allowed:
                others = search(rest[1:index] + rest[index + 1 :], allowed)
                if others is not None:
                    return [(rest[0], other), *others]
        return None

    allowed = 0
    while (twos := search(items, allowed)) is None:
        allowed += 1
    return twos


def _improved(
    tables: list[Seats],
    cost: Callable[[Sequence[Person]], int],
    swaps: int,
    chance: Random,
    *,
    part_teams: bool,
) -> tuple[Seats, ...]:
    """Lets people or whole teams change places, as long as that makes nothing worse."""
    costs = list(map(cost, tables))
    for _ in range(swaps):
        costly = [index for index, amount in enumerate(costs) if amount]
        if not costly:
            break
        here, there = chance.choice(costly), chance.randrange(len(tables))
        mine, theirs = divmod(chance.randrange(16), 4)
        changed = {index: list(tables[index]) for index in (here, there)}
        ours, others = changed[here], changed[there]
        for step in (0,) if part_teams and chance.random() < 0.7 else (0, 2):
            ours[mine - step], others[theirs - step] = others[theirs - step], ours[mine - step]
        new_costs = {index: cost(seats) for index, seats in changed.items()}
        if sum(new_costs.values()) <= sum(costs[index] for index in changed):
            for index, (a, b, c, d) in changed.items():
                tables[index], costs[index] = (a, b, c, d), new_costs[index]
    return tuple(tables)
