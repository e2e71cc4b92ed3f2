from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from rooms.common.errors import Refused
from rooms.common.pages import refusal_page
from rooms.core.changes import change_room
from rooms.core.players import ensure_player
from rooms.friends import handover


@never_cache
def take_over(request: HttpRequest, token: str) -> HttpResponse:
    """Only the button uses the link up, so a chat app's preview does not."""
    try:
        member = handover.find(token).member
        if request.method != "POST":
            return render(request, "rooms/friends/handover.html", {"name": member.name})
        change_room(member.room_id, handover.accept, token, ensure_player(request.session).pk)
    except Refused as refusal:
        return refusal_page(request, refusal, status=410)
    return redirect(member.room)
