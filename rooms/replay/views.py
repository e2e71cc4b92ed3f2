import json
from functools import wraps
from typing import Any, NamedTuple, cast
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from bots.players import REVIEWERS
from engine.errors import Malformed
from engine.play import TrickView
from engine.records import referee
from engine.turning import Call
from rooms.common.links import link_to
from rooms.common.pages import View, refusal_page
from rooms.common.rate_limits import address_key
from rooms.core.policy import policy_of
from rooms.core.records import finished_deals, record_of
from rooms.models import Match
from rooms.presenters import presenter_for
from rooms.presenters.preferences import render_options_for
from rooms.ratings.splits import play_by_deal
from rooms.replay import jumps, reading, steps
from rooms.replay.access import ReplayAccess, replay_access
from rooms.replay.chart import chart_of
from rooms.replay.reviews import count_current_reviews, queue_reviews, reviewed_deals
from rooms.replay.tasks import queue_next_review


class DealSummary(NamedTuple):
    """A deal in the list."""

    number: int
    call: Call | None
    scores: list[tuple[str, int]]
    account: reading.LeadBreakdown | None
    reviewed: bool
    mistakes: list[reading.Decision]


def replay_view(view: View) -> View:
    """Decorates a view to get the visitor's `ReplayAccess` for the URL's key. A sealed match gets a 403."""

    @require_safe
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, key: UUID, **path: Any) -> HttpResponse:
        access = replay_access(request, key)
        if reason := access.why_closed:
            return refusal_page(request, reason, status=403)
        response = view(request, access, **path)
        response["X-Robots-Tag"] = "noindex"
        return response

    return guarded


def _show(request: HttpRequest, template: str, access: ReplayAccess, **context: Any) -> HttpResponse:
    game = presenter_for(access.match)
    context |= {
        "match": access.match,
        "access": access,
        "is_practice": policy_of(access.match.played_in).is_practice,
        "played_on_device": policy_of(access.match.played_in).played_on_device,
        "game": game,
        "look": game.look(render_options_for(request)),
    }
    return render(request, f"rooms/replay/{template}.html", context)


@replay_view
def overview(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    """Lists a match's deals. The review starts on an htmx request, so a chat app's preview starts none."""
    match, seat, deals = access.match, access.seat, finished_deals(access.match)
    has_review, polling = match.game in REVIEWERS, bool(getattr(request, "htmx", None))
    refused = has_review and polling and not queue_reviews(match, len(deals), address_key(request))
    current, game, names = count_current_reviews(match), presenter_for(match), access.names
    reviewed, lines = reviewed_deals(match, deals, game.look(render_options_for(request)).deck), []
    play = play_by_deal(match, deals)
    for index, deal in enumerate(deals):
        end, decisions = cast(TrickView, deal.moments[-1].view(seat)), reviewed.get(index)
        lines.append(
            DealSummary(
                number=index + 1,
                call=end.call,
                scores=game.named_scores(end, names),
                account=reading.breakdown_of(deal, play[index], seat) if index in play else None,
                reviewed=decisions is not None,
                mistakes=[one for one in decisions or () if one.is_mistake_of(seat)],
            )
        )
    totals = reading.running_totals([line.account for line in lines if line.account])
    return _show(
        request,
        "deals" if polling else "overview",
        access,
        lines=lines,
        reviewed=current,
        reviewing=has_review and min(current, len(play)) < len(deals) and not refused,
        refused=refused,
        can_practise=has_review and access.own_seat is not None,
        polling=polling,
        total=totals[-1],
        chart=chart_of(totals, len(deals)) if reviewed and play else None,
        link=link_to(request, request.path),
    )


@replay_view
def deal(request: HttpRequest, access: ReplayAccess, number: int) -> HttpResponse:
    """Shows one deal, to step through with open hands."""
    deals, game = finished_deals(access.match), presenter_for(access.match)
    if not 1 <= number <= len(deals):
        return refusal_page(request, _("A deal can be opened only once it is over."), status=404)
    played, deck = deals[number - 1], game.look(render_options_for(request)).deck
    names = access.names_during(range(played.steps[0], played.steps[-1] + 1))
    scores = (game.named_scores(view, names) for view in steps.views_of(played, access.seat))
    queue_next_review(access.match.pk)
    reviewed = reviewed_deals(access.match, deals, deck)
    decisions = [one for one in reviewed.get(number - 1, ()) if one.seat == access.seat]
    return _show(
        request,
        "deal",
        access,
        number=number,
        deals=len(deals),
        calls=steps.calls_of(played),
        contracts=steps.contracts_of(played, game, names),
        open_cards=steps.open_cards_of(played, game),
        rows=list(steps.rows_of(played, game, names, access.seat, decisions)),
        captions=list(zip(steps.captions_of(played, names, deck), scores, strict=True)),
        last=len(played.actions),
        decisions=decisions,
        choices=[(one, steps.marked_hand_at(played, game, one)) for one in decisions],
        mistake_paths=jumps.next_mistake_paths(access, reviewed, number - 1, len(played.moments)),
        board_paths=jumps.board_paths(played),
    )


def _finished(match: Match) -> Match:
    """Returns the match, or raises Http404 while it runs: a record's seed reveals later deals."""
    if match.finished_at is None:
        raise Http404
    return match


@replay_view
def record(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    match = _finished(access.match)
    name = f"{match.game}-{timezone.localtime(match.started_at):%Y-%m-%d-%H%M}.jsonl"
    response = HttpResponse(json.dumps(record_of(match)) + "\n", content_type="application/jsonl")
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@replay_view
def fair(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    """Shows the proof that the match was shuffled fairly."""
    written, fault = record_of(_finished(access.match)), ""
    try:
        referee(written)
    except Malformed as error:
        fault = str(error)
    return _show(request, "fair", access, record=written, fault=fault)
