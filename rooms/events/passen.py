"""Drawing a Passe, taking it back, and entering a hall's results. Call these inside `changing_event`."""

from collections import defaultdict
from random import Random

from django.utils import timezone
from django.utils.translation import gettext as _

from engine.play import DEAL_POINTS
from rooms.common.errors import Refused
from rooms.events import entrants
from rooms.events.draw import Lineup, Team, draw_pairs, draw_singles
from rooms.events.limits import FEWEST_ENTRANTS
from rooms.events.models import Entrant, Event, EventTable, Passe, Place
from rooms.events.signals import passe_drawn, passe_withdrawn


def draw_passe(event: Event, number: int) -> None:
    """Does nothing if that Passe is there already, as after a double tap."""
    newest = event.drawn.last()
    drawn = newest.number if newest else 0
    if number <= drawn:
        return
    if number > min(drawn + 1, event.passen):
        raise Refused(_("That Passe is not the next one."))
    if event.online and newest and not newest.finished_at:
        raise Refused(_("The next Passe can be drawn once all tables have finished."))
    present = list(event.entrants.filter(present=True))
    # Once begun, an evening goes on for as long as it fills a table.
    needed = FEWEST_ENTRANTS if not drawn else 1 if event.online else 4
    if len(present) < needed:
        text = _("This draw needs at least %(limit)d people, and the list has %(count)d who are here.")
        raise Refused(text % {"limit": needed, "count": len(present)})
    lineup = _lineup(event, present, to_come=event.passen - drawn)
    passe = event.drawn.create(number=number)
    tables = EventTable.objects.bulk_create(
        EventTable(passe=passe, number=index + 1) for index in range(len(lineup.tables))
    )
    seated = [
        Place(passe=passe, entrant_id=entrant_id, table=table, seat=seat)
        for table, seats in zip(tables, lineup.tables, strict=True)
        for seat, entrant_id in enumerate(seats)
        if entrant_id is not None
    ]
    Place.objects.bulk_create([*seated, *(Place(passe=passe, entrant_id=one) for one in lineup.sitting_out)])
    passe_drawn.send(Passe, passe=passe)


def _lineup(event: Event, present: list[Entrant], to_come: int) -> Lineup:
    past = lineups_of(event)
    if not event.fixed_partners:
        people = [entrant.pk for entrant in present]
        return draw_singles(people, past, to_come=to_come, computers=event.online, chance=Random())
    teams = entrants.teams_of(present)
    entrants.keep_together(teams)
    pairs: list[Team] = [(team[0].pk, team[1].pk if team[1:] else None) for team in teams]
    return draw_pairs(pairs, past, to_come=to_come, computers=event.online, chance=Random())


def lineups_of(event: Event) -> list[Lineup]:
    seated: dict[int, dict[int, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
    sitting_out: dict[int, list[int]] = defaultdict(list)
    places = Place.objects.filter(passe__event=event).order_by("passe__number", "table__number")
    for passe, table, seat, entrant in places.values_list("passe", "table", "seat", "entrant"):
        if seat is None:
            sitting_out[passe].append(entrant)
        else:
            seated[passe][table][seat] = entrant
    return [
        Lineup(
            tuple((at.get(0), at.get(1), at.get(2), at.get(3)) for at in tables.values()),
            tuple(sitting_out[passe]),
        )
        for passe, tables in seated.items()
    ]


def withdraw_passe(event: Event, passe_id: int) -> None:
    """Does nothing unless that is the newest Passe, so that a double tap takes back one."""
    passe = event.drawn.last()
    if passe is None or passe.pk != passe_id:
        return
    if passe.places.exclude(points=None).exists():
        raise Refused(_("This Passe has a result already, so it cannot be taken back."))
    passe_withdrawn.send(Passe, passe=passe)
    passe.delete()


def points_in_a_passe(event: Event) -> int:
    return DEAL_POINTS * event.deals


def checked_totals(event: Event, first: int | None, second: int | None) -> tuple[int, int]:
    """Both teams' totals. One that is left out follows from the other."""
    whole = points_in_a_passe(event)
    if max(first or 0, second or 0) > whole:
        text = _("In %(deals)d deals a team can make at most %(whole)d points.")
        raise Refused(text % {"deals": event.deals, "whole": whole})
    if first is None:
        if second is None:
            raise Refused(_("Please type the points."))
        return whole - second, second
    if second is not None and first + second != whole:
        text = _(
            "%(first)d and %(second)d make %(sum)d, but the two totals must make %(whole)d. "
            "Please count again."
        )
        raise Refused(text % {"first": first, "second": second, "sum": first + second, "whole": whole})
    return first, whole - first


def set_result(table: EventTable, totals: tuple[int, int] | None) -> None:
    """The organiser's entry or correction. None takes the result out."""
    for team, points in enumerate(totals or (None, None)):
        table.places.filter(seat__in=[team, team + 2]).update(points=points)
    passe = Passe.objects.filter(pk=table.passe_id)
    if Place.objects.filter(passe=table.passe_id, table__isnull=False, points=None).exists():
        passe.update(finished_at=None)
    else:
        passe.filter(finished_at=None).update(finished_at=timezone.now())


def enter_own_result(event: Event, table: EventTable, totals: tuple[int, int]) -> None:
    """A table's own entry: once, and only in the newest Passe. Sending the same again does no harm."""
    stored = table.places.get(seat=0).points
    if stored == totals[0]:
        return
    if stored is not None:
        raise Refused(_("This table has a result already. Only the organiser can correct it."))
    if event.drawn.last() != table.passe:
        raise Refused(_("This Passe is over. Please give your result to the organiser."))
    set_result(table, totals)
