"""The form in which the organiser gives an entrant a penalty or a bonus."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rooms.common.names import clean_text
from rooms.evenings.forms import WholeNumberField
from rooms.evenings.limits import LARGEST_ADJUSTMENT
from rooms.evenings.models import MAX_REASON, Adjustment, Evening
from rooms.scorebook.models import Person

PENALTY, BONUS = "penalty", "bonus"


class AdjustmentForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Penalty or bonus"),
        choices=[(PENALTY, pgettext_lazy("evening", "Penalty")), (BONUS, _("Bonus"))],
        initial=PENALTY,
        widget=forms.RadioSelect,
    )
    points = WholeNumberField(_("Points"), 0, LARGEST_ADJUSTMENT, help_text=_("Leave it empty for none."))
    reason = forms.CharField(
        label=_("What for?"),
        required=False,
        max_length=MAX_REASON,
        widget=forms.TextInput({"class": "field"}),
        help_text=_("Everyone can read this below the standings."),
    )

    def __init__(self, evening: Evening, entrant: Person, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.entrant, self.fixed_partners = entrant, evening.fixed_partners
        self.bonus_sign = -1 if evening.lowest_wins else 1
        if given := Adjustment.objects.filter(person=entrant).first():
            kind = BONUS if given.points * self.bonus_sign > 0 else PENALTY
            self.initial = {"kind": kind, "points": abs(given.points), "reason": given.reason}

    def save(self) -> None:
        """Replaces the entrant's adjustment. A fixed partner gets it too, since the two share a rank."""
        people = [self.entrant]
        if self.fixed_partners and self.entrant.pair:
            people = list(self.entrant.roster.people.filter(pair=self.entrant.pair))
        Adjustment.objects.filter(person__in=people).delete()
        if points := self.cleaned_data["points"]:
            sign = self.bonus_sign if self.cleaned_data["kind"] == BONUS else -self.bonus_sign
            reason = clean_text(self.cleaned_data["reason"])
            Adjustment.objects.bulk_create(
                Adjustment(person=one, points=sign * points, reason=reason) for one in people
            )
