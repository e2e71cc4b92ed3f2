"""From a link to the member who opened it, and what every page of a group does alike."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from rooms.common.errors import Refused
from rooms.common.pages import refusal_page, way_back
from rooms.core.players import RENEWED_AFTER, ensure_player, player_of
from rooms.groups.limits import CHANGES_OF_A_PLAYER
from rooms.groups.lookups import person_of
from rooms.groups.models import Group, Person
from rooms.models import Player

View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    group: Group
    me: Person
    player: Player

    def page(self, template: str, status: int = 200, **context: object) -> HttpResponse:
        shown = {"group": self.group, "me": self.me, **context}
        return render(self.request, f"rooms/groups/{template}.html", shown, status=status)

    @property
    def posted(self) -> Any:
        return self.request.POST if self.request.method == "POST" else None


def group_with(key: str) -> Group | None:
    groups = Group.objects.select_related("room__match")
    return groups.filter(key=key).first() or groups.filter(former_links__key=key).first()


def turn_away(request: HttpRequest, group: Group | None, key: str) -> HttpResponse:
    """What someone who is no member is told. Only the present link says which group it is."""
    if group is None:
        text = _("There is no group at this link. It may have been deleted, or the link is incomplete.")
        return refusal_page(request, text, status=404)
    player = player_of(request.session)
    known = person_of(group, player.pk if player else None)
    if known and known.status == Person.Status.REMOVED:
        return refusal_page(request, _("You have been removed from this group."), status=403)
    if key != group.key:
        text = _("This link lets nobody new in. Please ask a member for the new one.")
        return refusal_page(request, text, status=410)
    return redirect(group)


def visit_of(request: HttpRequest, group: Group | None) -> Visit | None:
    """A member's visit keeps both the group and their cookie alive."""
    player = player_of(request.session)
    me = person_of(group, player.pk) if group and player else None
    if not (group and me and me.is_active):
        return None
    if group.used_at < (now := timezone.now()) - RENEWED_AFTER:
        Group.objects.filter(pk=group.pk).update(used_at=now)
    return Visit(request, group, me, ensure_player(request.session))


def for_members(view: View) -> View:
    """The view gets a `Visit`. If it raises Refused, the page that was open says why."""

    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, key: str, **arguments: object) -> HttpResponse:
        group = group_with(key)
        if (visit := visit_of(request, group)) is None:
            return turn_away(request, group, key)
        if request.method == "POST" and not CHANGES_OF_A_PLAYER.take(visit.player.pk):
            return refusal_page(request, _("Too many messages at once. Wait a moment."), status=429)
        try:
            return view(visit, **arguments)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(visit.group)

    return checked


def button(operation: Callable[..., object], done: Any = "") -> View:
    """The view of a button that calls `operation(member, **the address's arguments)` and leads back."""

    def press(visit: Visit, **arguments: object) -> HttpResponse:
        if visit.posted is not None:
            operation(visit.me, **arguments)
            if done:
                messages.success(visit.request, str(done))
        return redirect(way_back(visit.request) or visit.group)

    return for_members(press)


def outcome_of(form: forms.Form, operation: Callable[[dict[str, Any]], HttpResponse]) -> HttpResponse | None:
    """None if the form is yet to be filled in or was refused. It then says why, and keeps what was typed."""
    try:
        return operation(form.cleaned_data) if form.is_valid() else None
    except Refused as refusal:
        form.add_error(None, str(refusal))
        return None


def status_of(form: forms.Form) -> int:
    return 400 if form.is_bound else 200
