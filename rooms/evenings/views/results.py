"""A hall's results: entered and corrected by the organiser, or entered once by a table's own link."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rooms.common.errors import Refused
from rooms.evenings import results
from rooms.evenings.changes import changing_evening
from rooms.evenings.forms import typed_points
from rooms.evenings.models import Evening
from rooms.evenings.overview import overview_of
from rooms.evenings.views.access import for_the_organiser, no_such_evening, render_page
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Result
from rooms.scorebook.results import KEEPER

HALL_RESULTS = Result.objects.filter(source=Result.Source.TYPED).select_related(
    "table__passe", "roster__evening"
)


@require_POST
@for_the_organiser
def save_result(request: HttpRequest, evening: Evening, passe_id: int, number: int) -> HttpResponse:
    """Stores the organiser's entry. The page's script asks for JSON, so that what is typed elsewhere stays.

    `seen` is the first team's total as the form showed it. Any other result is not overwritten.
    """
    in_place = request.headers.get("Accept") == "application/json"
    try:
        seen = typed_points(request.POST.get("seen", ""))
        with changing_evening(evening.pk) as locked:
            result = _still_there(
                table__passe__evening=evening, table__passe__pk=passe_id, table__number=number
            )
            totals = None if "clear" in request.POST else _organisers_totals(request, locked, seen)
            if "seen" in request.POST:
                results.check_unchanged(locked, result, totals, seen)
            results.set_result(result, totals, KEEPER)
    except Refused as refusal:
        if not in_place:
            raise
        if isinstance(refusal, results.ResultChanged):
            return JsonResponse({"conflict": str(refusal), "stored": str(refusal.stored)})
        return JsonResponse({"refusal": str(refusal)})
    if in_place:
        return JsonResponse({"stored": str(totals[0]) if totals else ""})
    return redirect(
        f"{evening.get_absolute_url()}?passe={result.table.passe.number}#table-{passe_id}-{number}"
    )


def _organisers_totals(request: HttpRequest, evening: Evening, seen: int | None) -> results.Totals:
    first, second = _typed_totals(request)
    # The first field comes filled in with the saved total. Unless it was typed again, the second corrects it.
    if second is not None and first == seen and "first_typed" not in request.POST:
        first = None
    return results.checked_totals(evening, first, second)


@by_link(HALL_RESULTS, Link.Role.WRITE, no_such_evening)
def own_table(request: HttpRequest, result: Result) -> HttpResponse:
    evening, table, refusal = result.roster.evening, result.table, ""
    if request.method == "POST":
        try:
            totals = _typed_totals(request)
            # It cannot be corrected from here, so the check of the sum is not optional.
            if None in totals:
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
        is_open=not shown.has_result and overview.newest == table.passe and not table.passe.finished_at,
        refusal=refusal,
        typed=request.POST,
    )


def _still_there(**which: object) -> Result:
    result = HALL_RESULTS.filter(**which).first()
    if result is None:
        raise Refused(_("This Passe has been taken back."))
    return result


def _typed_totals(request: HttpRequest) -> tuple[int | None, int | None]:
    return typed_points(request.POST.get("points", "")), typed_points(request.POST.get("other_points", ""))
