"""Going on from an evening or a group: to the championship, or to the filled-in form of a new evening."""

from collections.abc import Iterable, Sequence
from functools import partial
from uuid import UUID, uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from rooms.championships.beginning import AlreadyBegun, begin_evening, ensure_championship
from rooms.championships.changes import runs
from rooms.championships.models import Championship, championship_shown_by
from rooms.common.names import name_key
from rooms.core.players import ensure_player
from rooms.evenings.creating import regulation_of
from rooms.evenings.entrants import teams_of
from rooms.evenings.list_columns import ListedName
from rooms.evenings.models import MAX_PLACE, Evening
from rooms.evenings.overview import in_alphabetical_order, overview_of
from rooms.evenings.views.access import for_the_organiser
from rooms.evenings.views.organising import create_as_organiser, new_evening_page
from rooms.groups.dates import next_date
from rooms.groups.models import Group
from rooms.groups.views.access import Visit, form_for_members
from rooms.scorebook.models import Person


@require_safe
@for_the_organiser
def open_championship(request: HttpRequest, evening: Evening) -> HttpResponse:
    """Redirects to the evening's championship, which is made when it is first opened."""
    ensure_championship(evening)
    return redirect(championship_shown_by(evening) or evening)


@for_the_organiser
def next_evening(request: HttpRequest, previous: Evening) -> HttpResponse:
    player, overview = ensure_player(request.session), overview_of(previous)
    people = [one for one in overview.entrants if one.name and one.status != Person.Status.WAITING]
    evening = Evening(title=previous.title, **regulation_of(previous))
    championship = Championship.objects.filter(evenings__evening=previous).first()
    if championship and championship.season and championship.roster.member(player.pk):
        return _form(request, evening, people, previous, group=championship.roster.group)
    # Whoever has handed the championship on, or left the group, would take it back with a new evening.
    may_go_on = championship is None or (championship.season is None and runs(player, championship))
    afresh = not may_go_on or (championship is not None and "afresh" in request.POST)
    return _form(
        request, evening, people, previous, afresh=afresh, championship=championship if may_go_on else None
    )


@form_for_members
def group_evening(visit: Visit) -> HttpResponse:
    """Lists those who are coming. Until somebody says so, that is everyone who has not declined."""
    group, start = visit.group, next_date(visit.group)
    members = in_alphabetical_order(group.roster.active_people())
    answered = [one for one in members if start and one.answered_for == start.date()]
    coming, silent = [one for one in answered if one.comes], [one for one in members if one not in answered]
    evenings = Evening.objects.filter(in_championship__championship__roster=group.roster_id)
    previous = evenings.order_by("pk").last()
    evening = Evening(title=group.name, starts_at=start, **(regulation_of(previous) if previous else {}))
    evening.place = group.place[:MAX_PLACE] or evening.place
    people = coming or silent
    if previous and evening.fixed_partners:
        pairs = dict(previous.roster.people.values_list("appearance__person", "pair"))
        for person in people:
            person.pair = pairs.get(person.pk)
    return _form(visit.request, evening, people, previous, group=group, silent=silent if coming else [])


def _form(
    request: HttpRequest,
    evening: Evening,
    people: Sequence[Person],
    previous: Evening | None,
    *,
    group: Group | None = None,
    afresh: bool = False,
    **context: object,
) -> HttpResponse:
    token, residences = _token_of(request), {one.name_key: one.residence for one in people}

    def with_residence(listed: ListedName) -> ListedName:
        return ListedName(listed.name, listed.residence or residences.get(name_key(listed.name), ""))

    def create(request: HttpRequest, evening: Evening, teams: list[list[ListedName]]) -> None:
        save = partial(
            create_as_organiser, request, evening, [list(map(with_residence, one)) for one in teams]
        )
        begin_evening(evening, save, token, previous=previous, group=group, afresh=afresh)

    try:
        return new_evening_page(
            request,
            evening,
            players=_lines(teams_of(people) if evening.fixed_partners else [people]),
            create=create,
            template="rooms/championships/new_evening.html",
            token=token,
            group=group,
            afresh=afresh,
            **context,
        )
    except AlreadyBegun as first:
        return redirect(first.evening)


def _lines(teams: Iterable[Sequence[Person]]) -> str:
    return "\n".join(person.name for team in teams for person in team)


def _token_of(request: HttpRequest) -> UUID:
    try:
        return UUID(request.POST.get("token", ""))
    except ValueError:
        return uuid4()
