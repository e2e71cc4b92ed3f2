from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from rooms.core.players import player_of
from rooms.core.policy import policy_of
from rooms.history import match_list
from rooms.history.luck import luck_of
from rooms.history.statistics import statistics_of
from rooms.ratings.summaries import match_ratings, own_rating

MATCHES_ON_A_PAGE = 20


@require_safe
def my_matches(request: HttpRequest) -> HttpResponse:
    player = player_of(request.session)
    page = Paginator(match_list.participations(player), MATCHES_ON_A_PAGE).get_page(request.GET.get("page"))
    rated = match_ratings(page)
    context = {
        "page": page,
        "lines": [
            match_list.summary_of(participant, rated.get(participant.match_id)) for participant in page
        ],
        "rating": own_rating(player),
        "waiting": any(one.waiting for one in rated.values()),
        "statistics": statistics_of(player),
        "luck": luck_of(player),
    }
    return render(request, "rooms/history/matches.html", context)


@require_safe
def own_result(request: HttpRequest, key: UUID) -> HttpResponse:
    """Returns the result screen's lines on the viewer's rating and account; nothing for a spectator."""
    player = player_of(request.session)
    participant = match_list.own_participations(player).filter(match__key=key).first()
    if participant is None:
        return HttpResponse(status=204)
    context = {
        "rated": match_ratings([participant]).get(participant.match_id),
        "rating": own_rating(player),
        "key": key,
        "played_alone": not policy_of(participant.match.played_in).has_company,
    }
    return render(request, "rooms/history/own_result.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def remove_match(request: HttpRequest, key: UUID) -> HttpResponse:
    participant = get_object_or_404(match_list.own_participations(player_of(request.session)), match__key=key)
    if request.method != "POST":
        line = match_list.summary_of(participant, match_ratings([participant]).get(participant.match_id))
        return render(request, "rooms/history/remove_match.html", {"line": line})
    match_list.remove_from_list(participant)
    messages.success(request, _("The match is removed from your list."))
    return redirect("my-matches")
