from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from rooms.common import days
from rooms.common.links import link_to
from rooms.common.pages import refused_when_full, too_many_tables
from rooms.common.rate_limits import address_key
from rooms.core.limits import ROOMS_OF_AN_ADDRESS
from rooms.core.players import ensure_player, player_of
from rooms.daily import attempts, browser
from rooms.daily.rules import DEALS
from rooms.models import Match


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@refused_when_full
def daily(request: HttpRequest) -> HttpResponse:
    today = days.today()
    attempt = attempts.attempt_of(player_of(request.session), today)
    if request.method != "POST":
        return _page(request, today, attempt)
    if attempt is None and browser.already_tried(request):
        return redirect("daily")
    if not ROOMS_OF_AN_ADDRESS.take(address_key(request)):
        return too_many_tables(request)
    player = ensure_player(request.session)
    attempt = attempts.begin(player)
    response = redirect(attempt.played_in) if attempts.can_continue(attempt) else redirect("daily")
    browser.remember_attempt(response, player)
    return response


@require_safe
@never_cache
def daily_result(request: HttpRequest, day: str) -> HttpResponse:
    try:
        asked = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    attempt = attempts.attempt_of(player_of(request.session), asked)
    return _page(request, asked, attempt) if attempt else redirect("daily")


def _page(request: HttpRequest, day: date, attempt: Match | None) -> HttpResponse:
    context = {
        "day": day,
        "is_today": day == days.today(),
        "deals": DEALS,
        "attempt": attempt,
        "can_continue": attempt is not None and attempts.can_continue(attempt),
        "already_tried": browser.already_tried(request),
        "result": attempts.compare(attempt) if attempt and attempt.finished_at else None,
        "streak": attempts.streak(player_of(request.session)),
        "link": link_to(request, reverse("daily")),
    }
    return render(request, "rooms/daily/page.html", context)
