"""Deciding which of a championship's people an evening's entrants are. Call it under the roster's lock."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Max

from rooms.championships.models import Appearance, ChampionshipEvening
from rooms.common.names import same_name
from rooms.scorebook.models import Membership, Person, Roster


def people_for(entry: ChampionshipEvening, entrants: Sequence[Person]) -> dict[int, int]:
    """Returns each entrant's person, by id. Whoever is new, or has a new name, is looked up or added."""
    stored = {row[0]: row[1:] for row in entry.appearances.values_list("entrant", "person", "name_key")}
    people = {
        one.pk: stored[one.pk][0]
        for one in entrants
        if one.pk in stored and one.name_key in ("", stored[one.pk][1])
    }
    unknown = [one for one in entrants if one.pk not in people]
    if not unknown:
        return people
    roster, taken = entry.championship.roster, set(people.values())
    for candidates in (*_namesakes(roster, unknown), _members_by_phone(roster, unknown)):
        for entrant in unknown:
            free = [pk for pk in candidates.get(entrant.pk, ()) if pk not in taken]
            if free and entrant.pk not in people:
                people[entrant.pk] = free[0]
                taken.add(free[0])
    added = {
        one.pk: Person(roster=roster, name=one.name, residence=one.residence, status=Person.Status.GUEST)
        for one in unknown
        if one.pk not in people
    }
    Person.objects.bulk_create(added.values())
    return people | {entrant: person.pk for entrant, person in added.items()}


def _namesakes(roster: Roster, entrants: Sequence[Person]) -> list[dict[int, list[int]]]:
    """Returns for each entrant those who have that name, and then those who have played under it.

    Whoever lives elsewhere is left out, and the organiser is asked. The one who came last is first.
    """
    keys = {one.name_key for one in entrants if one.name}
    spellings = Appearance.objects.filter(person__roster=roster, name_key__in=keys).exclude(person__name="")
    called, played_as, last_seen = defaultdict(list), defaultdict(list), defaultdict[int, int](int)
    for key, pk, residence, last in spellings.values_list("name_key", "person", "person__residence").annotate(
        last=Max("evening")
    ):
        played_as[key].append((pk, residence))
        last_seen[pk] = max(last, last_seen[pk])
    for key, pk, residence in roster.people.filter(name_key__in=keys).values_list(
        "name_key", "pk", "residence"
    ):
        called[key].append((pk, residence))

    def fitting(entrant: Person, found: list[tuple[int, str]]) -> list[int]:
        home = entrant.residence
        ids = [pk for pk, residence in found if not (home and residence) or same_name(home, residence)]
        return sorted(ids, key=last_seen.__getitem__, reverse=True)

    return [{one.pk: fitting(one, by[one.name_key]) for one in entrants} for by in (called, played_as)]


def _members_by_phone(roster: Roster, entrants: Sequence[Person]) -> dict[int, list[int]]:
    """Returns for each entrant the group's member who has signed up under that name, such as a nickname."""
    members = dict(
        roster.memberships.filter(person__status=Person.Status.ACTIVE).values_list("player", "person")
    )
    own = Membership.objects.filter(person__in=entrants, claim=None, player__in=members)
    return {entrant: [members[player]] for entrant, player in own.values_list("person", "player")}
