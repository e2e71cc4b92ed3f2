"""The account page. Guests can use it too, and visiting it creates no player."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rooms.core.players import player_of


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "rooms/accounts/account.html", {"player": player_of(request.session)})
