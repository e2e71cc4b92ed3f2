from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rooms.championships.limits import MOST_EVENINGS
from rooms.common.names import clean_text
from rooms.evenings.forms import EveningOptionField
from rooms.evenings.models import MAX_TITLE
from rooms.scorebook.models import Person

_FIELD = {"class": "field"}


class CountingForm(forms.Form):
    counting = forms.IntegerField(
        label=_("How many of a player’s best evenings count"),
        required=False,
        min_value=1,
        max_value=MOST_EVENINGS,
        widget=forms.NumberInput({**_FIELD, "placeholder": pgettext_lazy("evenings", "All")}),
    )
    by_rank = EveningOptionField(_("What is added up"), [(False, _("Points")), (True, _("Ranks"))])
    title = forms.CharField(
        label=_("Name of the championship"),
        required=False,
        max_length=MAX_TITLE,
        widget=forms.TextInput(_FIELD),
    )

    def clean_title(self) -> str:
        return clean_text(self.cleaned_data["title"])

    @property
    def changes(self) -> dict[str, Any]:
        """The fields that were sent. An empty `counting` means all evenings."""
        sent = {name: value for name, value in self.cleaned_data.items() if name in self.data}
        return {name: value for name, value in sent.items() if value is not None or name == "counting"}


class RenameForm(forms.Form):
    name = forms.CharField(label=_("Name"), required=False, widget=forms.TextInput({**_FIELD, "dir": "auto"}))


class MergeForm(forms.Form):
    def __init__(self, data: Any, others: Iterable[Person]) -> None:
        super().__init__(data)
        names = [(one.pk, ", ".join(filter(None, (one.name, one.residence)))) for one in others]
        self.fields["other"] = forms.TypedChoiceField(
            label=_("Is the same person as"),
            choices=[("", "–"), *names],
            coerce=int,
            widget=forms.Select(_FIELD),
        )
