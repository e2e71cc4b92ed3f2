"""The pages that change nothing: the evening's own, the projector's, the print-outs and the file."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from rooms.common.errors import Refused
from rooms.common.links import link_to
from rooms.core.players import player_of
from rooms.evenings.limits import FEWEST_ENTRANTS
from rooms.evenings.models import Evening, Passe
from rooms.evenings.overview import EveningOverview, overview_of
from rooms.evenings.reveal import reveal_of
from rooms.evenings.views.access import by_evening_link, for_the_organiser, organises, render_page
from rooms.scorebook.models import Result
from rooms.scorebook.published import PublishedRanking

JUST_DRAWN = timedelta(seconds=3)
NAMES_ON_A_SLIDE, NAMES_AT_THE_RANGVERLESEN = 20, 10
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
    current, reveal = overview.current, reveal_of(overview)
    sees_all = organising or not reveal
    if not (evening.online or organising):
        context["watch_rest"] = len(overview.entrants) // PAGES_A_SECOND
    if current:
        place = overview.place_of(entrant, current) if entrant else None
        context |= {
            "place": place,
            "own_table": place and overview.table(current, place.table),
            "open_tables": sum(not table.has_result for table in overview.tables(current)),
            "just_drawn": timezone.now() - current.drawn_at < JUST_DRAWN,
        }
    rows = reveal.rows if reveal and not organising else overview.standings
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
        own_standing=next((row for row in rows if entrant and row.entrant == entrant.pk), None),
        rows=rows,
        reveal=reveal,
        sees_all=sees_all,
        ranking_first=overview.finished and "passe" not in request.GET,
        waiting_place=overview.waiting_list.index(entrant) + 1 if entrant in overview.waiting_list else None,
        own_name=player.name if player and evening.public else "",
        result_route="event-result",
        page_url=evening.get_absolute_url(),
        takes_new_name=not (entrant or overview.finished) and evening.sign_up_open and overview.next_number,
        fewest=FEWEST_ENTRANTS,
        watch_source=source,
        after_language_switch=source,
        **passe_context(request, overview),
        **context,
    )


def passe_context(request: HttpRequest, overview: EveningOverview) -> dict[str, Any]:
    """Returns the Passe in play, and the tables of the one that is `shown`."""
    context: dict[str, object] = {"passe": overview.current}
    if shown := _chosen_passe(request, overview):
        context |= {
            "shown": shown,
            "tables": overview.tables(shown),
            "sitting_out": overview.sitting_out(shown),
            "gone_but_seated": overview.gone_but_seated(shown),
        }
    return context


@require_safe
@gzip_page
@by_evening_link
def projector(request: HttpRequest, evening: Evening) -> HttpResponse:
    """Shows the sign-up, the seats, then the standings as the evening goes on, unless told what to `show`."""
    overview, asked = overview_of(evening), request.GET.get("show", "")
    current, reveal = overview.current, reveal_of(overview)
    if asked not in ("sign-up", "standings") and not (asked == "seats" and current):
        asked = ""
    showing = asked or ("sign-up" if not current else "standings" if current in overview.counted else "seats")
    rows: Sequence[object] = overview.standings
    if current and showing == "seats":
        rows = overview.who_sits_where(current)
    elif reveal:
        # Also for the organiser, whose laptop this usually is.
        rows = reveal.rows[:NAMES_AT_THE_RANGVERLESEN]
    return render_page(
        request,
        "projector",
        evening,
        overview=overview,
        asked=asked,
        showing=showing,
        slides=[rows[start : start + NAMES_ON_A_SLIDE] for start in range(0, len(rows), NAMES_ON_A_SLIDE)],
        reveal=reveal,
        organising=organises(player_of(request.session), evening),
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
    overview = _with_whole_standings(request, evening)
    return render_page(request, "print_standings", evening, overview=overview, rows=overview.standings)


@require_safe
@by_evening_link
def standings_file(
    request: HttpRequest, evening: Evening, download: Callable[[PublishedRanking], HttpResponse]
) -> HttpResponse:
    return download(_with_whole_standings(request, evening).published())


def _with_whole_standings(request: HttpRequest, evening: Evening) -> EveningOverview:
    overview = overview_of(evening)
    if overview.held_back and not organises(player_of(request.session), evening):
        raise Refused(_("The standings are held back until the Rangverlesen."))
    return overview


def _chosen_passe(request: HttpRequest, overview: EveningOverview) -> Passe | None:
    asked = request.GET.get("passe")
    return next((passe for passe in overview.passen if str(passe.number) == asked), overview.current)
