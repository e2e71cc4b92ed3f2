"""The form for a pasted list of names, with its review step and its questions about equal names."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from rooms.common.errors import Refused
from rooms.common.names import name_key
from rooms.evenings.entrants import check_room_for
from rooms.evenings.forms import entrant_name, entrant_residence
from rooms.evenings.list_columns import Column, ListedName, names_in_row
from rooms.evenings.pasted_names import PastedRow, Reading, read_list
from rooms.scorebook.models import MAX_PERSON_NAME

SAME_PERSON, ANOTHER_PERSON = "same", "another"
SAMPLES_OF_A_COLUMN = 3
COLUMN_LABELS = {
    Column.NAME: pgettext_lazy("evening", "Name"),
    Column.RESIDENCE: _("Place of residence"),
    Column.PARTNER: _("Second person: name"),
    Column.PARTNER_RESIDENCE: _("Second person: residence"),
    Column.IGNORED: _("Leave out"),
}


class ReviewedColumn(NamedTuple):
    kind: Column
    samples: list[str]


class ReviewedLine(NamedTuple):
    row: PastedRow
    kept: bool
    people: list[ListedName]


class ListReview:
    """A reading of the list, with the organiser's corrections if `data` holds those for this very reading."""

    labels = COLUMN_LABELS

    def __init__(self, reading: Reading, data: QueryDict) -> None:
        self.digest = hashlib.sha256(repr(reading).encode()).hexdigest()
        self.seen = data.get("reading") == self.digest
        kinds = list(reading.columns)
        kept = {str(at) for at, row in enumerate(reading.rows) if not row.dropped}
        if self.seen:
            chosen = (data.get(f"column-{at}") for at in range(len(kinds)))
            kinds = [Column(kind) if kind in COLUMN_LABELS else Column.IGNORED for kind in chosen]
            kept = set(data.getlist("line"))
        self.lines = [
            ReviewedLine(row, str(at) in kept, names_in_row(row.cells, kinds))
            for at, row in enumerate(reading.rows)
        ]
        rows = [row.cells for row in reading.rows if not row.dropped]
        self.columns = [
            ReviewedColumn(kind, [cells[at] for cells in rows if cells[at]][:SAMPLES_OF_A_COLUMN])
            for at, kind in enumerate(kinds)
        ]

    @property
    def people(self) -> list[list[ListedName]]:
        """One or two for each line that is kept."""
        return [line.people for line in self.lines if line.kept and line.people]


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
    data: QueryDict

    def __init__(
        self, data: QueryDict | None = None, *, fixed_partners: bool = False, listed: Sequence[str] = ()
    ) -> None:
        super().__init__(data)
        self.fixed_partners = fixed_partners
        self.review: ListReview | None = None
        """Set by validation, unless the list is plain."""
        self._listed = {name_key(name): name for name in listed}
        self._added: dict[str, str] = {}
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))

    @property
    def questions(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "players"]

    def is_accepted(self) -> bool:
        """True if the form is valid, and the list is plain or the organiser has seen how it was read."""
        return self.is_valid() and (self.review is None or self.review.seen)

    def clean_players(self) -> list[list[ListedName]]:
        """Returns the groups for `add_names`."""
        try:
            lines = self._distinct(self._people())
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if not self.fixed_partners:
            return [[person] for line in lines for person in line]
        alone = [line[0] for line in lines if len(line) == 1]
        pairs = [line for line in lines if len(line) == 2]
        return pairs + [alone[index : index + 2] for index in range(0, len(alone), 2)]

    def clean(self) -> None:
        if any(question.data not in (SAME_PERSON, ANOTHER_PERSON) for question in self.questions):
            raise forms.ValidationError(gettext("Some names are equal. Please answer below, and send again."))

    def _people(self) -> list[list[ListedName]]:
        reading = read_list(self.cleaned_data["players"], fixed_partners=self.fixed_partners)
        review = ListReview(reading, self.data)
        self.review = None if reading.plain else review
        if review.seen and not review.people:
            raise Refused(gettext("No name is left. Tick a line, and say which column holds the name."))
        return [
            [ListedName(entrant_name(name), entrant_residence(residence)) for name, residence in line]
            for line in review.people
        ]

    def _distinct(self, lines: list[list[ListedName]]) -> list[list[ListedName]]:
        # Before any question is asked, since no answer would make room.
        check_room_for(len({name_key(person.name) for line in lines for person in line}))
        return [
            [person._replace(name=name) for person in line if (name := self._distinct_name(person.name))]
            for line in lines
        ]

    def _distinct_name(self, name: str) -> str | None:
        """Returns the name to list, with a number if it is a namesake's. None if it only repeats a line."""
        key = name_key(name)
        if earlier := self._added.get(key) or self._listed.get(key):
            if self._answer_about(earlier) != ANOTHER_PERSON:
                return None if key in self._added else name
            stem = name[: MAX_PERSON_NAME - 6]
            numbers = self._numbers[name_key(stem)]
            while key in self._added or key in self._listed:
                name = f"{stem} ({next(numbers)})"
                key = name_key(name)
        self._added[key] = name
        return name

    def _answer_about(self, name: str) -> object:
        # Named after the name, so that an answer cannot slip to another when the list is edited.
        field = f"equal-{name.encode().hex()}"
        # A new dict, because validation is iterating over the old one.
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
