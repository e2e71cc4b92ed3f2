"""The pages about a group's people, its rules and its settings."""

import json

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from rooms.common.form_refusals import refusal_shown_in
from rooms.common.links import link_to
from rooms.evenings.names_form import NamesForm
from rooms.groups import founding, joining, people
from rooms.groups.changes import person_in, require_founder
from rooms.groups.forms import NameForm, RulesForm, SettingsForm
from rooms.groups.limits import TAKEOVER_WAIT
from rooms.groups.personal_data import KEPT
from rooms.groups.views.access import Visit, for_members, form_for_members
from rooms.groups.views.shown import everyone_in
from rooms.presenters import PRESENTERS
from rooms.scorebook.claims import played_together
from rooms.scorebook.models import Person

GONE = (Person.Status.LEFT, Person.Status.REMOVED)


@form_for_members
def all_people(visit: Visit) -> HttpResponse:
    form = NameForm(visit.posted)
    if visit.accepts(form):
        with refusal_shown_in(form, "name"):
            joining.add_name(visit.me, form.cleaned_data["name"])
            messages.success(visit.request, _("The name is on the list."))
            return redirect(reverse("group-people", args=[visit.group.key]) + "#add")
    everyone = everyone_in(visit.group).values()
    return visit.page(
        "people",
        form,
        active=[person for person in everyone if person.is_active],
        former=[person for person in everyone if person.name and person.status in GONE],
    )


@form_for_members
def paste_people(visit: Visit) -> HttpResponse:
    form = NamesForm(visit.posted)
    if visit.accepts(form) and form.is_accepted():
        with refusal_shown_in(form, "players"):
            listed = [name for line in form.cleaned_data["players"] for name in line]
            added = joining.add_names(visit.me, listed)
            text = _("New on the list: %(added)d. There already: %(known)d.")
            messages.success(visit.request, text % {"added": added, "known": len(listed) - added})
            return redirect("group-people", visit.group.key)
    return visit.page("paste_people", form)


@form_for_members
def one_person(visit: Visit, person_id: int) -> HttpResponse:
    person = person_in(visit.group, person_id, active=False)
    if visit.posted is not None and person != visit.me:
        require_founder(visit.me)
    form = NameForm(visit.posted, initial={"name": person.name})
    if visit.accepts(form):
        with refusal_shown_in(form, "name"):
            people.rename(visit.me, person_id, form.cleaned_data["name"])
            messages.success(visit.request, _("The changes are saved."))
            return redirect("group-people", visit.group.key)
    own_link = reverse("group-own-link", args=[visit.me.key]) if person == visit.me else ""
    return visit.page(
        "myself" if person == visit.me else "person",
        form,
        person=person,
        has_phone=person.memberships.exists(),
        could_be_me=not played_together(visit.me, person),
        link=link_to(visit.request, own_link),
        takeover_days=TAKEOVER_WAIT.days,
    )


@for_members
def renew_own_link(visit: Visit) -> HttpResponse:
    if visit.posted is not None:
        joining.renew_own_link(visit.me, visit.player.pk)
        messages.success(visit.request, _("You have a new personal link."))
    return redirect("group-person", visit.group.key, visit.me.pk)


@form_for_members
def rules(visit: Visit) -> HttpResponse:
    group = visit.group
    if visit.posted is not None:
        require_founder(visit.me)
    game = PRESENTERS.get(visit.request.GET.get("game", ""), PRESENTERS[group.game])
    options = game.options_from(group.rules) if game.name == group.game else {}
    form = RulesForm(visit.posted, initial={"game": game.name, **options})
    if visit.accepts(form):
        with refusal_shown_in(form):
            founding.set_rules(visit.me, form.chosen("game"), form.rules)
            messages.success(visit.request, _("The changes are saved."))
            return redirect("group-rules", group.key)
    return visit.page("rules", form, games=PRESENTERS.values(), rules=json.dumps(group.rules))


@form_for_members
def settings(visit: Visit) -> HttpResponse:
    require_founder(visit.me)
    group = visit.group
    form = SettingsForm(visit.posted, initial={"name": group.name, "season_month": group.season_month})
    if visit.accepts(form):
        with refusal_shown_in(form):
            founding.set_name_and_season(visit.me, **form.cleaned_data)
            messages.success(visit.request, _("The changes are saved."))
            return redirect(group)
    return visit.page("settings", form, days=KEPT.days)
