from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from rooms.common.pages import refusal_page, refused_when_full, too_many_tables
from rooms.core.limits import player_within_room_limits
from rooms.core.players import player_of
from rooms.core.records import PlayedDeal, finished_deals
from rooms.practice.models import Practice
from rooms.practice.starting import Branch, start_practice, untouched_practice
from rooms.replay.access import replay_access


@require_POST
@refused_when_full
def start(request: HttpRequest, key: UUID, number: int) -> HttpResponse:
    """Opens a practice table at the posted step of a finished deal, in the seat that the replay shows."""
    access = replay_access(request, key)
    if reason := access.why_no_practice:
        return refusal_page(request, reason, status=403)
    deals, step = finished_deals(access.match), request.POST.get("step", "0")
    if not 1 <= number <= len(deals):
        return refusal_page(request, _("A deal can be opened only once it is over."), status=404)
    played = deals[number - 1]
    if step not in map(str, range(len(played.actions))):
        return refusal_page(request, _("This deal has no such step to play on from."), status=400)
    branch = Branch(access.match, deal=number - 1, step=int(step), seat=access.seat)
    if room := untouched_practice(player_of(request.session), branch):
        return redirect(room)
    if (player := player_within_room_limits(request)) is None:
        return too_many_tables(request)
    return redirect(start_practice(player, branch, played))


@require_safe
@never_cache
def outcome(request: HttpRequest, key: UUID) -> HttpResponse:
    """Returns the lines under a practice's count-up: how it compares with the origin, and the ways on."""
    match = replay_access(request, key).match
    practice = get_object_or_404(Practice.objects.select_related("origin"), match=match)
    deals, context = finished_deals(match), dict[str, object](practice=practice, number=practice.deal + 1)
    # Later deals have new cards, so there is nothing to compare them with.
    if practice.origin and len(deals) == practice.deal + 1:
        context["now"] = _score_after(deals[-1], practice.seat)
        context["then"] = _score_after(finished_deals(practice.origin)[practice.deal], practice.seat)
    return render(request, "rooms/practice/outcome.html", context)


def _score_after(deal: PlayedDeal, seat: int) -> str:
    """Returns the score with the seat's side first."""
    game = deal.moments[-1]
    side = game.sides[seat]
    return " : ".join(map(str, game.score[side:] + game.score[:side]))
