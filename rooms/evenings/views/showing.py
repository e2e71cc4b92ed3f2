"""The pages that change nothing: the evening's own, the projector's, the print-outs and the file."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from rooms.core.players import player_of
from rooms.evenings.limits import FEWEST_ENTRANTS
from rooms.evenings.models import Evening, Passe
from rooms.evenings.overview import EveningOverview, overview_of
from rooms.evenings.views.access import by_evening_link, for_the_organiser, organises, render_page
from rooms.scorebook.links import link_to
from rooms.scorebook.models import Result
from rooms.scorebook.published import PublishedRanking

JUST_DRAWN = timedelta(seconds=3)
NAMES_ON_A_SLIDE = 20
# As many as the phones of a full hall may ask for while results come in.
PAGES_A_SECOND = 15


@require_safe
@gzip_page
@by_evening_link
def show_evening(request: HttpRequest, evening: Evening) -> HttpResponse:
    return evening_page(request, evening)


def evening_page(
    request: HttpRequest, evening: Evening, *, status: int = 200, **context: object
) -> HttpResponse:
    overview, player = overview_of(evening), player_of(request.session)
    organising = organises(player, evening)
    entrant = overview.entrant_of(player.pk) if player else None
    newest, shown = overview.newest, _chosen_passe(request, overview)
    if not (evening.online or organising):
        context["watch_rest"] = len(overview.entrants) // PAGES_A_SECOND
    if newest:
        place = overview.place_of(entrant, newest) if entrant else None
        context |= {
            "place": place,
            "own_table": place and overview.table(newest, place.table),
            "open_tables": sum(not table.has_result for table in overview.tables(newest)),
            "just_drawn": timezone.now() - newest.drawn_at < JUST_DRAWN,
        }
    if shown:
        context |= {"tables": overview.tables(shown), "sitting_out": overview.sitting_out(shown)}
    source = request.get_full_path() if request.method != "POST" else evening.get_absolute_url()
    return render_page(
        request,
        "evening",
        evening,
        status=status,
        overview=overview,
        organising=organising,
        enters_results=organising and not evening.online,
        entrant=entrant,
        membership=entrant and overview.holders[entrant.pk],
        own_standing=next((row for row in overview.standings if entrant and row.entrant == entrant.pk), None),
        passe=newest,
        shown=shown,
        takes_new_name=not (entrant or overview.finished) and evening.sign_up_open and overview.next_number,
        fewest=FEWEST_ENTRANTS,
        watch_source=source,
        after_language_switch=source,
        **context,
    )


@require_safe
@gzip_page
@by_evening_link
def projector(request: HttpRequest, evening: Evening) -> HttpResponse:
    """Shows the sign-up, the seats, then the standings as the evening goes on, unless told what to `show`."""
    overview, asked = overview_of(evening), request.GET.get("show", "")
    newest = overview.newest
    if asked not in ("sign-up", "standings") and not (asked == "seats" and newest):
        asked = ""
    showing = asked or ("sign-up" if not newest else "standings" if newest in overview.counted else "seats")
    rows: Sequence[object] = (
        overview.who_sits_where(newest) if newest and showing == "seats" else overview.standings
    )
    slides = [rows[start : start + NAMES_ON_A_SLIDE] for start in range(0, len(rows), NAMES_ON_A_SLIDE)]
    return render_page(
        request, "projector", evening, overview=overview, asked=asked, showing=showing, slides=slides
    )


@require_safe
@for_the_organiser
def print_tables(request: HttpRequest, evening: Evening, what: str) -> HttpResponse:
    """Renders table cards or score sheets. Both carry the links that enter a result."""
    overview = overview_of(evening)
    passe = _chosen_passe(request, overview)
    if passe is None or evening.online:
        return redirect(evening)
    keys = dict(passe.tables.values_list("number", Result.key_query(pk_field="result")))
    tables = [
        (table, link_to(request, reverse("event-table", args=[keys[table.number]])))
        for table in overview.tables(passe)
        if keys.get(table.number)
    ]
    deals = range(1, evening.deals + 1)
    return render_page(request, what, evening, passe=passe, tables=tables, deals=deals)


@require_safe
@by_evening_link
def print_standings(request: HttpRequest, evening: Evening) -> HttpResponse:
    return render_page(request, "print_standings", evening, overview=overview_of(evening))


@require_safe
@by_evening_link
def standings_file(
    request: HttpRequest, evening: Evening, download: Callable[[PublishedRanking], HttpResponse]
) -> HttpResponse:
    return download(overview_of(evening).published())


def _chosen_passe(request: HttpRequest, overview: EveningOverview) -> Passe | None:
    asked = request.GET.get("passe")
    return next((passe for passe in overview.passen if str(passe.number) == asked), overview.newest)
