"""The forms for a slate's game and rules."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from engine.game import Json
from rooms.presenters import PRESENTERS
from rooms.presenters.fields import choice
from rooms.presenters.options import DEFAULT_GAME, OptionsForm, Section
from rooms.slates.api import SLATE_GAMES


class SlateOptionsForm(OptionsForm):
    """For the games that are also played online. A slate can change from one of them to another."""

    game = choice(_("Game"), [(name, PRESENTERS[name].title) for name in SLATE_GAMES], DEFAULT_GAME)
    level = partner_level = None  # type: ignore[assignment]

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "SlateOptionsForm":
        """Takes the options of all games, and falls back on Schieber for a game that a slate cannot keep."""
        game = asked if (asked := str(options.get("game")).strip().lower()) in SLATE_GAMES else DEFAULT_GAME
        return cls({"game": game, **PRESENTERS[game].own_options(options)})

    def sections(self) -> list[Section]:
        return [section for section in super().sections() if section.game.name in SLATE_GAMES]

    @property
    def game_name(self) -> str:
        return self.presenter.name

    @property
    def options_to_save(self) -> dict[str, str]:
        """What the player's next slate or table starts with."""
        return self.presenter.own_options(self.given)


class OwnRulesForm(forms.Form):
    """The base class for a game that only a slate keeps. Such a slate stays with its game."""

    game_name: str

    @property
    def rules(self) -> Json:
        raise NotImplementedError

    @property
    def first_error(self) -> str:
        return str(next(iter(self.errors.values()))[0])

    @property
    def options_to_save(self) -> dict[str, str]:
        return {}

    def sections(self) -> list[Section]:
        return []


RulesForm = SlateOptionsForm | OwnRulesForm
