"""Choosing a slate's game, rules and names."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from engine.games import new_game
from engine.games.schieber.rules import SEATS
from rooms.common.errors import Refused
from rooms.common.form_refusals import about_field
from rooms.common.names import clean_name, clean_text
from rooms.presenters import PRESENTERS
from rooms.presenters.fields import choice
from rooms.presenters.options import DEFAULT_GAME, OptionsForm, Section
from rooms.slates import operations
from rooms.slates.api import SLATE_GAMES
from rooms.slates.changes import change_slate
from rooms.slates.commands import stamp_in
from rooms.slates.links import Access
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


def apply_set_up(access: Access, form: SlateOptionsForm, typed: Mapping[str, str]) -> Slate:
    """Saves the form, and returns the slate to go on with.

    Another game is for the next match, so that no entry is lost. So are other rules once an owner has counted
    the result.
    """
    if not form.is_valid():
        raise Refused(form.first_error, field=next(iter(form.errors)))
    slate, stamp = access.slate, stamp_in(typed, access.player_id)
    game, rules, names = form.presenter.name, form.rules, names_in(typed)
    is_settled = slate.has_owner and slate.result.finished_at is not None
    if is_settled and game == slate.game and new_game(game, rules) == new_game(game, slate.rules):
        return slate
    if is_settled or (game != slate.game and slate.entries):
        slate = next_match(slate, game, rules)
        if slate.entries:
            raise Refused(_("The next match has already begun. Please change the rules there."))
        stamp = stamp._replace(seen=slate.version)
    return change_slate(slate.pk, stamp, operations.set_up, game, rules, names)


def names_in(form: Mapping[str, str]) -> list[str]:
    """Returns the typed names by seat. One may be left empty."""
    names = []
    for field in (f"name-{seat}" for seat in range(SEATS)):
        with about_field(field):
            names.append(clean_text(form.get(field, "")) and clean_name(form[field]))
    return names
