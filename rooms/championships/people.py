"""Asking about similar names, and merging, splitting, renaming and erasing a championship's people."""

from collections import defaultdict
from itertools import islice

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from rooms.championships.changes import changing_championship
from rooms.championships.models import Appearance, Championship, DifferentPeople
from rooms.championships.similar_names import similar_pairs
from rooms.common.batches import id_batches, short_transaction
from rooms.common.errors import Refused
from rooms.evenings.personal_data import erase_entrants
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.models import Person
from rooms.scorebook.people import erase_people, find_person, without_results

QUESTIONS_SHOWN = 3
ROWS_AT_ONCE = 20


def appearances_in(championship: Championship) -> QuerySet[Appearance]:
    return Appearance.objects.filter(evening__championship=championship)


def people_in(championship: Championship) -> QuerySet[Person]:
    """Returns those who are on an evening's list, and a group's members."""
    listed = Q(pk__in=appearances_in(championship).values("person"))
    return championship.roster.people.filter(listed | Q(status=Person.Status.ACTIVE))


def near_misses(championship: Championship) -> list[tuple[Person, Person]]:
    """Returns a few pairs with similar names who never met at an evening, and were not yet asked about."""
    people = {person.pk: person for person in people_in(championship).exclude(name="")}
    answers = DifferentPeople.objects.filter(one__roster=championship.roster_id)
    answered, evenings = set(answers.values_list("one", "other")), defaultdict(set)
    for person, evening in (
        appearances_in(championship).filter(takes_part=True).values_list("person", "evening")
    ):
        evenings[person].add(evening)
    pairs = (
        (people[one], people[other])
        for one, other in similar_pairs({pk: person.name for pk, person in people.items()})
        if (one, other) not in answered
        and evenings[one].isdisjoint(evenings[other])
        and Person.Status.GUEST in (people[one].status, people[other].status)
    )
    return list(islice(pairs, QUESTIONS_SHOWN))


def keep_apart(championship: Championship, one_id: int, other_id: int) -> None:
    with changing_championship(championship):
        _store_as_different(person_in(championship, one_id), person_in(championship, other_id))


def merge(championship: Championship, kept_id: int, double_id: int) -> None:
    """Gives the double's evenings to the other. A member's name is kept rather than a guest's."""
    with changing_championship(championship):
        two = person_in(championship, kept_id), person_in(championship, double_id)
        kept, double = sorted(two, key=lambda person: person.status == Person.Status.GUEST)
        took_part = appearances_in(championship).filter(takes_part=True)
        if took_part.filter(
            person=double, evening__in=took_part.filter(person=kept).values("evening")
        ).exists():
            text = _("%(one)s and %(other)s were at the same evening, so they cannot be one person.")
            raise Refused(text % {"one": kept.name, "other": double.name})
        appearances_in(championship).filter(person=double).update(person=kept)
        if newest := kept.appearances.exclude(entrant__residence="").order_by("evening").last():
            Person.objects.filter(pk=kept.pk).update(residence=newest.entrant.residence)
        delete_unused_people(championship.roster_id)


def split(championship: Championship, person_id: int, appearance_ids: list[int]) -> None:
    """Gives these of a person's evenings to a new person, who is called as on the newest of them."""
    with changing_championship(championship):
        person = person_in(championship, person_id)
        moved = appearances_in(championship).filter(person=person, pk__in=appearance_ids)
        if (newest := moved.select_related("entrant").order_by("evening").last()) is None:
            raise Refused(_("Tick the evenings that somebody else played."))
        name, residence = newest.entrant.name, newest.entrant.residence
        other = championship.roster.people.create(name=name, residence=residence, status=Person.Status.GUEST)
        moved.update(person=other)
        if residence == person.residence and (own := person.appearances.order_by("evening").last()):
            Person.objects.filter(pk=person.pk).update(residence=own.entrant.residence)
        _store_as_different(person, other)
        delete_unused_people(championship.roster_id)


def rename(championship: Championship, person_id: int, name: str) -> None:
    """Changes the name in the table. The evenings keep theirs."""
    with changing_championship(championship):
        person = _guest_in(championship, person_id)
        if name != person.name and find_person(championship.roster, name, other_than=person):
            raise Refused(
                _("%(name)s is on the list already. Please add a letter or a nickname.") % {"name": name}
            )
        person.name = name
        person.save(update_fields=["name", "name_key"])


def erase(championship: Championship, person_id: int) -> None:
    """Erases the name from every evening, and then from the table. The points stay."""
    erase_from_evenings(_guest_in(championship, person_id).pk)
    with changing_championship(championship):
        erase_people([person_id])
        delete_unused_people(championship.roster_id)


def erase_from_evenings(person_id: int) -> None:
    for ids in id_batches(Appearance.objects.filter(person=person_id), ROWS_AT_ONCE):
        with short_transaction():
            erase_appearances(Appearance.objects.filter(pk__in=ids))


def erase_appearances(appearances: QuerySet[Appearance]) -> None:
    with changing_rosters(pk__in=appearances.values("entrant__roster")) as rosters:
        appearances.update(name_key="")
        erase_entrants(list(appearances.values_list("entrant", flat=True)), rosters)


def delete_unused_people(roster_id: int) -> None:
    """Deletes the roster's guests and erased people who are on no evening's list any more."""
    unlisted = Person.objects.filter(roster=roster_id, appearances=None, merged_into=None)
    without_results(unlisted.filter(Q(status=Person.Status.GUEST) | Q(name=""))).delete()


def person_in(championship: Championship, person_id: int) -> Person:
    if (person := people_in(championship).exclude(name="").filter(pk=person_id).first()) is None:
        raise Refused(_("That name is no longer in the championship."))
    return person


def _guest_in(championship: Championship, person_id: int) -> Person:
    """A member's name is changed or erased in the group."""
    if (person := person_in(championship, person_id)).status != Person.Status.GUEST:
        raise Refused(_("You cannot do that now."))
    return person


def _store_as_different(*two: Person) -> None:
    one, other = sorted(person.pk for person in two)
    DifferentPeople.objects.get_or_create(one_id=one, other_id=other)
