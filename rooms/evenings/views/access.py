"""Who may see an evening's pages, and what all of them show."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.common.links import link_to
from rooms.common.pages import View, refusal_page
from rooms.common.rate_limits import address_key
from rooms.core.players import ensure_player, player_of
from rooms.evenings.limits import SIGN_UPS_OF_AN_ADDRESS
from rooms.evenings.models import Evening
from rooms.models import Player
from rooms.scorebook.changes import roster_watch_address
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Roster


def no_such_evening(request: HttpRequest, renewed: Roster | None = None) -> HttpResponse:
    text = _("This link leads to no evening. It may be mistyped or out of date, or the evening was deleted.")
    return refusal_page(request, text, status=404)


by_evening_link = by_link(Evening.objects.all(), Link.Role.JOIN, no_such_evening)


def for_the_organiser(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, evening: Evening, **more: Any) -> HttpResponse:
        if not organises(player_of(request.session), evening):
            text = _(
                "Only the organiser can do this. If that is you, open your organiser’s link on this device."
            )
            return refusal_page(request, text, status=403)
        ensure_player(request.session)  # Renews a guest's session, which is their right to organise.
        return view(request, evening, **more)

    return by_evening_link(checked)


def organises(player: Player | None, evening: Evening) -> bool:
    return player is not None and player.pk == evening.organiser_id


def count_sign_up(request: HttpRequest) -> None:
    if not SIGN_UPS_OF_AN_ADDRESS.take(address_key(request)):
        raise Refused(_("Too many messages at once. Wait a moment."))


def posted_number(request: HttpRequest, name: str) -> int:
    """Returns a hidden field's number, or 0 for anything that no page of ours sends."""
    value = request.POST.get(name, "")
    return int(value) if value.isascii() and value.isdigit() and len(value) < 18 else 0


def render_page(
    request: HttpRequest, name: str, evening: Evening, *, status: int = 200, **context: object
) -> HttpResponse:
    shared = {
        "evening": evening,
        "link": link_to(request, evening.get_absolute_url()),
        "whole": evening.points_in_a_passe,
        "watch": roster_watch_address(evening.roster_id),
    }
    return render(request, f"rooms/evenings/{name}.html", shared | context, status=status)
