"""A slate's pages. The link alone gives access, so only its maker needs to be a player."""

from collections.abc import Mapping
from contextlib import suppress
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from engine.game import Json
from engine.games.schieber.rules import team_of
from engine.slates.entries import DEAL
from rooms.common.errors import Refused
from rooms.common.links import link_to
from rooms.common.pages import View, refusal_page, safe_next_url
from rooms.common.rate_limits import Limit, address_key
from rooms.common.secret_links import new_link_key
from rooms.core.players import ensure_player, player_of
from rooms.models import Player
from rooms.presenters import PRESENTERS
from rooms.presenters.preferences import render_options_for
from rooms.saved_rules.sets import sets_of
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Roster
from rooms.slates.api import open_slate
from rooms.slates.begun_offline import store_begun_slate
from rooms.slates.commands import carry_out
from rooms.slates.conflicts import Conflict, NeedsDecision
from rooms.slates.display import SlateDisplay
from rooms.slates.forms import RulesForm, SlateOptionsForm
from rooms.slates.games.free import FreeSlate
from rooms.slates.links import Access, note_use
from rooms.slates.models import Slate
from rooms.slates.new_free import NewFreeSlateForm
from rooms.slates.offline import BLANK_KEY, for_the_browser
from rooms.slates.owners import owner_of, refuse_if_fixed
from rooms.slates.personal_data import KEPT
from rooms.slates.series import delete_slates, next_match, series_of
from rooms.slates.set_up import apply_set_up
from rooms.slates.typed import ALL_POINTS
from rooms.slates.words import team_name

SLATES_OF_A_PLAYER = Limit("slates of a player", "30/10 minutes")
SLATES_OF_AN_ADDRESS = Limit("slates of an address", "300/10 minutes")
CHANGES_OF_A_SERIES = Limit("changes of a slate", "600/10 minutes")

# What the answer to a question sends again: the entry, and the deal in which it was typed.
REPEATED_FIELDS = ("do", "mode", "points-", "unfinished", "seen", "own", "in-deal", "after")

shows_or_takes_a_form = require_http_methods(["GET", "HEAD", "POST"])


def _no_slate(request: HttpRequest, renewed: Roster | None) -> HttpResponse:
    if renewed:
        reason = _("This slate has a new link. Please ask a member of the group for it.")
    else:
        reason = _("There is no such slate. It may have been deleted, or lain unused for %(days)d days.")
    return refusal_page(request, reason % {"days": KEPT.days}, status=404)


def with_access(view: View, role: Link.Role = Link.Role.WRITE) -> View:
    """Passes the view an `Access` in place of the key, and limits the rate of changes."""

    @by_link(Slate.objects.all(), role, _no_slate)
    @wraps(view)
    def opened(request: HttpRequest, slate: Slate, **more: str) -> HttpResponse:
        if request.method == "POST" and not CHANGES_OF_A_SERIES.take(slate.series):
            return refusal_page(request, _("Too many messages at once. Wait a moment."), status=429)
        visitor = player_of(request.session)
        access = Access(
            note_use(slate), slate.used_key, role == Link.Role.WRITE, visitor.pk if visitor else None
        )
        return view(request, access, **more)

    return opened


def new_slate(request: HttpRequest) -> HttpResponse:
    """Opens a slate with the options that were sent, and otherwise the saved ones."""
    if request.method != "POST":
        return redirect("home")
    form = SlateOptionsForm.of(request.session.get("options", {}) | request.POST.dict())
    if not form.is_valid():
        return refusal_page(request, form.first_error, status=400)
    if (maker := _maker_within_the_limits(request)) is None:
        return _too_many_slates(request)
    _remember_options(request, form)
    return redirect(open_slate(maker.pk, form.game_name, form.rules))


@shows_or_takes_a_form
def new_free_slate(request: HttpRequest) -> HttpResponse:
    form = NewFreeSlateForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(
            request, "rooms/slates/new_free.html", {"form": form}, status=400 if form.errors else 200
        )
    if (maker := _maker_within_the_limits(request)) is None:
        return _too_many_slates(request)
    names = form.cleaned_data["players"]
    return redirect(open_slate(maker.pk, FreeSlate.name, form.rules_for(len(names)), names=names))


@require_POST
@never_cache
def open_begun_slate(request: HttpRequest, key: str) -> HttpResponse:
    """Opens a slate that was begun offline, under its browser's key. A repeat changes nothing."""
    if not Link.objects.filter(key=key).exists():
        if (maker := _maker_within_the_limits(request)) is None:
            return _too_many_slates(request)
        try:
            with suppress(IntegrityError):  # Another tab was quicker.
                store_begun_slate(request.session, maker.pk, key, request.POST.dict())
        except Refused as refusal:
            return refusal_page(request, refusal, status=400)
    return with_access(_slate_page)(request, key=key)


def blank_slate(request: HttpRequest, game: str, rules: Json) -> HttpResponse:
    """Renders an unsaved slate. Offline, a browser begins one from this page."""
    slate = Slate(game=game, rules=rules, roster=Roster(kind=Roster.Kind.SLATES))
    slate.key, slate.view_key = BLANK_KEY, new_link_key()
    return _slate_page(request, Access(slate, BLANK_KEY))


def _maker_within_the_limits(request: HttpRequest) -> Player | None:
    if not SLATES_OF_AN_ADDRESS.take(address_key(request)):
        return None
    maker = ensure_player(request.session)
    return maker if SLATES_OF_A_PLAYER.take(maker.pk) else None


def _too_many_slates(request: HttpRequest) -> HttpResponse:
    return refusal_page(request, _("That is too many new slates. Please wait a few minutes."), status=429)


def _remember_options(request: HttpRequest, form: RulesForm) -> None:
    """Saves the rules for the next slate or table. The game that the home page offers stays as it is."""
    request.session["options"] = request.session.get("options", {}) | form.options_to_save


@shows_or_takes_a_form
@with_access
def slate_page(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method != "POST":
        return _show(request, access)
    try:
        access.slate = carry_out(_display(request, access).game, request.POST.dict(), access.player_id)
    except Refused as refusal:
        access.reload()
        return _slate_page(request, access, refusal)
    # The page's script takes the new page as its answer, which spares a second request.
    return _slate_page(request, access) if _is_from_the_script(request) else redirect(access.slate)


def _is_from_the_script(request: HttpRequest) -> bool:
    return "X-Watching" in request.headers


def _display(request: HttpRequest, access: Access) -> SlateDisplay:
    return SlateDisplay(access.slate, render_options_for(request))


def _show(request: HttpRequest, access: Access) -> HttpResponse:
    """Renders the slate, or redirects from an alias. An open page stays there until nothing is unsent."""
    if access.moved_to and not _is_from_the_script(request):
        return redirect(access.moved_to)
    return _slate_page(request, access)


view_only = require_safe(with_access(_show, Link.Role.WATCH))


def _slate_page(request: HttpRequest, access: Access, refusal: Refused | None = None) -> HttpResponse:
    slate, may_write, shown = access.slate, access.may_write, _display(request, access)
    matches, owner = _matches_in_series(access) if slate.pk else [], owner_of(slate)
    context = {
        "may_write": may_write,
        "owner": owner,
        "owned": owner.context(slate, shown.standing),
        "watch": owner.watch_address(slate),
        "watch_source": access.path,
        "for_the_browser": for_the_browser(shown, access) if may_write else None,
        "matches": matches,
        "later_match": next((url for one, url in reversed(matches) if one.number > slate.number), ""),
        "link": link_to(request, slate.get_absolute_url()) if may_write else "",
        "view_link": link_to(request, slate.view_url),
    }
    if isinstance(refusal, NeedsDecision):
        repeated = (*REPEATED_FIELDS, *shown.game.prediction_fields)
        context |= {
            "mine": [(name, value) for name, value in request.POST.items() if name.startswith(repeated)],
            "theirs": shown.in_words(refusal.theirs["id"]) if refusal.theirs else "",
        }
    # The script keeps what was typed by itself, and its live parts must not differ from everyone's.
    keeps_typing = refusal and not isinstance(refusal, Conflict) and not _is_from_the_script(request)
    typed = request.POST.dict() if keeps_typing else shown.game.prefilled()
    return _render(request, "page", shown, typed, refusal, context)


def _matches_in_series(access: Access) -> list[tuple[Slate, str]]:
    """Returns each match with its address, in the visitor's role."""
    shown_key = Slate.key_query(Link.Role.WRITE if access.may_write else Link.Role.WATCH)
    matches = series_of(access.slate).select_related("result").prefetch_related("result__lines")
    return [(one, access.url_with(one.shown_key)) for one in matches.annotate(shown_key=shown_key)]


@shows_or_takes_a_form
@with_access
def correction(request: HttpRequest, access: Access, deal_id: str) -> HttpResponse:
    """Shows one deal, and corrects or removes it."""
    shown, refusal, form = _display(request, access), None, request.POST.dict()
    if request.method == "POST":
        try:
            access.slate = carry_out(shown.game, form, access.player_id, deal_id)
        except Refused as refused:
            refusal = refused
            access.reload()
        if refusal is None and form.get("do", DEAL) == DEAL:
            return redirect(access.slate)
        shown = _display(request, access)
    row = next((row for row in shown.rows if row.id == deal_id and not row.announcement), None)
    if row is None:
        return _slate_page(request, access, refusal) if refusal else redirect(access.slate)
    stored = shown.game.as_typed(shown.game.facts[shown.rows.index(row)])
    typed = form if form and not isinstance(refusal, Conflict) else stored
    context = {"row": row, "announced": shown.announced_in(deal_id), "may_write": True, "correcting": True}
    if isinstance(refusal, NeedsDecision) and refusal.theirs:
        context["theirs"] = shown.in_words(refusal.theirs["id"])
    return _render(request, "correction", shown, typed, refusal, context)


@shows_or_takes_a_form
@with_access
def set_up(request: HttpRequest, access: Access) -> HttpResponse:
    """Shows and saves the names, the game and its rules."""
    refuse_if_fixed(access.slate)
    rule_sets, refusal, typed = sets_of(player_of(request.session)), None, request.POST.dict()
    if chosen := next((one for one in rule_sets if str(one.pk) == typed.get("use")), None):
        typed |= {"game": "schieber", **PRESENTERS["schieber"].options_from(chosen.rules)}
    saved, game = request.session.get("options", {}), _display(request, access).game
    if request.method == "POST":
        form = game.rules_form(saved | game.options() | typed)
        try:
            slate = apply_set_up(access, form, typed)
        except Refused as refused:
            refusal, typed = refused, {} if isinstance(refused, Conflict) else typed
            access.reload()
        else:
            if access.is_maker:
                _remember_options(request, form)
            return redirect(slate)
    shown = _display(request, access)
    options = saved | shown.game.options() | typed
    # Unbound, since it may show the options of every game, and a bound form takes those of one.
    shown_form = type(shown.game.rules_form(options))(initial=options)
    if refusal and refusal.field in shown_form.fields:
        shown_form.errors[refusal.field] = shown_form.error_class([str(refusal)])
    context = {
        "form": shown_form,
        "seats": [
            (
                f"name-{seat}",
                typed.get(f"name-{seat}", name),
                team_name(team_of(seat)) if shown_form.sections() else "",
            )
            for seat, name in enumerate(access.slate.names)
        ],
        "rule_sets": rule_sets if shown_form.sections() else (),
        "may_delete": access.may_delete,
    }
    return _render(request, "set_up", shown, {}, refusal, context)


@require_POST
@with_access
def open_next_match(request: HttpRequest, access: Access) -> HttpResponse:
    return redirect(next_match(access.slate))


@require_POST
@with_access
def delete(request: HttpRequest, access: Access) -> HttpResponse:
    if not access.may_delete:
        return refusal_page(request, _("Only whoever opened a slate can delete it."), status=403)
    delete_slates(Slate.objects.filter(series=access.slate.series))
    messages.success(request, _("The slate is deleted."))
    return redirect(safe_next_url(request) or "home")


def _render(
    request: HttpRequest,
    page: str,
    shown: SlateDisplay,
    typed: Mapping[str, str],
    refusal: Refused | None,
    context: Mapping[str, Any],
) -> HttpResponse:
    # As with what was typed, the script marks the fields by itself.
    at_fault = refusal.field if refusal and not _is_from_the_script(request) else None
    common = {
        "slate": shown.slate,
        "shown": shown,
        "standing": shown.standing,
        "look": shown.game.look,
        "board": f"rooms/slates/{shown.game.name}.html#board",
        "fields": f"rooms/slates/{shown.game.name}.html#fields",
        "typed": typed,
        "columns": [
            {
                "name": name,
                "points": typed.get(f"points-{side}", ""),
                "prediction": typed.get(f"prediction-{side}", ""),
                "points_refused": at_fault in (ALL_POINTS, f"points-{side}"),
                "prediction_refused": at_fault == f"prediction-{side}",
            }
            for side, name in enumerate(shown.names)
        ],
        "fresh_id": new_link_key(),
        "refusal": refusal,
        "days_kept": KEPT.days,
    }
    status = 409 if isinstance(refusal, Conflict) else 400 if refusal else 200
    return render(request, f"rooms/slates/{page}.html", {**common, **context}, status=status)
