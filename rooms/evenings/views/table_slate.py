"""The way from a table's own page to its slate."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from rooms.common.errors import Refused
from rooms.evenings.table_slate import open_table_slate
from rooms.evenings.views.access import no_such_evening
from rooms.evenings.views.results import HALL_RESULTS
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Result


@require_POST
@by_link(HALL_RESULTS, Link.Role.WRITE, no_such_evening)
def table_slate(request: HttpRequest, result: Result) -> HttpResponse:
    try:
        return redirect(open_table_slate(result))
    except Refused:
        # The table's page says that it has a result, or that the Passe is over.
        return redirect("event-table", result.key)
