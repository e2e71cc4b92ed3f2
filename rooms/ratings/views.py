from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from bots.players import Level
from bots.rating.skill import ANCHORS, SURE_WITHIN, shown
from rooms.common.levels import LEVELS
from rooms.core.players import player_of
from rooms.models import Room
from rooms.ratings.collusion import MAX_GAIN_WITH_SAME_PLAYERS
from rooms.ratings.forms import RatedOptionsForm
from rooms.ratings.ledger import MAX_FORFEIT_LOSS
from rooms.ratings.lookups import open_rated_rooms
from rooms.ratings.summaries import own_rating


@require_safe
def rating(request: HttpRequest) -> HttpResponse:
    return rating_page(request)


def has_unseen_match(request: HttpRequest) -> bool:
    """True if the player has an open rated match that the posted form's page did not show."""
    return any(room.code not in request.POST.getlist("beside") for room in _open_rooms(request))


def _open_rooms(request: HttpRequest) -> list[Room]:
    player = player_of(request.session)
    return list(open_rated_rooms(player.pk).select_related("match").order_by("-pk")) if player else []


def rating_page(request: HttpRequest, refusal: str = "") -> HttpResponse:
    """Renders the page that starts a rated match and says how the rating works."""
    context = {
        "form": RatedOptionsForm(initial=request.session.get(RatedOptionsForm.SESSION_KEY)),
        "open_rooms": _open_rooms(request),
        "refusal": refusal,
        "rating": own_rating(player_of(request.session)),
        "computers": [(name, shown(ANCHORS[Level(level)])) for level, name in LEVELS],
        "sure_within": SURE_WITHIN,
        "most": MAX_GAIN_WITH_SAME_PLAYERS,
        "most_for_a_forfeit": MAX_FORFEIT_LOSS,
    }
    return render(request, "rooms/ratings/rating.html", context, status=400 if refusal else 200)
