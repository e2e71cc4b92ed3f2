"""Admin views of the queue and the public tables. A watching moderator does not join the room."""

import time

from django.core.exceptions import BadRequest
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rooms.admin_site.forms import moderator, page, posted_verdict, reporting_outcome
from rooms.admission.models import Queue
from rooms.chat.reading import HISTORY
from rooms.common.errors import Refused
from rooms.common.regions import RegionDiffer
from rooms.core.public_tables import public_rooms
from rooms.core.table import load_table
from rooms.lobby.models import Listing
from rooms.models import Member
from rooms.moderation import sanctions, tables
from rooms.moderation.models import Sanction
from rooms.play.regions import table_regions
from rooms.presenters.preferences import render_options_for
from rooms.quickmatch.pausing import set_paused
from rooms.quickmatch.queue import fresh_tickets

# No player has this id, so the regions are those of a spectator.
NOBODY = 0
SENDER_PENALTIES = {f"{kind}-sender": kind for kind in Sanction.PENALTIES}


@require_safe
def table_list(request: HttpRequest) -> HttpResponse:
    moderator(request, "watch_tables")
    people = Prefetch("members", Member.objects.filter(removed=False).select_related("player"))
    rooms = tables.live_tables(listed=Listing.live().values("room"))
    return page(
        request,
        "tables",
        _("Public tables"),
        paused=Queue.is_paused(),
        tickets=fresh_tickets().select_related("player"),
        rooms=rooms.select_related("match").prefetch_related(people),
    )


@require_POST
def pause(request: HttpRequest) -> HttpResponse:
    with reporting_outcome(request):
        set_paused(request.POST.get("do") == "pause", moderator(request, "run_tables"))
    return redirect("admin:tables")


@require_safe
def watch(request: HttpRequest, pk: int) -> HttpResponse:
    """Shows a table and its chat as a spectator would see them."""
    moderator(request, "watch_tables")
    table = load_table(get_object_or_404(public_rooms(), pk=pk).pk)
    regions = table_regions(table, NOBODY, time.time())
    lines = list(reversed(table.room.messages.order_by("-pk")[:HISTORY]))
    last_words = {line.player_id: line for line in lines if line.player_id not in (None, *table.members)}
    return page(
        request,
        "watch",
        _("Table %(code)s") % {"code": table.room.code},
        room=table.room,
        standing=table.presenter.standing(table.game.view(None)),
        regions=RegionDiffer(render_options_for(request)).render_all(regions),
        seats=[table.person_in(seat.index) for seat in table.seats],
        lines=lines,
        last_words=list(last_words.values()),
    )


@require_POST
def act(request: HttpRequest, pk: int) -> HttpResponse:
    """Applies the action in the button's value, with any member or message id: `ban-sender 41`."""
    moderator(request, "run_tables")
    room = get_object_or_404(public_rooms(), pk=pk)
    choice, _space, number = request.POST.get("do", "").partition(" ")
    row = int(number) if number.isdecimal() and len(number) < 16 else 0
    with reporting_outcome(request):
        verdict = posted_verdict(request)
        if choice == "close":
            tables.close_table(room, verdict)
        elif choice in ("hide", "restore"):
            tables.set_removed(get_object_or_404(room.messages, pk=row), choice == "hide", verdict)
        elif choice in SENDER_PENALTIES:
            moderator(request, "add_sanction")
            if not (message := room.messages.filter(pk=row).exclude(player=None).first()):
                raise Refused(_("That person is no longer in the room."))
            sanctions.impose(SENDER_PENALTIES[choice], message.player_id, message.name, verdict)
        elif choice not in ("remove", *Sanction.PENALTIES):
            raise BadRequest
        elif not (member := room.members.filter(pk=row, removed=False).first()):
            raise Refused(_("That person is no longer in the room."))
        elif choice == "remove":
            tables.remove_player(room, member.player, verdict)
        else:
            moderator(request, "add_sanction")
            sanctions.impose(choice, member.player_id, member.player.name, verdict)
    return redirect("admin:watch", pk)
