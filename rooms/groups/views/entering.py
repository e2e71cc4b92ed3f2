"""Founding and joining a group. Only a POST changes anything, so a link preview joins nobody."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from rooms.common.errors import Refused
from rooms.common.form_refusals import about_field, refusal_shown_in
from rooms.common.names import animal_in, clean_name
from rooms.common.pages import refusal_page
from rooms.common.rate_limits import address_key
from rooms.core.limits import ROOMS_OF_A_PLAYER, ROOMS_OF_AN_ADDRESS
from rooms.core.players import ensure_player, player_of
from rooms.groups import founding, joining
from rooms.groups.forms import JoinForm, NewGroupForm, RulesForm
from rooms.groups.limits import JOINS_OF_AN_ADDRESS
from rooms.groups.models import Group
from rooms.groups.views.access import by_group_link, refuse_link, render_page, visit_of, was_removed
from rooms.groups.views.overview import overview
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Person, Roster


def _form(kind: type[JoinForm], request: HttpRequest) -> JoinForm:
    player = player_of(request.session)
    name = player.name if player and not animal_in(player.name) else ""
    return kind(request.POST if request.method == "POST" else None, initial={"own_name": name})


@never_cache
def new_group(request: HttpRequest) -> HttpResponse:
    form = _form(NewGroupForm, request)
    if form.is_valid():
        with refusal_shown_in(form):
            return redirect(_found(request, **form.cleaned_data))
    return render_page(request, "new", form)


def _found(request: HttpRequest, name: str, own_name: str) -> Group:
    """Founds a group, which starts with the visitor's last options, and counts strokes."""
    name = founding.clean_group_name(name)
    with about_field("own_name"):
        own_name = clean_name(own_name)
    if not (
        ROOMS_OF_AN_ADDRESS.take(address_key(request))
        and ROOMS_OF_A_PLAYER.take((player := ensure_player(request.session)).pk)
    ):
        raise Refused(_("That is too many new tables. Please wait a few minutes."))
    options = request.session.get("options", {}) | {"striche": "on"}
    game = RulesForm(initial=options).presenter
    return founding.found_group(player, name, own_name, game.name, game.rules_from(options))


@by_group_link
def by_the_link(request: HttpRequest, group: Group) -> HttpResponse:
    """Shows a member the group's page, and anyone else an invitation."""
    if visit := visit_of(request, group):
        return overview(visit) if group.used_key == group.key and visit.posted is None else redirect(group)
    if was_removed(request, group.roster):
        return refuse_link(request, group.roster)
    if "X-Watching" in request.headers:
        return HttpResponse(status=403)  # The open tab of someone who has left.
    form = _form(JoinForm, request)
    if form.is_valid():
        with refusal_shown_in(form):
            with about_field("own_name"):
                name = clean_name(form.cleaned_data["own_name"])
            _count_join(request)
            joining.join(group, ensure_player(request.session), name)
            return redirect(group)
    return render_page(request, "join", form, group_name=group.name)


def _count_join(request: HttpRequest) -> None:
    if not JOINS_OF_AN_ADDRESS.take(address_key(request)):
        raise Refused(_("Too many messages at once. Wait a moment."))


def _no_person(request: HttpRequest, roster: Roster | None) -> HttpResponse:
    return refusal_page(request, _("This personal link is no longer valid."), status=410)


@by_link(Person.objects.filter(status=Person.Status.ACTIVE), Link.Role.PERSONAL, _no_person)
def by_own_link(request: HttpRequest, person: Person) -> HttpResponse:
    group = person.roster.group
    if (visit := visit_of(request, group)) and visit.me == person:
        return redirect(group)
    form = forms.Form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusal_shown_in(form):
            _count_join(request)
            joining.add_device(person, ensure_player(request.session))
            messages.success(request, _("This device now knows you as %(name)s.") % {"name": person.name})
            return redirect(group)
    so_far = visit and visit.me.name
    return render_page(request, "own_link", form, name=person.name, group_name=group.name, so_far=so_far)


@never_cache
def from_the_table(request: HttpRequest, code: str) -> HttpResponse:
    """Redirects a member to the group. This address lets nobody in, so slates and calendars can show it."""
    if visit := visit_of(request, Group.objects.filter(room__code=code).first()):
        return redirect(visit.group)
    text = _("Only members can see this group. On a new device, please open the group’s link first.")
    return refusal_page(request, text, status=403)
