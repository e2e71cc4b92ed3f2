"""A slate's pages. Its link is all the key there is: nobody but its maker needs to be a player."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import timedelta
from functools import wraps
from typing import Any

from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from engine.games import new_game
from engine.games.schieber.rules import SEATS, team_of
from engine.slates.entries import DEAL
from rooms.common.errors import Refused
from rooms.common.links import shareable
from rooms.common.pages import refusal_page
from rooms.common.rate_limits import Limit, address_key
from rooms.common.secret_links import new_link_key
from rooms.core.players import ensure_player, player_of
from rooms.models import Player
from rooms.presenters import PRESENTERS
from rooms.presenters.preferences import look_of
from rooms.realtime.watching import watch_address
from rooms.saved_rules.sets import sets_of
from rooms.slates.api import open_slate
from rooms.slates.commands import WEIS_POINTS, carry_out
from rooms.slates.display import SlateDisplay
from rooms.slates.models import Slate
from rooms.slates.offline import BLANK_KEY, for_the_browser, open_as_begun
from rooms.slates.operations import AlreadyWritten, Overtaken
from rooms.slates.personal_data import KEPT
from rooms.slates.series import delete_series, next_match, series_of
from rooms.slates.set_up import SlateOptionsForm, apply_set_up, options_of
from rooms.slates.words import team_name

SLATES_OF_A_PLAYER = Limit("slates of a player", "30/10 minutes")
SLATES_OF_AN_ADDRESS = Limit("slates of an address", "300/10 minutes")
CHANGES_OF_A_SERIES = Limit("changes of a slate", "600/10 minutes")
USE_NOTED_EVERY = timedelta(days=1)
# The rarer ones are two taps.
WEIS_BUTTONS = WEIS_POINTS[:5]

TYPED_FIELDS = ("do", "mode", "points-", "prediction-", "unfinished")

View = Callable[..., HttpResponse]
shows_or_takes_a_form = require_http_methods(["GET", "HEAD", "POST"])


def by_its_link(view: View) -> View:
    """Gives the view the slate in place of `key` or `view_key`, and answers for one that is gone."""

    @never_cache
    @wraps(view)
    def with_the_slate(request: HttpRequest, **arguments: str) -> HttpResponse:
        link = {name: arguments.pop(name) for name in ("key", "view_key") if name in arguments}
        try:
            slate, now = Slate.objects.get(**link), timezone.now()
            if request.method == "POST" and not CHANGES_OF_A_SERIES.take(slate.series):
                return refusal_page(request, _("Too many messages at once. Wait a moment."), status=429)
            if slate.used_at < now - USE_NOTED_EVERY:
                Slate.objects.filter(pk=slate.pk).update(used_at=now)
            return view(request, slate, **arguments)
        except Slate.DoesNotExist:
            reason = _("There is no such slate. It may have been deleted, or lain unused for %(days)d days.")
            return refusal_page(request, reason % {"days": KEPT.days}, status=404)

    return with_the_slate


def new_slate(request: HttpRequest) -> HttpResponse:
    """With the options that were sent, and otherwise the saved ones."""
    if request.method != "POST":
        return redirect("home")
    form = SlateOptionsForm.of(request.session.get("options", {}) | request.POST.dict())
    if not form.is_valid():
        return refusal_page(request, form.first_error, status=400)
    if (maker := _maker_within_the_limits(request)) is None:
        return _too_many_slates(request)
    _remember_options(request, form)
    return redirect(open_slate(maker.pk, form.presenter.name, form.rules))


@require_POST
@never_cache
def open_begun_slate(request: HttpRequest, key: str) -> HttpResponse:
    """Opens a slate that was begun with no line, under its browser's key. A repeat changes nothing."""
    if not Slate.objects.filter(key=key).exists():
        if (maker := _maker_within_the_limits(request)) is None:
            return _too_many_slates(request)
        try:
            with suppress(IntegrityError):  # Another tab was quicker.
                open_as_begun(maker.pk, key, request.POST.dict())
        except Refused as refusal:
            return refusal_page(request, refusal, status=400)
    return _slate_page(request, Slate.objects.get(key=key))


def blank_slate(request: HttpRequest, game: str) -> HttpResponse:
    """A slate that is not stored, with the saved rules. A browser with no line begins one from this page."""
    form = SlateOptionsForm.of(request.session.get("options", {}) | {"game": game})
    rules = new_game(game, form.rules if form.is_valid() else {}).full_rules
    return _slate_page(request, Slate(key=BLANK_KEY, game=game, rules=rules, names=[""] * SEATS))


def _maker_within_the_limits(request: HttpRequest) -> Player | None:
    if not SLATES_OF_AN_ADDRESS.take(address_key(request)):
        return None
    maker = ensure_player(request.session)
    return maker if SLATES_OF_A_PLAYER.take(maker.pk) else None


def _too_many_slates(request: HttpRequest) -> HttpResponse:
    return refusal_page(request, _("That is too many new slates. Please wait a few minutes."), status=429)


def _remember_options(request: HttpRequest, form: SlateOptionsForm) -> None:
    """The rules, for the next slate or table; the game that the home page offers stays as it is."""
    request.session["options"] = request.session.get("options", {}) | form.presenter.own_options(form.given)


@shows_or_takes_a_form
@by_its_link
def slate_page(request: HttpRequest, slate: Slate) -> HttpResponse:
    if request.method != "POST":
        return _slate_page(request, slate)
    try:
        slate = carry_out(SlateDisplay(slate, look_of(request)).game, request.POST.dict())
    except Refused as refusal:
        return _slate_page(request, Slate.objects.get(pk=slate.pk), refusal=refusal)
    # The page's script takes the new page as its answer, which spares a second request.
    return _slate_page(request, slate) if "X-Watching" in request.headers else redirect(slate)


@require_safe
@by_its_link
def view_only(request: HttpRequest, slate: Slate) -> HttpResponse:
    return _slate_page(request, slate, may_write=False)


def _slate_page(
    request: HttpRequest, slate: Slate, *, may_write: bool = True, refusal: Refused | None = None
) -> HttpResponse:
    shown = SlateDisplay(slate, look_of(request))
    matches = [(one, one.get_absolute_url() if may_write else one.view_url) for one in series_of(slate)]
    context = {
        "may_write": may_write,
        "watch": watch_address(slate.topic),
        "watch_source": slate.get_absolute_url() if may_write else slate.view_url,
        "for_the_browser": for_the_browser(shown) if may_write else None,
        "matches": matches,
        "later_match": next((url for one, url in reversed(matches) if one.number > slate.number), ""),
        "link": shareable(request.build_absolute_uri(slate.get_absolute_url())) if may_write else "",
        "view_link": shareable(request.build_absolute_uri(slate.view_url)),
    }
    if isinstance(refusal, AlreadyWritten):
        mine = {name: value for name, value in request.POST.items() if name.startswith(TYPED_FIELDS)}
        context |= {"theirs": shown.in_words(refusal.entry["id"]), "mine": mine.items()}
    # The script keeps what was typed by itself, and its live parts must not differ from everyone's.
    keeps_typing = refusal and not isinstance(refusal, Overtaken) and "X-Watching" not in request.headers
    typed = request.POST.dict() if keeps_typing else {"mode": shown.game.proposed_mode()}
    return _render(request, "page", shown, typed, refusal, context)


@shows_or_takes_a_form
@by_its_link
def correction(request: HttpRequest, slate: Slate, deal_id: str) -> HttpResponse:
    """The page on which one deal is corrected or removed."""
    shown, refusal, form = SlateDisplay(slate, look_of(request)), None, request.POST.dict()
    if request.method == "POST":
        try:
            slate = carry_out(shown.game, form, deal_id)
        except Refused as refused:
            slate, refusal = Slate.objects.get(pk=slate.pk), refused
        if refusal is None and form.get("do", DEAL) == DEAL:
            return redirect(slate)
        shown = SlateDisplay(slate, look_of(request))
    row = next((row for row in shown.rows if row.id == deal_id and not row.announcement), None)
    if row is None:
        return _slate_page(request, slate, refusal=refusal) if refusal else redirect(slate)
    stored = shown.game.as_typed(shown.game.facts[shown.rows.index(row)])
    typed = form if form and not isinstance(refusal, Overtaken) else stored
    context = {"row": row, "announced": shown.announced_in(deal_id), "may_write": True, "correcting": True}
    return _render(request, "correction", shown, typed, refusal, context)


@shows_or_takes_a_form
@by_its_link
def set_up(request: HttpRequest, slate: Slate) -> HttpResponse:
    """The page with the names, the game and its rules."""
    visitor, refusal, typed = player_of(request.session), None, request.POST.dict()
    is_maker, rule_sets = visitor is not None and visitor.pk == slate.maker_id, sets_of(visitor)
    if chosen := next((one for one in rule_sets if str(one.pk) == typed.get("use")), None):
        typed |= {"game": "schieber", **PRESENTERS["schieber"].options_from(chosen.rules)}
    saved = request.session.get("options", {})
    if request.method == "POST":
        form = SlateOptionsForm.of(saved | options_of(slate) | typed)
        try:
            slate = apply_set_up(slate, form, typed)
        except Refused as refused:
            slate, refusal = Slate.objects.get(pk=slate.pk), refused
            typed = {} if isinstance(refused, Overtaken) else typed
        else:
            if is_maker:
                _remember_options(request, form)
            return redirect(slate)
    context = {
        "form": SlateOptionsForm(initial=saved | options_of(slate) | typed),
        "seats": [
            (typed.get(f"name-{seat}", name), team_name(team_of(seat)))
            for seat, name in enumerate(slate.names)
        ],
        "rule_sets": rule_sets,
        "is_maker": is_maker,
    }
    return _render(request, "set_up", SlateDisplay(slate, look_of(request)), {}, refusal, context)


@require_POST
@by_its_link
def follow(request: HttpRequest, slate: Slate) -> HttpResponse:
    try:
        return redirect(next_match(slate.pk))
    except Refused as refusal:
        return refusal_page(request, refusal, status=400)


@require_POST
@by_its_link
def delete(request: HttpRequest, slate: Slate) -> HttpResponse:
    visitor = player_of(request.session)
    if visitor is None or visitor.pk != slate.maker_id:
        return refusal_page(request, _("Only whoever opened a slate can delete it."), status=403)
    delete_series(slate)
    return redirect(slate.back_url or "home")


def _render(
    request: HttpRequest,
    page: str,
    shown: SlateDisplay,
    typed: Mapping[str, str],
    refusal: Refused | None,
    context: Mapping[str, Any],
) -> HttpResponse:
    common = {
        "slate": shown.slate,
        "shown": shown,
        "standing": shown.standing,
        "look": shown.look,
        "board": f"rooms/slates/{shown.game.name}.html#board",
        "fields": f"rooms/slates/{shown.game.name}.html#fields",
        "typed": typed,
        "columns": [
            {
                "name": name,
                "points": typed.get(f"points-{side}", ""),
                "prediction": typed.get(f"prediction-{side}", ""),
            }
            for side, name in enumerate(shown.names)
        ],
        "weis_buttons": WEIS_BUTTONS,
        "fresh_id": new_link_key(),
        "refusal": refusal,
        "days_kept": KEPT.days,
    }
    status = 409 if isinstance(refusal, Overtaken) else 400 if refusal else 200
    return render(request, f"rooms/slates/{page}.html", {**common, **context}, status=status)
