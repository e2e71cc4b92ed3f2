from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rooms.admission.gate_pages import admission_refusal_page
from rooms.common.errors import Refused
from rooms.common.pages import refusal_page
from rooms.core.changes import change_room
from rooms.core.players import player_of
from rooms.evenings.models import Evening
from rooms.evenings.online.tables import take_seat
from rooms.evenings.places import seat_in_play
from rooms.evenings.views.access import by_evening_link


@require_safe
@by_evening_link
def my_table(request: HttpRequest, evening: Evening) -> HttpResponse:
    player = player_of(request.session)
    line = seat_in_play(evening, player.pk) if player else None
    if not (player and line and line.result.table.match):
        return redirect(evening)
    room = line.result.table.match.played_in
    if not room.seats.filter(player=player).exists():
        if evening.public and (refusal_at_gate := admission_refusal_page(request, player, back=request.path)):
            return refusal_at_gate
        try:
            change_room(room.pk, take_seat, player.pk, line)
        except Refused as refusal:
            return refusal_page(request, refusal, status=403)
    return redirect(room)


@require_safe
@never_cache
def back_to_the_evening(request: HttpRequest, key: UUID) -> HttpResponse:
    """Redirects from a match to its evening. A match's link can be passed on, so only entrants get there."""
    player = player_of(request.session)
    evenings = Evening.objects.filter(drawn__tables__match__key=key)
    evening = player and evenings.filter(roster__memberships__player=player).first()
    return redirect(evening or "home")
