from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from rooms.admission.blocking import blocked_either_way
from rooms.admission.gate import check_gate
from rooms.admission.gate_pages import admission_refusal_page, arriving_player, refused_name_page
from rooms.common.errors import Refused
from rooms.common.pages import refused_when_full, too_many_tables
from rooms.common.rate_limits import address_key
from rooms.common.regions import RegionDiffer, render_region
from rooms.core.limits import ROOMS_OF_A_PLAYER, ROOMS_OF_AN_ADDRESS
from rooms.core.players import player_of
from rooms.core.public_tables import public_rooms, public_seats, table_of
from rooms.lobby import tables
from rooms.lobby.forms import OpenTableForm
from rooms.lobby.overview import current_overview
from rooms.models import Player, Room
from rooms.moderation.checks import check_newcomer
from rooms.presenters.preferences import render_options_for
from rooms.quickmatch.games import RATED_SESSION_KEY
from rooms.quickmatch.matching import WAIT_SECONDS
from rooms.quickmatch.views import waiting_screen

KEPT_WITH_ANOTHER_GAME = ("game", "level", "table_language", "rated")


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    """Shows the Online screen without joining the queue."""
    return _lobby_page(request)


@never_cache
@refused_when_full
def lobby_in_queue(request: HttpRequest) -> HttpResponse:
    """Shows the Online screen with the visitor in the queue."""
    return waiting_screen(request, partial(_lobby_page, queued=True))


@never_cache
@refused_when_full
def new_table(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        # The form asks for itself again when the game is changed.
        asked = {name: request.GET[name] for name in KEPT_WITH_ANOTHER_GAME if name in request.GET}
        form = OpenTableForm(initial=request.session.get("options", {}) | asked)
        return render(request, "rooms/lobby/new_table.html", {"form": form})
    form = OpenTableForm(request.POST)
    if not form.is_valid():
        return render(request, "rooms/lobby/new_table.html", {"form": form}, status=400)

    def open_table(player: Player) -> Room:
        game, language = form.presenter.name, form.chosen("table_language")
        return tables.open_table(
            form.kind, player, game=game, rules=form.rules, level=form.computers, language=language
        )

    def refuse(refusal: str) -> HttpResponse:
        return render(request, "rooms/lobby/new_table.html", {"form": form, "refusal": refusal}, status=409)

    return _admit_and_redirect(request, check_gate, open_table, refuse)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    return _enter(request, code, check_gate, tables.join)


@require_POST
def watch(request: HttpRequest, code: str) -> HttpResponse:
    """Joins a table as a spectator, which neither a paused queue nor a wait for leaving early prevents."""
    return _enter(request, code, check_newcomer, tables.watch)


def _enter(
    request: HttpRequest, code: str, check: Callable[[int], None], operation: Callable[[Room, int], None]
) -> HttpResponse:
    room = get_object_or_404(public_rooms(), code=code)

    def enter(player: Player) -> Room:
        tables.change_seating(room.pk, operation, player.pk)
        return room

    def refuse(refusal: str) -> HttpResponse:
        if "queued" not in request.POST:
            return _lobby_page(request, refusal)
        messages.error(request, refusal)
        return redirect("quick-match")

    return _admit_and_redirect(request, check, enter, refuse)


def _admit_and_redirect(
    request: HttpRequest,
    check: Callable[[int], None],
    enter: Callable[[Player], Room],
    refuse: Callable[[str], HttpResponse],
) -> HttpResponse:
    """Runs the admission checks and rate limits, then calls `enter` and redirects to its room."""
    if (player := arriving_player(request)) is None:
        return too_many_tables(request)
    if page := refused_name_page(request, player) or admission_refusal_page(
        request, player, back=reverse("lobby"), check=check
    ):
        return page
    if not (ROOMS_OF_A_PLAYER.take(player.pk) and ROOMS_OF_AN_ADDRESS.take(address_key(request))):
        return too_many_tables(request)
    try:
        return redirect(enter(player))
    except Refused as refusal:
        return refuse(str(refusal))


def _lobby_page(
    request: HttpRequest, refusal: str = "", *, queued: bool = False, **more: object
) -> HttpResponse:
    player, overview, look = player_of(request.session), current_overview(), render_options_for(request)
    shown = overview.tables_for(blocked_either_way(player.pk) if player else ())
    cards = [(table.playing, render_region("", table.card, look)) for table in shown]
    context = {
        **more,
        "refusal": refusal,
        "queued": queued,
        "rated": request.session.get(RATED_SESSION_KEY, False),
        "wait_seconds": WAIT_SECONDS,
        "own_table": player and not queued and _own_table(player.pk),
        "open": [card for playing, card in cards if not playing],
        "playing": [card for playing, card in cards if playing],
        "regions": RegionDiffer(look).render_all(overview.regions(shown, queued=queued)),
    }
    return render(request, "rooms/lobby/page.html", context, status=409 if refusal else 200)


def _own_table(player_id: int) -> Room | None:
    """Returns the public table at which the player is playing, or else one where they wait for the start."""
    rooms = (seat.room for seat in public_seats([player_id]).select_related("room"))
    return table_of(player_id) or next((room for room in rooms if room.match_id is None), None)
