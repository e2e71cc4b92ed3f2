"""The forms that change a Passe's seats by hand."""

from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from engine.games.schieber.rules import SEATS
from rooms.common.errors import Refused
from rooms.evenings import reseating
from rooms.evenings.forms import entrant_name
from rooms.evenings.models import Evening, Passe
from rooms.evenings.overview import alphabetical, in_alphabetical_order

NO_CHOICE = ("", "…")


class Seating:
    """A Passe's seats that can be changed, and the people who could take one."""

    def __init__(self, evening: Evening, passe: Passe) -> None:
        self.evening, self.passe = evening, passe
        self.seats = list(reseating.open_seats(passe).select_related("person__roster", "result__table"))
        self.sitting_out = list(passe.sitting_out.select_related("roster"))
        self.unseated = list(evening.roster.active_people().exclude(lines__result__table__passe=passe))


def _table(number: int) -> str:
    return gettext("Table %(number)s") % {"number": number}


class SeatField(forms.ChoiceField):
    widget = forms.Select({"class": "field"})
    default_error_messages = {"invalid_choice": _("The seats have changed meanwhile. Please choose again.")}


class NameField(forms.CharField):
    """A name from the list, a new one, or none."""

    widget = forms.TextInput({"class": "field", "list": "unseated", "autocomplete": "off"})

    def clean(self, value: Any) -> str:
        try:
            return entrant_name(value) if value and value.strip() else ""
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class SeatingForm(forms.Form):
    change: ClassVar[str]
    """The value of the button that sends this form."""

    def __init__(self, seating: Seating, data: QueryDict) -> None:
        super().__init__(data if data.get("change") == self.change else None)
        self.seating = seating
        self.offer()

    def offer(self) -> None:
        """Sets the fields' choices and initial values."""
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError


class SwapForm(SeatingForm):
    change = "swap"

    def offer(self) -> None:
        where = {seat.person: _table(seat.result.table.number) for seat in self.seating.seats if seat.person}
        where |= dict.fromkeys(self.seating.sitting_out, gettext("sits out"))
        self.people = {str(person.pk): person for person in where}
        choices = [(one.pk, f"{one.shown_name} · {where[one]}") for one in in_alphabetical_order(where)]
        self.fields["one"] = SeatField(label=_("Who changes places?"), choices=[NO_CHOICE, *choices])
        self.fields["other"] = SeatField(label=_("With whom?"), choices=[NO_CHOICE, *choices])

    def save(self) -> None:
        one, other = (self.people[self.cleaned_data[name]] for name in ("one", "other"))
        reseating.swap(self.seating.passe, one, other)


class SubstituteForm(SeatingForm):
    change = "substitute"

    def offer(self) -> None:
        # The value names the person too, so that a repeat does not sign off the substitute.
        self.seats = {f"{seat.pk}-{seat.person_id or 0}": seat for seat in self.seating.seats}
        empty = gettext("Empty seat")
        labels = {
            key: f"{seat.person.shown_name if seat.person else empty} · {_table(seat.result.table.number)}"
            for key, seat in self.seats.items()
        }
        vacant = [key for key, seat in self.seats.items() if not (seat.person and seat.person.is_active)]
        self.fields["seat"] = SeatField(
            label=_("Who is missing?"),
            choices=[NO_CHOICE, *sorted(labels.items(), key=lambda choice: alphabetical(choice[1]))],
            initial=next(iter(vacant), ""),
            help_text=_("They are signed off, and get no points from this table."),
        )
        self.fields["substitute"] = NameField(
            label=_("Who plays instead?"),
            required=False,
            help_text=_(
                "A name from the list, or a new one. Leave it empty for a stand-in who is not ranked."
            ),
        )

    def save(self) -> None:
        seat, name = self.seats[self.cleaned_data["seat"]], self.cleaned_data["substitute"]
        reseating.substitute(self.seating.evening, self.seating.passe, seat, name)


class NewTableForm(SeatingForm):
    change = "add"

    def offer(self) -> None:
        names = iter(person.name for person in self.seating.unseated)
        sides = self.seating.evening.sides
        for seat in sorted(range(SEATS), key=sides.__getitem__):
            label = pgettext("evening", "Name")
            if sides.count(sides[seat]) > 1:
                label = gettext("Team %(letter)s") % {"letter": "AB"[sides[seat]]}
            self.fields[f"name_{seat}"] = NameField(label=label, required=False, initial=next(names, ""))

    def clean(self) -> None:
        if not (self.errors or any(self.cleaned_data.values())):
            self.add_error("name_0", gettext("Please type a name."))

    def save(self) -> None:
        names = [self.cleaned_data[f"name_{seat}"] for seat in range(SEATS)]
        reseating.add_table(self.seating.evening, self.seating.passe, names)


class CloseTableForm(SeatingForm):
    change = "close"

    def offer(self) -> None:
        numbers = sorted({seat.result.table.number for seat in self.seating.seats})
        self.fields["table"] = SeatField(
            label=_("Which table?"),
            choices=[NO_CHOICE, *((number, _table(number)) for number in numbers)],
            help_text=_("Its players take empty seats, or sit out."),
        )

    def save(self) -> None:
        reseating.close_table(self.seating.evening, self.seating.passe, int(self.cleaned_data["table"]))
