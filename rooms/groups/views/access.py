"""Checks that the visitor is a member, and holds what all of a group's views do alike."""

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

from rooms.common.errors import Refused
from rooms.common.form_refusals import refusal_shown_in
from rooms.common.pages import View, refusal_page, safe_next_url
from rooms.core.players import RENEWED_AFTER, ensure_player, player_of
from rooms.groups.limits import CHANGES_OF_A_PLAYER
from rooms.groups.models import Group
from rooms.models import Player
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Person, Roster


def render_page(
    request: HttpRequest, template: str, form: forms.Form | None = None, **context: object
) -> HttpResponse:
    status = 400 if form and form.errors else 200
    return render(request, f"rooms/groups/{template}.html", {"form": form, **context}, status=status)


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    group: Group
    me: Person
    player: Player

    def page(self, template: str, form: forms.Form | None = None, **context: object) -> HttpResponse:
        return render_page(self.request, template, form, group=self.group, me=self.me, **context)

    @property
    def posted(self) -> Any:
        return self.request.POST if self.request.method == "POST" else None

    def count_change(self) -> None:
        if not CHANGES_OF_A_PLAYER.take(self.player.pk):
            raise Refused(_("Too many messages at once. Wait a moment."))

    def accepts(self, form: forms.Form) -> bool:
        """True if the form is valid and within the rate of changes. Otherwise the form holds the reason."""
        if form.is_valid():
            with refusal_shown_in(form):
                self.count_change()
        return form.is_valid()


def refuse_link(request: HttpRequest, roster: Roster | None) -> HttpResponse:
    """Answers a link that leads nowhere, one that was renewed, or any link of someone who was removed."""
    if roster is None:
        text = _("There is no group at this link. It may have been deleted, or the link is incomplete.")
        return refusal_page(request, text, status=404)
    if was_removed(request, roster):
        return refusal_page(request, _("You have been removed from this group."), status=403)
    text = _("This link lets nobody new in. Please ask a member for the new one.")
    return refusal_page(request, text, status=410)


by_group_link = by_link(Group.objects.select_related("room__match"), Link.Role.JOIN, refuse_link)


def was_removed(request: HttpRequest, roster: Roster) -> bool:
    player = player_of(request.session)
    known = roster.person_of(player.pk) if player else None
    return known is not None and known.status == Person.Status.REMOVED


def visit_of(request: HttpRequest, group: Group | None) -> Visit | None:
    """Returns None unless the visitor is a member. A visit puts off the group's expiry and the cookie's."""
    player = player_of(request.session)
    me = group.roster.member(player.pk) if group and player else None
    if not (group and me):
        return None
    if group.used_at < (now := timezone.now()) - RENEWED_AFTER:
        Group.objects.filter(pk=group.pk).update(used_at=now)
    return Visit(request, group, me, ensure_player(request.session))


def form_for_members(view: View) -> View:
    """Passes the view a `Visit`, whose `accepts` it has to ask. Anyone else is sent to the invitation."""

    @by_group_link
    @wraps(view)
    def checked(request: HttpRequest, group: Group, **arguments: object) -> HttpResponse:
        if (visit := visit_of(request, group)) is None:
            return (
                refuse_link(request, group.roster) if was_removed(request, group.roster) else redirect(group)
            )
        return view(visit, **arguments)

    return checked


def for_members(view: View) -> View:
    """Passes the view a `Visit`, and limits the rate of changes. For a view with nothing typed to keep."""

    @wraps(view)
    def limited(visit: Visit, **arguments: object) -> HttpResponse:
        if visit.posted is not None:
            visit.count_change()
        return view(visit, **arguments)

    return form_for_members(limited)


def button(operation: Callable[..., object], done: Any, *, then: str = "") -> View:
    """Returns the view of a button, which calls `operation(member, **the URL's arguments)`.

    It shows the message `done`, and leads to the page named `then`, or else back.
    """

    def press(visit: Visit, **arguments: object) -> HttpResponse:
        if visit.posted is None:
            return redirect(visit.group)
        operation(visit.me, **arguments)
        messages.success(visit.request, str(done))
        return redirect(then or safe_next_url(visit.request) or visit.group)

    return for_members(press)
