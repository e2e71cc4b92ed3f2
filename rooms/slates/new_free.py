"""The form for a new free slate, which reads its players from a typed or pasted list."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from engine.slates.free import FEWEST_SIDES, MOST_SIDES
from rooms.common.errors import Refused
from rooms.common.names import clean_name, clean_text, name_key
from rooms.slates.games.free import FreeChoices


def check_number_of_sides(count: int) -> None:
    if not FEWEST_SIDES <= count <= MOST_SIDES:
        text = _("A free slate is for %(fewest)d to %(most)d players or teams, not %(count)d.")
        raise forms.ValidationError(text % {"fewest": FEWEST_SIDES, "most": MOST_SIDES, "count": count})


class NewFreeSlateForm(FreeChoices):
    players = forms.CharField(
        label=gettext_lazy("Players or teams"),
        help_text=gettext_lazy("2 to 8 names, one on each line."),
        required=False,
        max_length=2000,
        widget=forms.Textarea({"class": "field", "rows": 5, "dir": "auto", "autocapitalize": "words"}),
    )
    field_order = ["players"]

    def clean_players(self) -> list[str]:
        lines = list(filter(None, map(clean_text, self.cleaned_data["players"].splitlines())))
        check_number_of_sides(len(lines))
        names: dict[str, str] = {}
        for line in lines:
            try:
                name = clean_name(line)
            except Refused as refusal:
                raise forms.ValidationError(f"{line[:30]}… {refusal}") from None
            if name_key(name) in names:
                text = _("“%(name)s” is there twice. Add an initial, so that you can tell them apart.")
                raise forms.ValidationError(text % {"name": name})
            names[name_key(name)] = name
        return list(names.values())
