"""Player-facing views: moderators' notices, and reporting a name."""

from django import forms
from django.conf import settings
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rooms.common.errors import Refused
from rooms.common.pages import safe_next_url
from rooms.common.rate_limits import address_key
from rooms.core.players import ensure_player, player_of
from rooms.models import Player
from rooms.moderation import notices, reports
from rooms.moderation.models import MAX_NOTE, Sanction
from rooms.moderation.name_links import named_in


class RowForm(forms.Form):
    row = forms.IntegerField(min_value=1, max_value=2**53)


def notice_page(
    request: HttpRequest, player: Player, *, continue_to_queue: bool, back: str = ""
) -> HttpResponse | None:
    """Returns the page with the player's notices, or None if they are not banned and have read them all."""
    unread, ban = notices.unread(player.pk), notices.in_force(player.pk, Sanction.Kind.BAN)
    if not (unread or ban):
        return None
    context = {
        "notices": [ban, *unread] if ban and ban not in unread else unread,
        "up_to": unread[0].sanction if unread else None,
        "continue_to_queue": continue_to_queue and not ban,
        "back": back,
        "shows_notices_itself": True,
        "contact": settings.JASS_CONTACT,
    }
    return render(request, "rooms/moderation/notice_page.html", context, status=403 if ban else 200)


@require_POST
def understood(request: HttpRequest) -> HttpResponse:
    """Marks the posted notices as read."""
    if player := player_of(request.session):
        for up_to in _rows(request.POST.getlist("row")):
            notices.mark_read(player.pk, up_to)
        notices.mark_outcomes_read(player.pk, _rows(request.POST.getlist("report")))
    if back := safe_next_url(request):
        return redirect(back)
    return redirect("quick-match" if "queue" in request.POST else "home")


@never_cache
def report_name(request: HttpRequest, token: str) -> HttpResponse:
    try:
        accused_id, name = named_in(token)
    except BadSignature:
        raise Http404 from None
    note, sent, refusal = request.POST.get("note", ""), request.method == "POST", None
    if sent:
        try:
            reporter = ensure_player(request.session)
            reports.report_name(reporter.pk, accused_id, name, note=note, address=address_key(request))
        except Refused as refused:
            refusal = refused
    context = {
        "name": name,
        "note": note[: 2 * MAX_NOTE],
        "refusal": refusal,
        "done": sent and not refusal,
        "back": safe_next_url(request) or _referrer_path(request),
    }
    return render(request, "rooms/moderation/report_name.html", context, status=400 if refusal else 200)


def _referrer_path(request: HttpRequest) -> str:
    """Returns the referrer's path if it is on this site, and otherwise "/"."""
    site, referrer = request.build_absolute_uri("/"), request.headers.get("Referer", "")
    return "/" + referrer.removeprefix(site).lstrip("/\\") if referrer.startswith(site) else "/"


def _rows(typed: list[str]) -> list[int]:
    row_forms = [RowForm({"row": one}) for one in typed]
    return [form.cleaned_data["row"] for form in row_forms if form.is_valid()]
