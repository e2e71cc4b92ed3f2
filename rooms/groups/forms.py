"""The group's forms. They read what was typed; the operations decide whether it may be done."""

from calendar import FRIDAY
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.dates import MONTHS, WEEKDAYS
from django.utils.translation import gettext_lazy as _

from rooms.groups.limits import DATES_AHEAD
from rooms.groups.rhythm import LAST, Rhythm
from rooms.presenters import PRESENTERS
from rooms.presenters.options import OptionsForm
from rooms.scorebook.models import Person
from rooms.slates.api import SLATE_GAMES

GUEST = 0
MONTHLY = -1
WEEKS_OF_A_MONTH = {
    1: _("The first"),
    2: _("The second"),
    3: _("The third"),
    4: _("The fourth"),
    LAST: _("The last"),
}
RHYTHMS = [
    (1, _("Every week")),
    (2, _("Every 2 weeks")),
    (4, _("Every 4 weeks")),
    (MONTHLY, _("Every month")),
    (0, _("Only once")),
]
_FIELD = {"class": "field"}


def _text(label: Any, *, help_text: Any = "", autocomplete: str = "off") -> forms.CharField:
    widget = forms.TextInput({**_FIELD, "dir": "auto", "autocomplete": autocomplete})
    return forms.CharField(label=label, help_text=help_text, required=False, widget=widget)


def _number_from(
    choices: Iterable[tuple[int, Any]], label: Any, *, left_out: int | None = None
) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=int,
        required=left_out is None,
        initial=left_out,
        empty_value=left_out,  # type: ignore[arg-type]
        widget=forms.Select(_FIELD),
    )


class JoinForm(forms.Form):
    own_name = _text(_("Your name"), help_text=_("As the others know you."), autocomplete="given-name")


class NewGroupForm(JoinForm):
    name = _text(_("The group’s name"), help_text=_("For example: Donnschtigsjass"))
    field_order = ["name"]


class NameForm(forms.Form):
    name = _text(_("Name"))


class SettingsForm(forms.Form):
    name = _text(_("The group’s name"))
    season_month = _number_from(MONTHS.items(), _("A new season begins in"))


class RulesForm(OptionsForm):
    level = partner_level = None  # type: ignore[assignment]


class DateForm(forms.Form):
    every_weeks = _number_from(RHYTHMS, _("How often"))
    week_of_month = _number_from(WEEKS_OF_A_MONTH.items(), _("Which one in the month"), left_out=1)
    weekday = _number_from(WEEKDAYS.items(), _("Day of the week"), left_out=FRIDAY)
    day = forms.DateField(
        label=_("Day"),
        help_text=_("The dates begin on or after this day. Leave it empty to begin now."),
        required=False,
        widget=forms.DateInput({**_FIELD, "type": "date"}, "%Y-%m-%d"),
    )
    hour = forms.TimeField(
        label=_("Time"), initial=time(19, 30), widget=forms.TimeInput({**_FIELD, "type": "time"}, "%H:%M")
    )
    first_month = _number_from(MONTHS.items(), _("First month"), left_out=1)
    last_month = _number_from(MONTHS.items(), _("Last month"), left_out=12)
    place = _text(_("Where (optional)"))

    def clean_day(self) -> date:
        day: date | None = self.cleaned_data["day"]
        if day is None and self.cleaned_data.get("every_weeks") != MONTHLY:
            raise forms.ValidationError(self.fields["day"].error_messages["required"])
        if day and day > timezone.localdate() + DATES_AHEAD:
            raise forms.ValidationError(_("Please choose a date within the next two years."))
        return day or timezone.localdate()

    @property
    def rhythm(self) -> Rhythm:
        weeks, months = (
            self.cleaned_data["every_weeks"],
            map(self.cleaned_data.__getitem__, ("first_month", "last_month")),
        )
        return (
            Rhythm(0, self.cleaned_data["week_of_month"], *months)
            if weeks == MONTHLY
            else Rhythm(weeks, 0, *months)
        )

    @property
    def at(self) -> datetime:
        """The day and the hour. For a monthly date, the day moves on to the chosen weekday."""
        day = self.cleaned_data["day"]
        if self.rhythm.week_of_month:
            day = max(day, timezone.localdate())
            day += timedelta(days=(self.cleaned_data["weekday"] - day.weekday()) % 7)
        return timezone.make_aware(datetime.combine(day, self.cleaned_data["hour"]))


class AnswerForm(forms.Form):
    day = forms.DateField()


class SlateForm(forms.Form):
    """The game and players of a new slate. Seats are in the order of play, so partners are two apart."""

    game = forms.ChoiceField(
        label=_("Game"),
        choices=[(name, PRESENTERS[name].title) for name in SLATE_GAMES],
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, people: Iterable[Person], initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        choices = [*((person.pk, person.name) for person in people), (GUEST, _("A guest"))]
        for seat in range(4):
            self.fields[f"seat_{seat}"] = _number_from(choices, _("Player %(number)d") % {"number": seat + 1})

    def teams(self) -> list[list[forms.BoundField]]:
        return [[self[f"seat_{seat}"] for seat in (team, team + 2)] for team in (0, 1)]

    @property
    def person_ids(self) -> list[int | None]:
        return [self.cleaned_data[f"seat_{seat}"] or None for seat in range(4)]
