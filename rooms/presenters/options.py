"""The form for a new match's options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from bots.players import Level
from engine.game import Json
from engine.games import new_game
from rooms.common.levels import LEVELS
from rooms.presenters import PRESENTERS
from rooms.presenters.fields import InvalidOption, OptionField, choice
from rooms.presenters.presenter import Presenter

DEFAULT_GAME = "schieber"
PLAYERS = "players"
SAME = "same"


@dataclass(frozen=True)
class Section:
    """One game's part of the options form."""

    game: Presenter
    chosen: bool
    shown: list[forms.BoundField]
    folded: list[forms.BoundField]

    @property
    def unfolded(self) -> bool:
        return any(
            field.errors or (field.value() or field.field.initial) != field.field.initial
            for field in self.folded
        )


class OptionsForm(forms.Form):
    """A new match's options. It has every game's fields, so the page can switch without a request."""

    game = choice(_("Game"), [(name, shown.title) for name, shown in PRESENTERS.items()], DEFAULT_GAME)
    level = choice(_("Computers"), LEVELS, Level.NORMAL.value)
    partner_level = choice(_("Your partner"), [(SAME, pgettext_lazy("level", "Same")), *LEVELS], SAME)

    def __init__(self, data: Any = None, *, initial: dict[str, str] | None = None) -> None:
        super().__init__(data, initial=initial)
        asked = self.fields["game"].to_python((data or initial or {}).get("game"))
        self.presenter = PRESENTERS.get(asked or DEFAULT_GAME, PRESENTERS[DEFAULT_GAME])
        self._own: dict[str, dict[str, OptionField]] = {
            name: shown.option_fields() for name, shown in PRESENTERS.items()
        }
        self.common = [name for name in self.fields if name != "game"]
        for fields in self._own.values():
            self.fields.update(fields)
        self._accept_rule_names()

    def _accept_rule_names(self) -> None:
        """Lets the chosen game's options go by their names in a record: `target` for `sidi_target`."""
        for game, fields in self._own.items():
            for name in fields:
                if (rule := PRESENTERS[game].rule_name(name)) == name:
                    continue
                # The home page's script gives that name to the chosen game's inputs.
                for rival in (name, rule):
                    self.fields[rival].widget.attrs["data-rule"] = rule
                typed = self.fields[name].to_python(self.data.get(rule))
                if game == self.presenter.name and typed not in ("", self.fields[rule].initial):
                    self.data = {**dict(self.data.items()), name: typed, rule: ""}

    def clean(self) -> None:
        game = self.presenter
        foreign = {name for fields in self._own.values() for name in fields} - self._own[game.name].keys()
        seats = str(new_game(game.name, {}).seats)
        for name in sorted(foreign):
            field = self.fields[name]
            self.errors.pop(name, None)
            self.cleaned_data.pop(name, None)
            # Another game's option is ignored as long as it has its default value.
            if field.to_python(self.data.get(name)) in ("", seats if name == PLAYERS else field.initial):
                continue
            reason = gettext("%(game)s has no option “%(option)s”.") % {
                "game": game.title,
                "option": field.label,
            }
            if name == PLAYERS:
                reason = gettext("%(game)s is for %(seats)s players.") % {"game": game.title, "seats": seats}
            self.add_error("game", reason)
        if not self.errors:
            try:
                game.rules_from(self.given)
            except InvalidOption as invalid:
                self.add_error(invalid.option, str(invalid))

    def sections(self) -> list[Section]:
        return [
            Section(
                PRESENTERS[game],
                game == self.presenter.name,
                [self[name] for name, field in fields.items() if not field.folded],
                [self[name] for name, field in fields.items() if field.folded],
            )
            for game, fields in self._own.items()
        ]

    def game_field(self) -> list[forms.BoundField]:
        return [self["game"]]

    def common_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.common]

    def description(self) -> str:
        """Describes the rules and the computers' level in a few words, or says that they are invalid."""
        if self.is_bound and not self.is_valid():
            return gettext("Please check the rules")
        options = self.given if self.is_bound else self.initial
        level = dict(LEVELS)[options.get("level", Level.NORMAL.value)]
        return f"{self.presenter.setting(self.presenter.rules_from(options))} · {level}"

    def offer_first(self, scorings: Sequence[str]) -> None:
        """Moves these scorings to the front of Schieber's."""
        field = self._own[DEFAULT_GAME]["scoring"]
        labels = dict(field.choices)  # type: ignore[arg-type]
        field.choices = list(({name: labels[name] for name in scorings} | labels).items())

    @property
    def first_error(self) -> str:
        return str(next(iter(self.errors.values()))[0])

    @property
    def given(self) -> dict[str, str]:
        """The cleaned values that are not empty."""
        return {name: value for name, value in self.cleaned_data.items() if value}

    def chosen(self, name: str) -> str:
        """Returns a field's cleaned value, or its default."""
        return self.given.get(name) or str(self.fields[name].initial)

    @property
    def own_levels(self) -> dict[int, str]:
        """Levels by seat that differ from `level`: that of seat 0's partner, if one was chosen."""
        level, partner = self.chosen("partner_level"), self.presenter.partner_of(0)
        return {} if level == SAME or partner is None else {partner: level}

    @property
    def rules(self) -> Json:
        return self.presenter.rules_from(self.given)


def merged_with_saved(saved: Mapping[str, str], asked: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the requested options, completed from the saved levels and the same game's saved options."""
    game = OptionsForm(asked).presenter
    before = game.options_from(game.rules_from(saved))
    levels = {name: saved.get(name, "") for name in ("level", "partner_level")}
    return {**levels, **game.apply_dependent_options(before, {**before, **asked})}
