"""The pages about one's own data. They serve guests as well, and make no player for whoever has none."""

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rooms.accounts import forms
from rooms.accounts.access import SIGNED_OFF, form_page
from rooms.common.pages import refusal_page
from rooms.common.rate_limits import Limit
from rooms.core.players import player_of
from rooms.core.signals import logging_out
from rooms.daily import browser as daily_browser
from rooms.evenings.ending import running_evenings_of
from rooms.models import Player
from rooms.moderation.fingerprints import note_visit
from rooms.presenters.preferences import COOKIE_PREFIX, OFFER_COOKIE, PreferencesForm
from rooms.privacy import cleanup, personal_data, removal
from rooms.privacy.export import stream_export

EXPORTS = Limit("exports", "5/hour")


@require_safe
def export(request: HttpRequest) -> HttpResponseBase:
    player = player_of(request.session)
    if player is None:
        return redirect("account")
    if not EXPORTS.take(player.pk):
        messages.error(request, _("That is too many attempts. Please wait an hour."))
        return redirect("account")
    pieces = stream_export(player, request.session.get("options"))
    response = StreamingHttpResponse(pieces, content_type="application/json")
    response["Content-Disposition"] = str(content_disposition_header(True, "jass-data.json"))
    return response


def delete(request: HttpRequest) -> HttpResponse:
    player, user = player_of(request.session), request.user
    if player is None:
        return redirect("account")
    if user.is_staff:
        # The admin's log of what they did would go with them.
        return refusal_page(request, _("A staff account can be deleted only in the admin."), status=403)
    if evenings := running_evenings_of(player):
        status = 409 if request.method == "POST" else 200
        return render(
            request, "rooms/evenings/before_deleting_data.html", {"evenings": evenings}, status=status
        )
    form = forms.CurrentPasswordForm(request) if user.is_authenticated else forms.AccountForm(request)
    if not form.is_valid():
        return form_page(request, "delete", form)
    note_visit(request, player.pk)  # So that a mute or a ban holds for the next cookie.
    response = redirect("account")
    logging_out.send(Player, player=player, response=response)
    if user.is_authenticated:
        user.delete()
    removal.erase(player.pk)
    auth.logout(request)
    messages.success(request, _("Your data is deleted."), extra_tags=f"{SIGNED_OFF} erased")
    return response


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "guest_days": cleanup.GUESTS_KEPT.days,
        "unused_days": cleanup.UNUSED_KEPT.days,
        "chat_days": cleanup.CHAT_KEPT.days,
        "quick_match_hours": round(cleanup.QUICK_MATCH_KEPT.total_seconds() / 3600),
        "cookie_days": settings.SESSION_COOKIE_AGE // 86400,
        "csrf_days": settings.CSRF_COOKIE_AGE // 86400,
        "session_cookie": settings.SESSION_COOKIE_NAME,
        "daily_cookie": daily_browser.COOKIE_NAME,
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
        "preference_cookies": [
            settings.LANGUAGE_COOKIE_NAME,
            OFFER_COOKIE,
            *(COOKIE_PREFIX + name for name in PreferencesForm.base_fields),
        ],
        "features": [(feature.PRIVACY_NOTE, feature.KEPT.days) for feature in personal_data.FEATURES],
        "contact": settings.JASS_CONTACT,
    }
    return render(request, "rooms/privacy/privacy.html", context)
