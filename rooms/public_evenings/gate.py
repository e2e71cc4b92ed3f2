"""Holds a public evening's entrants to the rules of play among strangers."""

from django.db.models import F

from rooms.admission.blocking import blocked_pairs
from rooms.admission.gate import refused_players
from rooms.common.names import name_key
from rooms.evenings import entrants
from rooms.evenings.changes import changing_evening
from rooms.evenings.draw import Lineup
from rooms.evenings.models import Evening
from rooms.moderation.words import current_name_filter
from rooms.scorebook.models import Person


def review_entrants(evening: Evening) -> None:
    """Signs off whoever the gate refuses or has freed their name, and copies the players' present names.

    A moderator resets a player's name, so the list must show no other.
    """
    people = list(
        evening.roster.people.annotate(player=F("memberships__player"), now=F("memberships__player__name"))
    )
    refused, unfit = refused_players([one.player for one in people if one.player]), current_name_filter()
    gone = [one.pk for one in people if one.is_active and (one.player is None or one.player in refused)]
    renamed = [one for one in people if one.now and one.now != one.name and not unfit(one.now)]
    if gone or renamed:
        with changing_evening(evening.pk):
            entrants.set_present(Person.objects.filter(pk__in=gone), False)
            entrants.never_drawn(evening.roster.people.filter(memberships=None)).delete()
            for person in renamed:
                Person.objects.filter(pk=person.pk).update(name=person.now, name_key=name_key(person.now))


def keep_blocked_apart(evening: Evening, lineup: Lineup) -> Lineup:
    person_of = dict(evening.roster.memberships.values_list("player", "person"))
    pairs = {frozenset(person_of[player] for player in pair) for pair in blocked_pairs(person_of)}
    return separated(lineup, pairs)


def separated(lineup: Lineup, pairs: set[frozenset[int]]) -> Lineup:
    """Swaps seats until no table holds one of the pairs. Where no swap helps, it opens another table."""
    tables = [list(seats) for seats in lineup.tables]

    def fits(person: int | None, table: list[int | None], seat: int) -> bool:
        return not any(frozenset((person, other)) in pairs for at, other in enumerate(table) if at != seat)

    for table in tables:
        for seat in range(len(table)):
            if fits(person := table[seat], table, seat):
                continue
            places = ((other, at) for other in tables if other is not table for at in range(len(other)))
            swaps = (one for one in places if fits(person, *one) and fits(one[0][one[1]], table, seat))
            if (swap := next(swaps, None)) is None:
                tables.append([None] * len(table))
                swap = tables[-1], 0
            other, at = swap
            table[seat], other[at] = other[at], person
    return lineup._replace(tables=tuple((a, b, c, d) for a, b, c, d in tables))
