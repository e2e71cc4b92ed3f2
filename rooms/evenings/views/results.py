"""A hall's results: entered and corrected by the organiser or a scorer, or once by a table's own link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from rooms.common.errors import Refused
from rooms.evenings import results
from rooms.evenings.changes import changing_evening
from rooms.evenings.forms import TOTAL_FIELDS, typed_points
from rooms.evenings.models import Evening
from rooms.evenings.overview import overview_of
from rooms.evenings.views.access import for_the_organiser, no_such_evening, render_page
from rooms.evenings.views.showing import passe_context
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Result
from rooms.scorebook.results import KEEPER

HALL_RESULTS = Result.objects.filter(source=Result.Source.TYPED).select_related(
    "table__passe", "roster__evening"
)


by_scorer_link = by_link(Evening.objects.filter(venue=Evening.Venue.HALL), Link.Role.SCORE, no_such_evening)


@require_safe
@gzip_page
@by_scorer_link
def scorer(request: HttpRequest, evening: Evening) -> HttpResponse:
    """Shows a second scorer the tables' forms, and nothing else of the organiser's."""
    overview = overview_of(evening)
    return render_page(
        request,
        "scorer",
        evening,
        overview=overview,
        enters_results=True,
        result_route="event-scorer-result",
        page_url=request.path,
        **passe_context(request, overview),
    )


@require_POST
@for_the_organiser
def save_result(request: HttpRequest, evening: Evening, passe_id: int, number: int) -> HttpResponse:
    return _save(request, evening, passe_id, number, evening.get_absolute_url())


@require_POST
@by_scorer_link
def save_scorers_result(request: HttpRequest, evening: Evening, passe_id: int, number: int) -> HttpResponse:
    return _save(request, evening, passe_id, number, reverse("event-scorer", args=[evening.used_key]))


def _save(request: HttpRequest, evening: Evening, passe_id: int, number: int, page_url: str) -> HttpResponse:
    """Stores an entry. The page's script asks for JSON, so that what is typed elsewhere stays.

    `seen` is the result as the form showed it. Any other result is not overwritten.
    """
    in_place, seen = request.headers.get("Accept") == "application/json", request.POST.get("seen", "")
    try:
        with changing_evening(evening.pk) as locked:
            result = _still_there(
                table__passe__evening=evening, table__passe__pk=passe_id, table__number=number
            )
            totals = None if "clear" in request.POST else _scorers_totals(request, locked, result, seen)
            if "seen" in request.POST:
                results.check_unchanged(locked, result, totals, seen)
            results.set_result(result, totals, KEEPER)
    except Refused as refusal:
        if not in_place:
            messages.error(request, str(refusal))
            return redirect(page_url)
        if isinstance(refusal, results.ResultChanged):
            return JsonResponse({"conflict": str(refusal), "stored": refusal.stored})
        return JsonResponse({"refusal": str(refusal)})
    if in_place:
        return JsonResponse({"stored": results.as_seen(locked, totals)})
    return redirect(f"{page_url}?passe={result.table.passe.number}#table-{passe_id}-{number}")


def _scorers_totals(request: HttpRequest, evening: Evening, result: Result, seen: str) -> results.Totals:
    first, *others = _typed_totals(request, evening, result)
    # The first field comes filled in with the saved total. Unless it was typed again, the second corrects it.
    untouched = str(first) == seen and "first_typed" not in request.POST
    if untouched and others[0] is not None and not evening.needs_every_total:
        first = None
    return results.checked_totals(evening, first, *others)


@by_link(HALL_RESULTS, Link.Role.WRITE, no_such_evening)
def own_table(request: HttpRequest, result: Result) -> HttpResponse:
    evening, table, refusal = result.roster.evening, result.table, ""
    if request.method == "POST":
        try:
            totals = _typed_totals(request, evening, result)
            # It cannot be corrected from here, so the check of the sum is not optional.
            if None in totals and not evening.lowest_wins:
                raise Refused(_("Please type both teams’ totals."))
            with changing_evening(evening.pk) as locked:
                checked = results.checked_totals(locked, *totals)
                results.enter_own_result(locked, _still_there(pk=result.pk), checked)
        except Refused as reason:
            refusal = str(reason)
        else:
            return redirect("event-table", result.key)
    overview = overview_of(evening)
    shown = overview.table(table.passe, table.number)
    if shown is None:
        return no_such_evening(request)
    return render_page(
        request,
        "own_table",
        evening,
        status=400 if refusal else 200,
        table=shown,
        passe=table.passe,
        has_slate=hasattr(result, "slate"),
        is_open=not shown.has_result and results.takes_own_entry(result),
        too_early=results.is_too_early(result),
        refusal=refusal,
        fields=[(team, name, request.POST.get(name, "")) for name, team in shown.fields],
    )


def _still_there(**which: object) -> Result:
    result = HALL_RESULTS.filter(**which).first()
    if result is None:
        raise Refused(_("This Passe has been taken back."))
    return result


def _typed_totals(request: HttpRequest, evening: Evening, result: Result) -> list[int | None]:
    totals = [typed_points(request.POST.get(name, "")) for name in TOTAL_FIELDS[: len(set(evening.sides))]]
    if evening.lowest_wins and any(total is not None for total in totals):
        # Three can play a Differenzler, so an empty seat needs no total.
        for seat in result.lines.filter(person=None).values_list("seat", flat=True):
            totals[seat] = 0
    return totals
