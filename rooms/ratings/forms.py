"""The options of a rated match against computers."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from bots.rating.deals import can_be_rated
from engine.games.schieber.rules import PROPOSED_TARGET, USUAL_TARGETS
from rooms.presenters.options import OptionsForm


class RatedOptionsForm(OptionsForm):
    SESSION_KEY = "rated options"

    def clean(self) -> None:
        super().clean()
        if not self.errors and not can_be_rated(self.presenter.name, self.rules):
            self.add_error("game", _("Only Schieber under Classic or Simple, with no house rules, is rated."))

    def offered_fields(self) -> list[forms.BoundField]:
        self._offer_only("scoring", set(PROPOSED_TARGET))
        self._offer_only("target", set(map(str, USUAL_TARGETS)))
        return [self[name] for name in ("scoring", "target", "weis", *self.common)]

    def _offer_only(self, name: str, values: set[str]) -> None:
        field: Any = self.fields[name]
        field.choices = [(value, label) for value, label in field.choices if value in values]
