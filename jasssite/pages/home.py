"""The home page, and the views that take its form."""

from collections.abc import Mapping

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from engine.cards import cards
from engine.game import Json
from engine.games.schieber import Rules
from engine.games.schieber.presets import PRESETS
from rooms.common.errors import Refused
from rooms.common.pages import refusal_page, refused_when_full
from rooms.common.rate_limits import Limit, address_key
from rooms.core.players import ensure_player, player_of
from rooms.presenters import schieber_options
from rooms.presenters.options import OptionsForm
from rooms.presenters.preferences import OFFER_COOKIE, render_options_for
from rooms.presenters.schieber_words import modes_in_words
from rooms.saved_rules.sets import save_set, sets_of
from rooms.slates.recent import unfinished_slates
from rooms.solo.early_shuffle import EarlyShuffle
from rooms.views import new_room, unfinished_matches

HERO_CARDS = cards("C10 HQ DJ SK HA")
CHANGES_OF_AN_ADDRESS = Limit("rule changes of an address", "300/10 minutes")


@require_safe
@never_cache
@gzip_page
def home(request: HttpRequest) -> HttpResponse:
    return _page(request, OptionsForm(initial=request.session.get("options")))


def home_on_device(request: HttpRequest) -> HttpResponse:
    """The copy for when the site does not answer. Its form leads to the device's table."""
    form = OptionsForm(initial=request.session.get("options"))
    return render(request, "jasssite/pages/home.html", _form_context(request, form) | {"on_device": True})


@never_cache
@gzip_page
@refused_when_full
def start(request: HttpRequest, kind: str) -> HttpResponse:
    """Opens a room with the form's options, or shows the form again with its errors."""
    return new_room(request, kind, _page) if request.method == "POST" else redirect("home")


def _page(request: HttpRequest, form: OptionsForm, **context: str) -> HttpResponse:
    player, offer = player_of(request.session), _scoring_suggestion(request)
    shown = _form_context(request, form) | {
        "unfinished": unfinished_matches(player),
        "slates": unfinished_slates(player),
        "shuffle": EarlyShuffle.new(),
        "rule_sets": sets_of(player),
        "offer": offer,
    }
    response = render(
        request, "jasssite/pages/home.html", shown | context, status=400 if form.is_bound else 200
    )
    if offer:
        response.set_cookie(OFFER_COOKIE, "yes", max_age=settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response


def _form_context(request: HttpRequest, form: OptionsForm) -> dict[str, object]:
    """Puts the region's scorings first, and returns what the page and its offline copy both show."""
    form.offer_first(_usual_scorings(request))
    return {"form": form, "hero_cards": HERO_CARDS, "after_language_switch": reverse("home")}


def _usual_scorings(request: HttpRequest) -> tuple[str, ...]:
    usual = schieber_options.USUAL_SCORINGS
    region = request.headers.get("Accept-Language", "")[:5].lower()
    return usual.get(region) or usual.get(get_language(), ())


def _scoring_suggestion(request: HttpRequest) -> Mapping[str, object] | None:
    """Returns a one-time suggestion of the scoring that players with French cards usually use."""
    deck = render_options_for(request).deck
    scoring = request.session.get("options", {}).get("scoring", "classic")
    if deck != "french" or scoring not in ("classic", "simple") or OFFER_COOKIE in request.COOKIES:
        return None
    preset = "pique-double" if get_language() == "fr" else "schwarz-doppelt"
    sentences = list(modes_in_words(Rules.parse(PRESETS[preset]), deck))
    return {"preset": preset, "name": schieber_options.SCORINGS[preset], "sentences": sentences}


@require_POST
def choose_rules(request: HttpRequest) -> HttpResponse:
    """Selects a preset or a saved rule set as the current options, or saves or deletes a set."""
    if not CHANGES_OF_AN_ADDRESS.take(address_key(request)):
        return refusal_page(request, _("Too many messages at once. Wait a moment."), status=429)
    if preset := PRESETS.get(request.POST.get("preset", "")):
        _remember(request, _options_of(preset))
        return redirect("home")
    form = OptionsForm(request.POST)
    sets = {str(one.pk): one for one in sets_of(player_of(request.session))}
    if chosen := sets.get(request.POST.get("use", "")):
        form.is_valid()  # The levels count even if an option that the set replaces was mistyped.
        _remember(request, form.given | _options_of(chosen.rules))
        messages.success(request, _("You now play by “%(name)s”.") % {"name": chosen.name})
        return redirect("home")
    typed = request.POST.get("set_name", "")
    if unwanted := sets.get(request.POST.get("delete", "")):
        unwanted.delete()
        messages.success(request, _("“%(name)s” is deleted.") % {"name": unwanted.name})
    if not form.is_valid():
        return _page(request, form, set_name=typed)
    if "save" in request.POST and form.presenter.name == "schieber":
        try:
            saved = save_set(ensure_player(request.session), typed, form.rules)
        except Refused as refusal:
            return _page(request, form, set_name=typed, set_refusal=str(refusal))
        messages.success(request, _("“%(name)s” is saved.") % {"name": saved.name})
    if unwanted or "save" in request.POST:
        _remember(request, form.given)
    return redirect(reverse("home") + "?options#my-rules")


def _options_of(rules: Json) -> dict[str, str]:
    return {"game": "schieber", **schieber_options.options_from(rules)}


def _remember(request: HttpRequest, options: Mapping[str, str]) -> None:
    request.session["options"] = {**request.session.get("options", {}), **options}
