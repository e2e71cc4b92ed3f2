"""Changing a hall's draw by hand, at tables that have no result. Call these inside `changing_evening`.

A seat with no person is a stand-in's, who is not ranked.
"""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from engine.games.schieber.rules import SEATS
from rooms.common.batches import short_transaction
from rooms.common.errors import Refused
from rooms.evenings import entrants, waiting_list
from rooms.evenings.changes import changing_evening
from rooms.evenings.models import Evening, Passe
from rooms.evenings.passen import store_tables
from rooms.evenings.progress import current_and_upcoming
from rooms.evenings.results import finish_if_complete
from rooms.scorebook.models import Line, Person, Result


def open_seats(passe: Passe) -> QuerySet[Line]:
    lines = Line.objects.filter(result__table__passe=passe, result__finished_at=None)
    return lines.order_by("result__table__number", "seat")


def swap(passe: Passe, one: Person, other: Person) -> None:
    """Lets two people change places. One of them may be sitting out."""
    seats = {person: _movable_seat(passe, person) for person in (one, other)}
    if one == other or not any(seats.values()):
        raise Refused(_("Choose two people, of whom at least one sits at a table."))
    open_seats(passe).filter(person__in=seats).update(person=None)
    passe.sitting_out.remove(one, other)
    for person, seat in ((one, seats[other]), (other, seats[one])):
        if seat:
            Line.objects.filter(pk=seat.pk).update(person=person)
        elif person.is_active:
            passe.sitting_out.add(person)


def substitute(evening: Evening, passe: Passe, seat: Line, name: str) -> None:
    """Gives the seat to the named person, or with no name to a stand-in. Whoever had it is signed off."""
    person = _unseated(evening, passe, [name])[0] if name else None
    entrants.set_present(Person.objects.filter(lines=seat), False)
    Line.objects.filter(pk=seat.pk).update(person=person)
    follow_the_list(evening)


def add_table(evening: Evening, passe: Passe, names: Sequence[str]) -> None:
    """Adds a table. `names` are in the order of play, and empty for a stand-in."""
    people = iter(_unseated(evening, passe, [name for name in names if name]))
    store_tables(evening, passe, [[next(people).pk if name else None for name in names]])
    Passe.objects.filter(pk=passe.pk).update(finished_at=None)
    follow_the_list(evening)


def close_table(evening: Evening, passe: Passe, number: int) -> None:
    """Takes a table out of the Passe. Its people fill the empty seats, or sit out."""
    seats = open_seats(passe).filter(result__table__number=number)
    if not seats.exists():
        return
    if passe.tables.count() == 1:
        raise Refused(_("This is the only table. Take the Passe back instead."))
    people = list(evening.roster.active_people().filter(lines__in=seats))
    Result.objects.filter(table__passe=passe, table__number=number).delete()
    passe.tables.filter(number=number).delete()
    passe.sitting_out.add(*(people if evening.fixed_partners else _fill_empty_seats(passe, people)))
    finish_if_complete(passe)


def vacate_seat(evening: Evening, person: Person) -> Passe | None:
    """Takes a leaver out of the Passe in play. Returns the Passe, if that leaves a seat empty."""
    passe, _upcoming = current_and_upcoming(evening)
    if passe is None or passe.finished_at or evening.online:
        return None
    passe.sitting_out.remove(person)
    return passe if open_seats(passe).filter(person=person).update(person=None) else None


def follow_the_list(evening: Evening) -> None:
    """Call it after the list of names has changed: it updates the waiting list and the Passen drawn ahead."""
    waiting_list.move_up(evening)
    for passe in current_and_upcoming(evening)[1]:
        _reseat(evening, passe)


def seat_pasted_names(evening: Evening) -> None:
    """Seats any number of newcomers in the Passen drawn ahead. It takes the lock itself, once for each."""
    for passe in current_and_upcoming(evening)[1]:
        with short_transaction(), changing_evening(evening.pk) as locked:
            if passe in current_and_upcoming(locked)[1]:
                _reseat(locked, passe)


def _reseat(evening: Evening, passe: Passe) -> None:
    """Takes leavers out of a Passe that has not begun and puts newcomers in. Most others keep their seats."""
    present = evening.roster.active_people()
    open_seats(passe).exclude(person__in=present).update(person=None)
    unseated = present.exclude(pk__in=open_seats(passe).exclude(person=None).values("person"))
    benched = list(unseated.filter(sat_out=passe))
    newcomers = [one for one in unseated if one not in benched]
    if evening.fixed_partners:
        # A pair that sits out is not split up to fill a seat.
        teams = entrants.teams_of(_fill_empty_seats(passe, newcomers) + benched)
        spare = [one for team in teams for one in team]
    else:
        spare = _fill_empty_seats(passe, newcomers + benched)
    full = len(spare) - len(spare) % SEATS
    turn = 0 if evening.fixed_partners else passe.number
    store_tables(evening, passe, [_seated(spare[at : at + SEATS], turn) for at in range(0, full, SEATS)])
    passe.sitting_out.set(spare[full:])
    if not evening.fixed_partners and open_seats(passe).filter(person=None).count() >= SEATS:
        *others, last = passe.tables.all()
        if others:
            close_table(evening, passe, last.number)


def _seated(four: list[Person], turn: int) -> list[int]:
    """Returns ids in the order of play. The first person's partner is the second, or the next each `turn`."""
    first, *others = (one.pk for one in four)
    partner = others.pop(turn % len(others))
    return [first, others[0], partner, others[1]]


def _fill_empty_seats(passe: Passe, people: list[Person]) -> list[Person]:
    """Seats as many of the people as there are empty seats, and returns the rest."""
    seats = list(open_seats(passe).filter(person=None)[: len(people)])
    for seat, person in zip(seats, people, strict=False):
        seat.person = person
    Line.objects.bulk_update(seats, ["person"])
    return people[len(seats) :]


def _movable_seat(passe: Passe, person: Person) -> Line | None:
    """Returns the person's seat, or None if they sit out."""
    seat = open_seats(passe).filter(person=person).first()
    if seat is None and not passe.sitting_out.contains(person):
        raise Refused(_("%(name)s has no seat that can still be changed.") % {"name": person.shown_name})
    return seat


def _unseated(evening: Evening, passe: Passe, names: list[str]) -> list[Person]:
    """Returns the people of these names, put on the list if need be, present and no longer sitting out."""
    people = entrants.find_or_add(evening, names)
    for index, person in enumerate(people):
        if person in people[:index] or person.lines.filter(result__table__passe=passe).exists():
            raise Refused(_("%(name)s has a seat in this Passe already.") % {"name": person.name})
    entrants.set_present(Person.objects.filter(pk__in=[one.pk for one in people]), True)
    passe.sitting_out.remove(*people)
    return people
