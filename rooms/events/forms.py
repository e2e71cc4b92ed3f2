"""What people type: an evening's options, lists of names, and a table's totals."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from rooms.common.errors import Refused
from rooms.common.names import clean_text, same_name
from rooms.events import limits
from rooms.events.entrants import too_many_names
from rooms.events.models import MAX_ENTRANT_NAME, MAX_TITLE, Event
from rooms.events.pasted_names import names_in, partners_in

SAME_PERSON, ANOTHER_PERSON = "same", "another"


def entrant_name(typed: str) -> str:
    name = clean_text(typed)
    if not name:
        raise Refused(gettext("Please type a name."))
    if len(name) > MAX_ENTRANT_NAME:
        text = gettext(
            "“%(start)s…” is too long. A name has at most %(limit)d characters and a line of its own."
        )
        raise Refused(text % {"start": name[:30], "limit": MAX_ENTRANT_NAME})
    return name


def typed_points(typed: str) -> int | None:
    """None for an empty field. Thousands may be set off, as in 1'024."""
    digits = re.sub(r"[\s'’]", "", typed)
    if digits and not re.fullmatch(r"[0-9]{1,9}", digits):
        raise Refused(gettext("Please type the points as a whole number, such as 942."))
    return int(digits) if digits else None


class OptionField(forms.TypedChoiceField):
    """One of a few values. Left out, it keeps the evening's own, which for a new one is the default."""

    widget = forms.RadioSelect

    def __init__(self, label: Any, choices: Iterable[tuple[object, Any]], **more: Any) -> None:
        values = dict(choices)
        super().__init__(
            label=label,
            choices=list(values.items()),
            coerce={str(value): value for value in values}.get,
            required=False,
            empty_value=None,
            **more,
        )


class OptionsForm(forms.Form):
    """The options of an evening. Once a Passe is drawn, those that it was played by are not offered."""

    ONLINE_ONLY = ("same_deals", "turn_seconds")

    title = forms.CharField(
        label=_("Name of the evening"),
        required=False,
        max_length=MAX_TITLE,
        widget=forms.TextInput({"class": "field", "placeholder": _("Jass evening")}),
    )
    venue = OptionField(
        _("Where do you play?"), [("hall", _("In a hall")), ("online", pgettext_lazy("venue", "Online"))]
    )
    fixed_partners = OptionField(
        _("Partners"),
        [(False, _("Drawn for each Passe")), (True, _("Fixed pairs"))],
        help_text=_("Einzelschieber or Partnerschieber."),
    )
    passen = OptionField(
        _("Passen"),
        [(number, number) for number in range(1, limits.MOST_PASSEN + 1)],
        widget=forms.Select({"class": "field"}),
        error_messages={"invalid_choice": _("An evening has 1 to 8 Passen, and no fewer than are drawn.")},
    )
    deals = OptionField(
        _("Deals in a Passe"),
        [(number, number) for number in limits.DEALS_IN_A_PASSE],
        error_messages={"invalid_choice": _("A Passe has 4, 8 or 12 deals.")},
    )
    drop_worst = OptionField(_("Everyone’s worst Passe"), [(False, _("Counts")), (True, _("Is dropped"))])
    same_deals = OptionField(
        _("The tables’ cards"),
        [(False, _("Each its own")), (True, _("The same for all"))],
        help_text=_("With the same cards, your points are how far you beat the others who held them."),
    )
    turn_seconds = OptionField(
        _("Turn clock"), [(seconds, f"{seconds} s") for seconds in limits.TURN_SECONDS]
    )
    sign_up_open = OptionField(
        _("Sign-up by link"),
        [(True, pgettext_lazy("sign-up", "Open")), (False, pgettext_lazy("sign-up", "Closed"))],
    )

    def __init__(self, event: Event, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(event, name) for name in self.base_fields})
        self.event = event
        if drawn := event.drawn.count() if event.pk else 0:
            for name in ("venue", "fixed_partners", "deals", "same_deals"):
                del self.fields[name]
            passen = self.fields["passen"]
            assert isinstance(passen, OptionField)
            passen.choices = [(number, str(number)) for number in range(drawn, limits.MOST_PASSEN + 1)]
            if not event.online:
                del self.fields["turn_seconds"]

    def clean_title(self) -> str:
        return clean_text(self.cleaned_data["title"])

    def fill_in_event(self) -> None:
        for name, value in self.cleaned_data.items():
            if value is not None:
                setattr(self.event, name, value)
        self.event.same_deals &= self.event.online


class NamesForm(forms.Form):
    """Pasted names. It gains a question for each name that it holds twice, or that is `listed` already."""

    players = forms.CharField(
        label=_("Names, one on each line"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"class": "field", "rows": 8, "spellcheck": "false", "autocapitalize": "words"}
        ),
    )

    def __init__(self, data: Any = None, *, fixed_partners: bool = False, listed: Sequence[str] = ()) -> None:
        super().__init__(data)
        self._fixed_partners, self._listed = fixed_partners, listed
        self._numbers: dict[int, Iterator[int]] = defaultdict(lambda: count(2))

    @property
    def questions(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "players"]

    def clean_players(self) -> list[list[str]]:
        """Groups for `add_names`."""
        try:
            lines = self._lines()
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
        taken, distinct = list(self._listed), []
        for line in lines:
            distinct.append([name for typed in line if (name := self._told_apart(typed, taken))])
        if not self._fixed_partners:
            return distinct
        alone = [line[0] for line in distinct if len(line) == 1]
        pairs = [line for line in distinct if len(line) == 2]
        return pairs + [alone[index : index + 2] for index in range(0, len(alone), 2)]

    def clean(self) -> None:
        if any(question.data not in (SAME_PERSON, ANOTHER_PERSON) for question in self.questions):
            raise forms.ValidationError(gettext("Some names are equal. Please answer below, and send again."))

    def _lines(self) -> list[list[str]]:
        pasted = self.cleaned_data["players"]
        if len(pasted) > limits.MOST_PASTED_CHARACTERS:
            text = gettext("That is too much text. An evening has room for %(limit)d names.")
            raise Refused(text % {"limit": limits.MOST_ENTRANTS})
        lines = [partners_in(line) if self._fixed_partners else [line] for line in names_in(pasted)]
        # Doubles may yet bring the list down to the limit, which `add_names` holds.
        if (names := sum(map(len, lines))) > 2 * limits.MOST_ENTRANTS:
            raise Refused(too_many_names(names))
        return [[entrant_name(name) for name in line] for line in lines]

    def _told_apart(self, name: str, taken: list[str]) -> str | None:
        """The name to list, with a number if it is a namesake's. None if it only repeats a line."""
        equal = [index for index, other in enumerate(taken) if same_name(other, name)]
        if equal and self._answer_about(taken[equal[0]]) != ANOTHER_PERSON:
            return name if equal[0] < len(self._listed) else None
        if equal:
            numbered = (f"{name[: MAX_ENTRANT_NAME - 6]} ({number})" for number in self._numbers[equal[0]])
            name = next(one for one in numbered if not any(same_name(other, one) for other in taken))
        taken.append(name)
        return name

    def _answer_about(self, name: str) -> object:
        # Named after the name, so that an answer cannot slip to another when the list is edited.
        field = f"equal-{name.encode().hex()}"
        self.fields = self.fields | {
            field: forms.ChoiceField(
                label=gettext("“%(name)s” is there more than once. Who is that?") % {"name": name},
                choices=[(SAME_PERSON, gettext("One person")), (ANOTHER_PERSON, gettext("Different people"))],
                help_text=gettext("Different people get a number, unless you change a name."),
                widget=forms.RadioSelect,
                required=False,
            )
        }
        return self.data.get(field)
