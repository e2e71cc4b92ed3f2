"""What people type: an evening's options, a name, and a table's totals."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, time
from typing import Any, NamedTuple

from django import forms
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from engine.games.schieber.rules import MOST_DEALS
from rooms.common.errors import Refused
from rooms.common.names import clean_text
from rooms.evenings import limits
from rooms.evenings.models import MAX_NOTE, MAX_PLACE, MAX_TITLE, Evening
from rooms.scorebook.models import MAX_PERSON_NAME, MAX_RESIDENCE

EARLIEST_YEAR, LATEST_YEAR = 2000, 2100
# The names of a table's fields, by side.
TOTAL_FIELDS = ("points", "other_points", "third_points", "fourth_points")


def entrant_name(typed: str) -> str:
    name = clean_text(typed)
    if not name:
        raise Refused(gettext("Please type a name."))
    if len(name) > MAX_PERSON_NAME:
        text = gettext(
            "“%(start)s…” is too long. A name has at most %(limit)d characters and a line of its own."
        )
        raise Refused(text % {"start": name[:30], "limit": MAX_PERSON_NAME})
    return name


def entrant_residence(typed: str) -> str:
    residence = clean_text(typed)
    if len(residence) > MAX_RESIDENCE:
        text = gettext("“%(start)s…” is too long. A place of residence has at most %(limit)d characters.")
        raise Refused(text % {"start": residence[:30], "limit": MAX_RESIDENCE}, field="residence")
    return residence


def typed_points(typed: str) -> int | None:
    """Reads points, or None from an empty field. Thousands may be set off, as in 1'024."""
    digits = re.sub(r"[\s'’]", "", typed).replace("−", "-")
    if digits and not re.fullmatch(r"-?[0-9]{1,9}", digits):
        raise Refused(gettext("Please type the points as a whole number, such as 942."))
    return int(digits) if digits else None


class WholeNumberField(forms.IntegerField):
    """An optional number in a text field, which unlike a number field takes 1'000 and keeps a mistake."""

    def __init__(self, label: Any, least: int, most: int, **more: Any) -> None:
        widget = forms.TextInput({"class": "field", "inputmode": "numeric", "autocomplete": "off"})
        super().__init__(label=label, required=False, widget=widget, **more)
        self.least, self.most = least, most

    def to_python(self, value: Any) -> int | None:
        with suppress(Refused):
            number = typed_points("" if value is None else str(value))
            if number is None or self.least <= number <= self.most:
                return number
        text = gettext("Please type a whole number from %(least)d to %(most)d.")
        raise forms.ValidationError(text % {"least": self.least, "most": self.most})


class EveningOptionField(forms.TypedChoiceField):
    """One of a few values. Left out, it keeps the evening's own, which for a new one is the default."""

    widget = forms.RadioSelect

    def __init__(self, label: Any, choices: Iterable[tuple[object, Any]], **more: Any) -> None:
        values = dict(choices)
        coerce = {str(value): value for value in values}.get
        super().__init__(label=label, choices=values, coerce=coerce, required=False, empty_value=None, **more)


class Fold(NamedTuple):
    """Fields that are folded away."""

    fields: list[forms.BoundField]
    has_errors: bool


class EveningOptionsForm(forms.Form):
    """The options of an evening. Once a Passe is drawn, those that it was played by are not offered."""

    title = forms.CharField(
        label=_("Name of the evening"),
        required=False,
        max_length=MAX_TITLE,
        widget=forms.TextInput({"class": "field", "placeholder": _("Jass evening")}),
    )
    venue = EveningOptionField(
        _("Where do you play?"), [("hall", _("In a hall")), ("online", pgettext_lazy("venue", "Online"))]
    )
    fixed_partners = EveningOptionField(
        _("Partners"),
        [(False, _("Drawn for each Passe")), (True, _("Fixed pairs"))],
        help_text=_("Einzelschieber or Partnerschieber."),
    )
    passen = EveningOptionField(
        _("Passen"),
        [(number, number) for number in range(1, limits.MOST_PASSEN + 1)],
        widget=forms.Select({"class": "field"}),
        error_messages={"invalid_choice": _("An evening has 1 to 8 Passen, and no fewer than are drawn.")},
    )
    deals = EveningOptionField(
        _("Deals in a Passe"),
        [(number, number) for number in range(1, MOST_DEALS + 1)],
        widget=forms.Select({"class": "field"}),
        error_messages={"invalid_choice": _("A Passe has 1 to 24 deals.")},
    )
    same_deals = EveningOptionField(
        _("The tables’ cards"),
        [(False, _("Each its own")), (True, _("The same for all"))],
        help_text=_("With the same cards, your points are how far you beat the others who held them."),
    )
    turn_seconds = EveningOptionField(
        _("Turn clock"), [(seconds, f"{seconds} s") for seconds in limits.TURN_SECONDS]
    )

    date = forms.DateField(
        label=pgettext_lazy("evening", "Date"),
        required=False,
        widget=forms.DateInput({"class": "field", "type": "date"}, "%Y-%m-%d"),
    )
    time = forms.TimeField(
        label=pgettext_lazy("evening", "Time"),
        required=False,
        widget=forms.TimeInput({"class": "field", "type": "time"}, "%H:%M"),
    )
    runs_itself = EveningOptionField(
        _("Who starts each Passe?"),
        [(True, _("The site, from that time on")), (False, _("The organiser"))],
        help_text=_("Without a date and a time, the organiser does."),
    )
    place = forms.CharField(
        label=pgettext_lazy("evening", "Place"),
        required=False,
        max_length=MAX_PLACE,
        widget=forms.TextInput({"class": "field"}),
    )
    note = forms.CharField(
        label=_("A note for everyone"),
        required=False,
        max_length=MAX_NOTE,
        widget=forms.Textarea({"class": "field", "rows": 3}),
        help_text=_("Such as the entry fee, the meal or the prizes."),
    )
    entry_limit = WholeNumberField(
        _("Most people who can enter"),
        limits.FEWEST_ENTRANTS,
        limits.MOST_ENTRANTS,
        help_text=_("Any more go on a waiting list."),
    )
    sign_up_open = EveningOptionField(
        _("Sign-up by link"),
        [(True, pgettext_lazy("sign-up", "Open")), (False, pgettext_lazy("sign-up", "Closed"))],
    )

    game = EveningOptionField(_("Game"), [("schieber", _("Schieber")), ("differenzler", _("Differenzler"))])
    drop_worst = EveningOptionField(
        _("Everyone’s worst Passe"), [(False, _("Counts")), (True, _("Is dropped"))]
    )
    match_bonus = WholeNumberField(
        _("Bonus for a Match"), 0, limits.LARGEST_MATCH_BONUS, help_text=_("Leave it empty for none.")
    )
    sit_out_credit = WholeNumberField(
        _("Points for sitting out"),
        0,
        limits.LARGEST_CREDIT,
        help_text=_("Leave it empty for the player’s own mean."),
    )
    hold_back = EveningOptionField(
        _("The last standings"), [(False, _("Show at once")), (True, _("Hold back for the Rangverlesen"))]
    )

    INVITATION = ("date", "time", "runs_itself", "place", "note", "entry_limit", "sign_up_open")
    REGULATION = ("game", "drop_worst", "match_bonus", "sit_out_credit", "hold_back")

    def __init__(self, evening: Evening, data: Any = None) -> None:
        initial = {name: getattr(evening, name) for name in self.base_fields if name not in ("date", "time")}
        initial |= {
            "date": evening.starts_at and timezone.localdate(evening.starts_at),
            "time": evening.starts_at_time,
            "runs_itself": evening.runs_itself or not (evening.online and evening.starts_at),
            "match_bonus": evening.match_bonus or None,
        }
        super().__init__(data, initial=initial)
        self.evening = evening
        if drawn := evening.drawn.count() if evening.pk else 0:
            left_out = ["venue", "game", "fixed_partners", "deals", "same_deals"]
            left_out += ["sit_out_credit", "hold_back"] if evening.online else ["turn_seconds", "runs_itself"]
            left_out += ["match_bonus"] if evening.online or evening.lowest_wins else []
            for name in left_out:
                del self.fields[name]
            passen = self.fields["passen"]
            assert isinstance(passen, EveningOptionField)
            passen.choices = [(number, str(number)) for number in range(drawn, limits.MOST_PASSEN + 1)]

    def basics(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.INVITATION + self.REGULATION]

    def invitation(self) -> Fold:
        return self._fold(self.INVITATION)

    def regulation(self) -> Fold:
        return self._fold(self.REGULATION)

    def _fold(self, names: tuple[str, ...]) -> Fold:
        fields = [field for field in self if field.name in names]
        return Fold(fields, any(field.errors for field in fields))

    def clean_title(self) -> str:
        return clean_text(self.cleaned_data["title"])

    def clean_place(self) -> str:
        return clean_text(self.cleaned_data["place"])

    def clean_note(self) -> str:
        return "\n".join(filter(None, map(clean_text, self.cleaned_data["note"].splitlines())))

    def clean(self) -> None:
        if self.errors:
            return
        chosen = self._chosen()
        day, hour = chosen["date"], chosen["time"]
        if day and not EARLIEST_YEAR <= day.year <= LATEST_YEAR:
            self.add_error("date", gettext("Please check the year."))
        elif hour and not day:
            self.add_error("date", gettext("Please choose the date too."))
        elif day and chosen["runs_itself"] and chosen["venue"] == Evening.Venue.ONLINE:
            if hour is None:
                self.add_error("time", gettext("An evening that starts by itself needs a time."))
            elif day < timezone.localdate() and day != self.initial["date"]:
                self.add_error("date", gettext("That day is over."))

    def _chosen(self) -> dict[str, Any]:
        """Returns every option: as it was sent, or else as it was."""
        sent = {
            name: value
            for name, value in self.cleaned_data.items()
            if name in self.data and not (value is None and isinstance(self.fields[name], EveningOptionField))
        }
        return {**self.initial, **sent}

    def fill_in_evening(self) -> None:
        evening, chosen = self.evening, self._chosen()
        day, hour = chosen.pop("date"), chosen.pop("time")
        chosen["starts_at"] = day and timezone.make_aware(datetime.combine(day, hour or time.min))
        if (chosen["hold_back"], chosen["passen"]) != (evening.hold_back, evening.passen):
            chosen["revealed_from"] = None
        if chosen["match_bonus"] is None:
            chosen["match_bonus"] = 0
        # The page hides what does not apply, but still sends it.
        if chosen["venue"] == Evening.Venue.ONLINE:
            chosen |= {"game": Evening.Game.SCHIEBER, "match_bonus": 0, "sit_out_credit": None}
            chosen |= {"hold_back": False, "runs_itself": bool(day) and chosen["runs_itself"]}
        else:
            chosen |= {"same_deals": False, "runs_itself": False}
        if chosen["game"] == Evening.Game.DIFFERENZLER:
            chosen |= {"fixed_partners": False, "match_bonus": 0}
        for name, value in chosen.items():
            setattr(evening, name, value)
