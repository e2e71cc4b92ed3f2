"""Opening a free slate whose result counts in the group's tally."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from engine.slates.free import MOST_SIDES
from rooms.common.form_refusals import refusal_shown_in
from rooms.groups.slates import open_group_slate
from rooms.groups.views.access import Visit, form_for_members
from rooms.scorebook.models import Person
from rooms.slates.games.free import FreeChoices, FreeSlate
from rooms.slates.new_free import check_number_of_sides


class FreeSlateForm(FreeChoices):
    guests = forms.TypedChoiceField(
        label=_("Guests"),
        choices=[(count, count) for count in range(MOST_SIDES)],
        coerce=int,
        widget=forms.Select({"class": "field"}),
    )

    def __init__(self, data: Any, people: Iterable[Person], me: Person) -> None:
        super().__init__(data)
        self.fields["people"] = forms.TypedMultipleChoiceField(
            choices=[(person.pk, person.name) for person in people],
            coerce=int,
            initial=[me.pk],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    @property
    def seating(self) -> list[int | None]:
        return [*self.cleaned_data["people"], *[None] * self.cleaned_data["guests"]]

    def clean(self) -> None:
        if not self.errors:
            check_number_of_sides(len(self.seating))


@form_for_members
def new_free_slate(visit: Visit) -> HttpResponse:
    form = FreeSlateForm(visit.posted, visit.group.roster.active_people(), visit.me)
    if visit.accepts(form):
        with refusal_shown_in(form):
            rules = form.rules_for(len(form.seating))
            return redirect(open_group_slate(visit.me, visit.player.pk, FreeSlate.name, form.seating, rules))
    return visit.page("new_free_slate", form)
