from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST, require_safe

from bots.weaknesses.losses import MOST_FOR_A_DECISION, Role
from bots.weaknesses.profile import ENOUGH_DEALS, Figure, Profile, profile_of
from rooms.common.rate_limits import address_key
from rooms.core.players import player_of
from rooms.core.records import finished_deals
from rooms.puzzles.verdicts import THEMES
from rooms.replay.reviews import queue_reviews
from rooms.replay.tasks import queue_losses, queue_next_review
from rooms.weaknesses.deals import ReviewedDeals, last_matches_of, reviewed_deals_of

ROLES = {
    Role.CHOOSER: pgettext_lazy("role", "You chose trump"),
    Role.PARTNER: pgettext_lazy("role", "Your partner chose"),
    Role.DEFENDER: pgettext_lazy("role", "The opponents chose"),
}


@require_safe
def weaknesses(request: HttpRequest) -> HttpResponse:
    """Shows the player's profile. While workers are at it the page polls, which also queues lost jobs."""
    player = player_of(request.session)
    deals = reviewed_deals_of(player) if player else ReviewedDeals([], [])
    last = last_matches_of(player) if player else []
    for one in (waiting := [one for one in last if one.done < one.asked]):
        queue_next_review(one.match.pk)
    if deals.without_losses:
        queue_losses(deals.without_losses)
    context = {
        "deals": len(deals.losses),
        "enough": ENOUGH_DEALS,
        "can_review": any(one.asked < one.deals for one in last),
        "asked": sum(one.asked for one in last),
        "done": sum(one.done for one in last),
        "reviewing": bool(waiting),
        "adding_up": bool(deals.without_losses),
    }
    if len(deals.losses) >= ENOUGH_DEALS:
        context |= _shown(profile_of(deals.losses))
    page = "rooms/weaknesses/weaknesses.html"
    return render(request, f"{page}#profile" if getattr(request, "htmx", None) else page, context)


def _shown(profile: Profile) -> dict[str, Any]:
    weakest, strongest = profile.weakest, profile.strongest
    roles = {role: figure for role, figure in profile.roles.items() if figure.deals >= ENOUGH_DEALS}
    return {
        "weakest": weakest and (weakest, THEMES[weakest], profile.themes[weakest]),
        "strongest": strongest and THEMES[strongest],
        "most": MOST_FOR_A_DECISION,
        "total": profile.total,
        "total_scale": _largest([profile.total]),
        "themes": [(theme, THEMES[theme], figure) for theme, figure in profile.themes.items()],
        "theme_scale": _largest(profile.themes.values()),
        "roles": [(name, roles.get(role)) for role, name in ROLES.items()] if roles else [],
        "role_scale": _largest(roles.values()),
    }


def _largest(figures: Iterable[Figure]) -> float:
    return max((max(one.own, one.normal) for one in figures), default=0.0)


@require_POST
def review_last_matches(request: HttpRequest) -> HttpResponse:
    player = player_of(request.session)
    for one in last_matches_of(player) if player else ():
        if one.asked < one.deals and not queue_reviews(
            one.match, len(finished_deals(one.match)), address_key(request)
        ):
            messages.error(request, _("That is too many attempts. Please wait an hour."))
            break
    return redirect("weaknesses")
