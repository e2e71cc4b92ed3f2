"""Finding people by name, and taking them off a roster. Their results stay, since others share those."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from rooms.common.names import name_key
from rooms.scorebook.claims import drop_claims
from rooms.scorebook.models import Correction, Line, Link, Membership, Person, Roster


def find_person(roster: Roster, name: str, *, other_than: Person | None = None) -> Person | None:
    """Returns whoever has this name on the roster, whatever its case and spacing."""
    return next((one for one in roster.people.filter(name_key=name_key(name))[:2] if one != other_than), None)


def without_results(people: QuerySet[Person]) -> QuerySet[Person]:
    """Returns those who could be deleted without changing any result."""
    return people.filter(
        *(~Exists(rows.objects.filter(person=OuterRef("pk"))) for rows in (Line, Correction))
    )


def take_off_roster(person_ids: list[int], status: Person.Status) -> QuerySet[Person]:
    """Ends the people's claims, partnerships, jobs, answers and personal links. Returns the people."""
    people = Person.objects.filter(pk__in=person_ids)
    drop_claims(Membership.objects.filter(Q(person__in=person_ids) | Q(claim__in=person_ids)))
    Link.objects.filter(pk__in=people.values("links")).delete()
    Person.objects.filter(roster__in=people.values("roster"), pair__in=people.values("pair")).update(
        pair=None
    )
    people.update(status=status, is_founder=False, asked_for_job_at=None, answered_for=None, comes=False)
    return people


def erase_people(person_ids: list[int]) -> QuerySet[Person]:
    """Takes the people off their rosters, and erases their names and devices. Returns the people."""
    people = take_off_roster(person_ids, Person.Status.LEFT)
    Membership.objects.filter(person__in=person_ids).delete()
    people.update(name="", name_key="", residence="", waiting_since=None, fixed_table=None)
    return people
