from typing import Any

from django.conf import settings
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from bots.players import Level
from bots.rating.deals import can_be_rated
from rooms.lobby.policy import OpenTablePolicy, RatedTablePolicy
from rooms.presenters.fields import choice, switch
from rooms.presenters.options import OptionsForm


class OpenTableForm(OptionsForm):
    partner_level = None  # type: ignore[assignment]
    rated = switch(
        _("Counts for the rating"),
        help_text=_("For Schieber under Classic or Simple. The computers play as Normal."),
    )
    table_language = choice(_("Language at the table"), settings.LANGUAGES, "")

    def __init__(self, data: Any = None, *, initial: dict[str, str] | None = None) -> None:
        super().__init__(data, initial=initial)
        self.fields["table_language"].initial = get_language()
        if not (self.is_bound or can_be_rated(self.presenter.name, {})):
            self.common.remove("rated")

    def clean(self) -> None:
        super().clean()
        if not self.errors and self.is_rated and not can_be_rated(self.presenter.name, self.rules):
            self.add_error(
                "rated",
                gettext("Only Schieber under Classic or Simple, with no further rules, can be rated."),
            )

    @property
    def is_rated(self) -> bool:
        return self.chosen("rated") == "on"

    @property
    def kind(self) -> str:
        return RatedTablePolicy.kind if self.is_rated else OpenTablePolicy.kind

    @property
    def computers(self) -> str:
        """The computers' level: Normal if rated, so that letting one play during a break gains nothing."""
        return Level.NORMAL.value if self.is_rated else self.chosen("level")
