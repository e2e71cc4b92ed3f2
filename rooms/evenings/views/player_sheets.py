"""A Standblatt for each player, printed before the evening, and the page that its QR code opens."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from rooms.common.links import link_to
from rooms.evenings.changes import changing_evening
from rooms.evenings.models import Evening, Passe
from rooms.evenings.overview import EveningOverview, ShownTable, in_alphabetical_order, overview_of
from rooms.evenings.results import is_too_early, takes_own_entry
from rooms.evenings.views.access import for_the_organiser, no_such_evening, render_page
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Person, Result

ENTRANTS_IN_A_HALL = Person.objects.filter(roster__evening__venue=Evening.Venue.HALL)


class SheetRow(NamedTuple):
    passe: Passe
    table: ShownTable | None
    """None for sitting out."""
    partner: str = ""
    opponents: str = ""
    points: str = ""


@require_safe
@for_the_organiser
def print_sheets(request: HttpRequest, evening: Evening) -> HttpResponse:
    overview = overview_of(evening)
    if evening.online or not overview.passen:
        return redirect(evening)
    keys = _sheet_keys(evening)
    sheets = [
        (one, _rows(overview, one), link_to(request, reverse("event-player", args=[keys[one.pk]])))
        for one in in_alphabetical_order(overview.present)
        if one.pk in keys
    ]
    return render_page(request, "print_players", evening, sheets=sheets)


@require_safe
@by_link(ENTRANTS_IN_A_HALL, Link.Role.WRITE, no_such_evening)
def own_sheet(request: HttpRequest, entrant: Person) -> HttpResponse:
    """Shows the player's tables as they are now, with the link that enters the next result."""
    evening = entrant.roster.evening
    awaited = Result.objects.filter(lines__person=entrant, finished_at=None).select_related("table__passe")
    due = next(filter(takes_own_entry, awaited.order_by("table__passe__number")), None)
    rows = _rows(overview_of(evening), entrant)
    too_early = due is not None and is_too_early(due)
    saved = next((row for row in reversed(rows) if row.points), None) if too_early else None
    return render_page(
        request, "own_sheet", evening, entrant=entrant, rows=rows, due=due, too_early=too_early, saved=saved
    )


def _sheet_keys(evening: Evening) -> dict[int, str]:
    """Returns the key of each present entrant's sheet, and makes the links that are missing."""
    people = evening.roster.active_people().annotate(sheet_key=Person.key_query(Link.Role.WRITE))
    if people.filter(sheet_key=None).exists():
        with changing_evening(evening.pk) as locked:
            Link.objects.bulk_create(
                Link(target=one, role=Link.Role.WRITE, generation=locked.roster.link_generation)
                for one in people.filter(sheet_key=None)
            )
    return {pk: key for pk, key in people.values_list("pk", "sheet_key") if key}


def _rows(overview: EveningOverview, entrant: Person) -> list[SheetRow]:
    rows, sides = [], overview.evening.sides
    for passe in overview.passen:
        if (place := overview.place_of(entrant, passe)) is None:
            continue
        table, own = overview.table(passe, place.table), place.seat
        if table is None or own is None:
            rows.append(SheetRow(passe, None))
            continue
        others = [(sides[at] == sides[own], seat.name) for at, seat in enumerate(table.seats) if at != own]
        partner = "".join(name for same_side, name in others if same_side)
        opponents = " · ".join(name for same_side, name in others if not same_side)
        rows.append(SheetRow(passe, table, partner, opponents, table.seats[own].points))
    return rows
