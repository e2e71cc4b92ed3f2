"""What people type: an evening's options, a name, and a table's totals."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from rooms.common.errors import Refused
from rooms.common.names import clean_text
from rooms.evenings import limits
from rooms.evenings.models import MAX_TITLE, Evening
from rooms.scorebook.models import MAX_PERSON_NAME, MAX_RESIDENCE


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
    digits = re.sub(r"[\s'’]", "", typed)
    if digits and not re.fullmatch(r"[0-9]{1,9}", digits):
        raise Refused(gettext("Please type the points as a whole number, such as 942."))
    return int(digits) if digits else None


class EveningOptionField(forms.TypedChoiceField):
    """One of a few values. Left out, it keeps the evening's own, which for a new one is the default."""

    widget = forms.RadioSelect

    def __init__(self, label: Any, choices: Iterable[tuple[object, Any]], **more: Any) -> None:
        values = dict(choices)
        coerce = {str(value): value for value in values}.get
        super().__init__(label=label, choices=values, coerce=coerce, required=False, empty_value=None, **more)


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
        [(number, number) for number in limits.DEALS_IN_A_PASSE],
        error_messages={"invalid_choice": _("A Passe has 4, 8 or 12 deals.")},
    )
    drop_worst = EveningOptionField(
        _("Everyone’s worst Passe"), [(False, _("Counts")), (True, _("Is dropped"))]
    )
    same_deals = EveningOptionField(
        _("The tables’ cards"),
        [(False, _("Each its own")), (True, _("The same for all"))],
        help_text=_("With the same cards, your points are how far you beat the others who held them."),
    )
    turn_seconds = EveningOptionField(
        _("Turn clock"), [(seconds, f"{seconds} s") for seconds in limits.TURN_SECONDS]
    )
    sign_up_open = EveningOptionField(
        _("Sign-up by link"),
        [(True, pgettext_lazy("sign-up", "Open")), (False, pgettext_lazy("sign-up", "Closed"))],
    )

    def __init__(self, evening: Evening, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(evening, name) for name in self.base_fields})
        self.evening = evening
        if drawn := evening.drawn.count() if evening.pk else 0:
            for name in ("venue", "fixed_partners", "deals", "same_deals"):
                del self.fields[name]
            passen = self.fields["passen"]
            assert isinstance(passen, EveningOptionField)
            passen.choices = [(number, str(number)) for number in range(drawn, limits.MOST_PASSEN + 1)]
            if not evening.online:
                del self.fields["turn_seconds"]

    def clean_title(self) -> str:
        return clean_text(self.cleaned_data["title"])

    def fill_in_evening(self) -> None:
        for name, value in self.cleaned_data.items():
            if value is not None:
                setattr(self.evening, name, value)
        self.evening.same_deals &= self.evening.online
