from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rooms.admission.blocking import blocked_pairs, set_blocked
from rooms.admission.gate_pages import admission_refusal_page, arriving_player, refused_name_page
from rooms.admission.models import Block
from rooms.common.links import link_to
from rooms.common.pages import refusal_page, refused_when_full, too_many_tables
from rooms.common.rate_limits import address_key
from rooms.core.limits import ROOMS_OF_A_PLAYER, ROOMS_OF_AN_ADDRESS
from rooms.core.players import player_of
from rooms.models import Player
from rooms.moderation.views import RowForm
from rooms.presenters import PRESENTERS
from rooms.presenters.options import OptionsForm
from rooms.quickmatch import games, pairs, queue, tables


def waiting_screen(request: HttpRequest, render_screen: Callable[..., HttpResponse]) -> HttpResponse:
    """Admits the visitor and calls `render_screen(request, **context)`. Its socket then joins the queue."""
    player = arriving_player(request)
    if request.method == "POST":
        if player and "name" in request.POST:
            return refused_name_page(request, player) or redirect("quick-match")
        _remember_options(request)
        return _redirect_to_queue(request, player)
    if player is None:
        return redirect("lobby")
    if room := tables.seated_rooms([player.pk]).get(player.pk):
        return redirect(room)
    if closed := admission_refusal_page(request, player):
        return closed
    # The socket counts against these limits, since it can be opened without this page.
    if ROOMS_OF_A_PLAYER.reached(player.pk) or ROOMS_OF_AN_ADDRESS.reached(address_key(request)):
        return too_many_tables(request)
    wish, pair = request.session.get(games.SESSION_KEY), request.session.get(games.PAIR_SESSION_KEY)
    return render_screen(
        request,
        not_offered=None if wish in games.RULES else PRESENTERS.get(wish or ""),
        link=link_to(request, reverse("pair", args=[pair])) if pair else "",
    )


def _remember_options(request: HttpRequest) -> None:
    """Keeps the valid options of the home page's form for the next visit. The queue has its own rules."""
    form = OptionsForm(request.POST)
    form.full_clean()
    if "game" in form.given:
        request.session["options"] = request.session.get("options", {}) | form.given


@require_POST
def switch_rated(request: HttpRequest) -> HttpResponse:
    """Saves whether the player agrees to rated matches, and returns to the screen that they were on."""
    if (player := arriving_player(request)) is None:
        return too_many_tables(request)
    rated = request.session[games.RATED_SESSION_KEY] = request.POST.get("rated") == "on"
    queue.set_rated(player.pk, rated)
    return redirect(reverse("quick-match" if "queued" in request.POST else "lobby") + "#rated-switch")


@require_POST
@refused_when_full
def new_pair(request: HttpRequest) -> HttpResponse:
    """Redirects to the waiting screen, which shows the invitation link for the partner."""
    player, last_key = arriving_player(request), request.session.get(games.PAIR_SESSION_KEY, "")
    return _redirect_to_queue(request, player, pairs.key_to_wait_with(player.pk, last_key) if player else "")


@never_cache
def join_pair(request: HttpRequest, key: str) -> HttpResponse:
    """Shows a pair invitation, and joins on POST, so that a chat app's preview does not."""
    inviter = pairs.inviter_of(key)
    if request.method != "POST":
        return render(request, "rooms/quickmatch/join_pair.html", {"inviter": inviter})
    player = arriving_player(request)
    if player and inviter and blocked_pairs([player.pk, inviter.pk]):
        return refusal_page(request, _("You cannot play as a pair with this link."), status=409)
    if player and pairs.is_complete(key, without=player.pk):
        return refusal_page(request, _("Two people are already waiting with this link."), status=409)
    return _redirect_to_queue(request, player, key)


def _redirect_to_queue(request: HttpRequest, player: Player | None, pair: str = "") -> HttpResponse:
    if player is None:
        return too_many_tables(request)
    wish = request.POST.get("game", "").strip().lower()[:20]
    request.session.update({games.SESSION_KEY: wish, games.PAIR_SESSION_KEY: pair})
    tables.leave_open_tables(player.pk)
    rated = request.session.get(games.RATED_SESSION_KEY, False)
    queue.reset_ticket(player.pk, games.initial_games(wish, pair), pair, rated=rated)
    return redirect("quick-match")


@never_cache
def blocked(request: HttpRequest) -> HttpResponse:
    """Lists the players that the visitor has blocked, and unblocks one on POST."""
    player = player_of(request.session)
    blocks = Block.objects.filter(by=player.pk if player else 0).select_related("target").order_by("-pk")
    if request.method != "POST":
        return render(request, "rooms/quickmatch/blocked.html", {"blocks": blocks})
    form = RowForm(request.POST)
    if form.is_valid() and (block := blocks.filter(pk=form.cleaned_data["row"]).first()):
        set_blocked(block.by_id, block.target_id, False)
        messages.success(request, _("%(name)s is no longer blocked.") % {"name": block.target.name})
    return redirect("blocked")
