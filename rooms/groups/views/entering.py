"""The ways in. Only a button changes anything, so a chat app's preview of a link joins nobody."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from rooms.common.errors import Refused
from rooms.common.names import animal_in, clean_name
from rooms.common.pages import refusal_page
from rooms.common.rate_limits import address_key
from rooms.core.limits import ROOMS_OF_A_PLAYER, ROOMS_OF_AN_ADDRESS
from rooms.core.players import ensure_player, player_of
from rooms.groups import founding, joining
from rooms.groups.forms import JoinForm, NewGroupForm, RulesForm
from rooms.groups.limits import JOINS_OF_AN_ADDRESS
from rooms.groups.lookups import person_of
from rooms.groups.models import Group, Person
from rooms.groups.views.access import group_with, outcome_of, status_of, turn_away, visit_of
from rooms.groups.views.overview import overview


def _form(kind: type[JoinForm], request: HttpRequest) -> JoinForm:
    player = player_of(request.session)
    name = player.name if player and not animal_in(player.name) else ""
    return kind(request.POST if request.method == "POST" else None, initial={"own_name": name})


@never_cache
def new_group(request: HttpRequest) -> HttpResponse:
    """It starts with the visitor's last options, and counts strokes."""

    def found(typed: dict[str, Any]) -> HttpResponse:
        name, own_name = founding.clean_group_name(typed["name"]), clean_name(typed["own_name"])
        if not (
            ROOMS_OF_AN_ADDRESS.take(address_key(request))
            and ROOMS_OF_A_PLAYER.take((player := ensure_player(request.session)).pk)
        ):
            raise Refused(_("That is too many new tables. Please wait a few minutes."))
        options = request.session.get("options", {}) | {"striche": "on"}
        game = RulesForm(initial=options).presenter
        return redirect(founding.found_group(player, name, own_name, game.name, game.rules_from(options)))

    form = _form(NewGroupForm, request)
    return outcome_of(form, found) or render(
        request, "rooms/groups/new.html", {"form": form}, status=status_of(form)
    )


@never_cache
def by_the_link(request: HttpRequest, key: str) -> HttpResponse:
    """The group's page for a member, and an invitation for anyone else."""
    group = group_with(key)
    if visit := visit_of(request, group):
        return overview(visit) if key == visit.group.key and visit.posted is None else redirect(visit.group)
    player = player_of(request.session)
    known = person_of(group, player.pk) if group and player else None
    if group is None or key != group.key or (known and known.status == Person.Status.REMOVED):
        return turn_away(request, group, key)
    if "X-Watching" in request.headers:
        return HttpResponse(status=403)  # The open tab of someone who has left.
    return _invitation(request, group)


def _invitation(request: HttpRequest, group: Group) -> HttpResponse:
    def join(typed: dict[str, Any]) -> HttpResponse:
        name = clean_name(typed["own_name"])
        if not JOINS_OF_AN_ADDRESS.take(address_key(request)):
            raise Refused(_("Too many messages at once. Wait a moment."))
        joining.join(group, ensure_player(request.session), name)
        return redirect(group)

    form = _form(JoinForm, request)
    return outcome_of(form, join) or render(
        request, "rooms/groups/join.html", {"form": form, "group_name": group.name}, status=status_of(form)
    )


@never_cache
def by_own_link(request: HttpRequest, key: str) -> HttpResponse:
    try:
        person = joining.person_with_own_key(key)
        if (visit := visit_of(request, person.group)) and visit.me == person:
            return redirect(person.group)
        if request.method != "POST":
            context = {
                "name": person.name,
                "group_name": person.group.name,
                "so_far": visit and visit.me.name,
            }
            return render(request, "rooms/groups/own_link.html", context)
        if not JOINS_OF_AN_ADDRESS.take(address_key(request)):
            return refusal_page(request, _("Too many messages at once. Wait a moment."), status=429)
        joining.add_device(key, ensure_player(request.session))
    except Refused as refusal:
        return refusal_page(request, refusal, status=410)
    messages.success(request, _("This device now knows you as %(name)s.") % {"name": person.name})
    return redirect(person.group)


@never_cache
def from_the_table(request: HttpRequest, code: str) -> HttpResponse:
    """An address that never changes and lets nobody in, for slates and calendars, which others see."""
    if visit := visit_of(request, Group.objects.filter(room__code=code).first()):
        return redirect(visit.group)
    text = _("Only members can see this group. On a new device, please open the group’s link first.")
    return refusal_page(request, text, status=403)
