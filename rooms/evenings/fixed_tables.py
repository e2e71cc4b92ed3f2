"""Keeping people at one table all evening, such as someone in a wheelchair."""

from collections.abc import Mapping, Sequence

from rooms.evenings.draw import Lineup, Meetings, Person


def keep_at_tables(
    lineup: Lineup, fixed: Mapping[Person, int], past: Sequence[Lineup], *, part_teams: bool
) -> Lineup:
    """Moves people to their table numbers; the last table stands for any number that the draw lacks.

    Whole tables change numbers where that is enough, since it costs the draw nothing. Someone whose table is
    full of others who are kept there stays where they were drawn.
    """
    tables, met = [list(seats) for seats in lineup.tables], Meetings(past)
    goals = {person: min(number, len(tables)) - 1 for person, number in fixed.items()}
    steps = (0,) if part_teams else (0, 2)

    def swapped(here: int, mine: int, there: int, theirs: int) -> tuple[list[Person], list[Person]]:
        ours, others = list(tables[here]), list(tables[there])
        for step in steps:
            ours[mine - step], others[theirs - step] = others[theirs - step], ours[mine - step]
        return ours, others

    for person, there in goals.items():
        here = next((index for index, seats in enumerate(tables) if person in seats), there)
        if here == there:
            continue
        settled = {one for index in (here, there) for one in tables[index] if goals.get(one) == index}
        if not settled:
            tables[here], tables[there] = tables[there], tables[here]
            continue
        mine = tables[here].index(person)
        swaps = [
            swapped(here, mine, there, theirs)
            for theirs in range(4)
            if settled.isdisjoint(
                one for step in steps for one in (tables[there][theirs - step], tables[here][mine - step])
            )
        ]
        if swaps:
            tables[here], tables[there] = min(swaps, key=lambda two: sum(map(met.cost, two)))
    return lineup._replace(tables=tuple((a, b, c, d) for a, b, c, d in tables))
