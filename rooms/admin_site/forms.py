"""Helpers for the moderation views: permission checks, reading the verdict form, and reporting the result."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rooms.common.errors import Refused
from rooms.moderation.models import MAX_NOTE, Ground
from rooms.moderation.reports import clean_note
from rooms.moderation.sanctions import Verdict

REFUSED_FORM = "refused form"
DURATIONS = {
    "hour": (gettext_lazy("1 hour"), timedelta(hours=1)),
    "day": (gettext_lazy("1 day"), timedelta(days=1)),
    "week": (gettext_lazy("1 week"), timedelta(weeks=1)),
    "month": (gettext_lazy("30 days"), timedelta(days=30)),
    "permanent": (gettext_lazy("Permanent"), None),
}


def moderator(request: HttpRequest, *rights: str) -> User:
    """Returns the user, or raises PermissionDenied unless they have these moderation permissions."""
    if not isinstance(request.user, User) or not request.user.has_perms(
        [f"moderation.{one}" for one in rights]
    ):
        raise PermissionDenied
    return request.user


def posted_note(request: HttpRequest) -> str:
    return clean_note(request.POST.get("note", ""))


def posted_verdict(request: HttpRequest, *, other_needs_note: bool = True) -> Verdict:
    """Returns the reason, note and duration that the moderator posted. Raises Refused if one is missing."""
    ground, span, note = request.POST.get("ground", ""), request.POST.get("span", ""), posted_note(request)
    if ground not in Ground.values or (ground == Ground.OTHER and other_needs_note and not note):
        raise Refused(_("Please choose a reason, or write one in the note."), field="note")
    if span not in DURATIONS:
        raise Refused(_("Please choose how long it lasts."), field="span")
    return Verdict(moderator(request), ground, note, DURATIONS[span][1])


@contextmanager
def reporting_outcome(request: HttpRequest) -> Iterator[None]:
    """Shows a success message, or on Refused rolls back, shows the error and keeps the form's input."""
    try:
        yield
    except Refused as refusal:
        transaction.set_rollback(True)
        typed = {name: request.POST.get(name, "")[: 10 * MAX_NOTE] for name in ("ground", "span", "note")}
        request.session[REFUSED_FORM] = typed | {
            "action": request.path,
            "field": refusal.field,
            "error": str(refusal),
        }
        # Also at the top, since the form may be gone, as when another moderator was quicker.
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("That is done, and in the log."))


def redirect_to_list(request: HttpRequest, name: str) -> HttpResponse:
    """Redirects to the list that the form was on, keeping its search and page number."""
    return redirect(reverse(name, query=request.GET))


def page(request: HttpRequest, template: str, title: str, **context: object) -> HttpResponse:
    """Renders a moderation template with the admin's context."""
    shared = {**admin.site.each_context(request), "title": title, "spans": DURATIONS, "max_note": MAX_NOTE}
    shared["refused"] = request.session.pop(REFUSED_FORM, None)
    return render(request, f"admin/moderation/{template}.html", shared | context)
