"""The place "Me": the player's name and face, and the way to all that is theirs."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from rooms.common.errors import Refused
from rooms.common.rate_limits import address_key
from rooms.core.players import ensure_player, player_of
from rooms.core.renaming import choose_face, rename
from rooms.ratings.models import Rating
from rooms.views import NEW_GUESTS


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    """Shows the page, or saves its form. Only saving makes a visitor a player."""
    reason = ""
    if request.method == "POST":
        try:
            _save_profile(request)
        except Refused as refusal:
            reason = str(refusal)
        else:
            messages.success(request, _("The change is saved."))
            return redirect("me")
    player = player_of(request.session)
    context = {
        "player": player,
        "typed": request.POST.get("name", player.name if player else ""),
        "chosen_face": request.POST.get("face", player.face if player else ""),
        "reason": reason,
        "rating": Rating.objects.filter(player=player, deals__gt=0).first() if player else None,
    }
    return render(request, "jasssite/pages/places/me.html", context, status=400 if reason else 200)


def _save_profile(request: HttpRequest) -> None:
    is_new = player_of(request.session) is None
    if is_new and not NEW_GUESTS.take(address_key(request)):
        raise Refused(_("Too many messages at once. Wait a moment."))
    player = ensure_player(request.session)
    name, face = request.POST.get("name", ""), request.POST.get("face")
    # A newcomer's field starts empty, and may stay so.
    if name != player.name and (name.strip() or not is_new):
        rename(player.pk, name)
    if face:
        choose_face(player.pk, face)
