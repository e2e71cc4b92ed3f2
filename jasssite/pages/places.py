"""Two of the four places in the site's bar: "Practise" and "Slate and club". Home and Me are the others."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rooms.core.players import player_of
from rooms.leaderboards.models import BoardScore
from rooms.slates.forms import SlateOptionsForm
from rooms.slates.recent import unfinished_slates


@require_safe
def practise(request: HttpRequest) -> HttpResponse:
    context = {"anyone_ranked": BoardScore.objects.exists()}
    return render(request, "jasssite/pages/places/practise.html", context)


@require_safe
@never_cache
def club(request: HttpRequest) -> HttpResponse:
    context = {
        "slates": unfinished_slates(player_of(request.session)),
        "slate_form": SlateOptionsForm.of(request.session.get("options", {})),
    }
    return render(request, "jasssite/pages/places/club.html", context)
