"""Choosing a slate's game, rules and names."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from engine.games.schieber.rules import SEATS
from rooms.common.errors import Refused
from rooms.common.names import clean_name, clean_text
from rooms.presenters import PRESENTERS
from rooms.presenters.fields import choice
from rooms.presenters.options import DEFAULT_GAME, OptionsForm, Section
from rooms.slates import operations
from rooms.slates.api import SLATE_GAMES
from rooms.slates.commands import stamp_in
from rooms.slates.models import Slate
from rooms.slates.series import next_match


class SlateOptionsForm(OptionsForm):
    game = choice(_("Game"), [(name, PRESENTERS[name].title) for name in SLATE_GAMES], DEFAULT_GAME)
    level = partner_level = None  # type: ignore[assignment]

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "SlateOptionsForm":
        """Takes the options of all games, and falls back on Schieber for a game that a slate cannot keep."""
        game = asked if (asked := str(options.get("game")).strip().lower()) in SLATE_GAMES else DEFAULT_GAME
        return cls({"game": game, **PRESENTERS[game].own_options(options)})

    def sections(self) -> list[Section]:
        return [section for section in super().sections() if section.game.name in SLATE_GAMES]


def options_of(slate: Slate) -> dict[str, str]:
    return {"game": slate.game, **PRESENTERS[slate.game].options_from(slate.rules)}


def apply_set_up(slate: Slate, form: SlateOptionsForm, typed: Mapping[str, str]) -> Slate:
    """Returns the slate to go on with: another game begins the next match, so that no entry is lost."""
    if not form.is_valid():
        raise Refused(form.first_error)
    wanted = form.presenter.name, form.rules, names_in(typed)
    if form.presenter.name != slate.game and slate.entries:
        return next_match(slate.pk, *wanted)
    return operations.change_slate(slate.pk, stamp_in(typed), operations.set_up, *wanted)


def names_in(form: Mapping[str, str]) -> list[str]:
    """By seat. A name may be left out."""
    typed = [clean_text(form.get(f"name-{seat}", "")) for seat in range(SEATS)]
    return [name and clean_name(name) for name in typed]
