"""A free slate, for any game: plus, minus or nothing for each side."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from engine.game import Json
from engine.slates.entries import DEAL
from engine.slates.free import FEWEST_SIDES, MOST_POINTS, MOST_SIDES, FreeRules
from rooms.common.names import clean_text
from rooms.common.regions import RenderOptions
from rooms.slates.forms import OwnRulesForm
from rooms.slates.games.base import SlateGame, by_side
from rooms.slates.models import Slate
from rooms.slates.typed import ALL_POINTS, Facts, Typed
from rooms.slates.words import refused

HIGHEST, LOWEST = "highest", "lowest"
# Keyboards make dashes and minus signs of a hyphen, and the Swiss write 1'000.
_AS_PLAIN = str.maketrans("\u2212\u2013\u2014", "---", " '\u2019")


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", clean_text(typed)).translate(_AS_PLAIN)


def _number_in(plain: str) -> int | None:
    return int(plain) if re.fullmatch(r"[+-]?[0-9]{1,9}", plain) and abs(int(plain)) <= MOST_POINTS else None


class FreeChoices(forms.Form):
    """What people choose for a free slate, besides who plays."""

    wins = forms.ChoiceField(
        label=gettext_lazy("Who wins?"),
        choices=[(HIGHEST, gettext_lazy("Most points")), (LOWEST, gettext_lazy("Fewest points"))],
        initial=HIGHEST,
        required=False,
        widget=forms.RadioSelect,
    )
    target = forms.CharField(
        label=gettext_lazy("Target (optional)"),
        help_text=gettext_lazy(
            "The match ends when somebody reaches it. Without one, you end it yourselves."
        ),
        required=False,
        widget=forms.TextInput({"class": "field", "inputmode": "numeric", "autocomplete": "off"}),
    )

    def clean_target(self) -> int | None:
        if not (plain := _plain(self.cleaned_data["target"])):
            return None
        if (target := _number_in(plain)) is None or target < 1:
            text = _("Type a whole number from 1 to %(limit)d, or leave this empty.")
            raise forms.ValidationError(text % {"limit": MOST_POINTS})
        return target

    def rules_for(self, sides: int) -> Json:
        chosen = self.cleaned_data
        return {"sides": sides, "target": chosen["target"], "lowest_wins": chosen["wins"] == LOWEST}


class FreeRulesForm(FreeChoices, OwnRulesForm):
    game_name = "free"
    sides = forms.IntegerField(min_value=FEWEST_SIDES, max_value=MOST_SIDES, widget=forms.HiddenInput)

    @property
    def rules(self) -> Json:
        return self.rules_for(self.cleaned_data["sides"])


class FreeSlate(SlateGame):
    name = FreeRulesForm.game_name
    title = gettext_lazy("Free slate")
    list_class = "slate chalk-list"

    def __init__(self, slate: Slate, preferred: RenderOptions) -> None:
        super().__init__(slate, preferred)
        self.rules = FreeRules.parse(slate.rules)

    @classmethod
    def rules_form(cls, options: Mapping[str, Any]) -> FreeRulesForm:
        return FreeRulesForm(options)

    @classmethod
    def blank_rules(cls, saved: Mapping[str, Any]) -> Json:
        """It has every column. The browser takes out those that are not wanted."""
        return FreeRules(sides=MOST_SIDES).model_dump()

    def options(self) -> dict[str, str]:
        rules = self.rules
        return {
            "game": self.name,
            "sides": str(rules.sides),
            "target": str(rules.target) if rules.target else "",
            "wins": LOWEST if rules.lowest_wins else HIGHEST,
        }

    def setting(self) -> str:
        wins = _("Fewest points win") if self.rules.lowest_wins else _("Most points win")
        target = self.rules.target
        return wins + " · " + _("Target: %(points)d") % {"points": target} if target else wins

    def read_deal(self, form: Typed) -> Facts:
        points = self._points_in(form)
        if points.count(None) == len(points):
            raise refused("ALL_EMPTY", field=ALL_POINTS)
        return {"kind": DEAL, "points": points}

    def read_command(self, form: Typed, words: list[str]) -> Facts:
        if words != ["finish"]:
            return super().read_command(form, words)
        if any(one is not None for one in self._points_in(form)):
            raise refused("NOT_WRITTEN_YET", field=ALL_POINTS)
        return {"kind": DEAL, "points": [], "finish": True}

    def _points_in(self, form: Typed) -> list[int | None]:
        """Reads each side's field. A dash alone is as good as nothing."""
        points = []
        for name in (f"points-{side}" for side in range(self.rules.sides)):
            plain = _plain(form.get(name, ""))
            points.append(_number_in(plain))
            if points[-1] is None and plain not in ("", "-"):
                raise refused("NOT_A_NUMBER", field=name, typed=plain[:12], limit=MOST_POINTS)
        return points

    def as_typed(self, facts: Json) -> dict[str, str]:
        return by_side("points", facts["points"])

    def figures(self) -> dict[str, Any]:
        rules = self.rules
        return {
            "sides": rules.sides,
            "target": rules.target,
            "lowestWins": rules.lowest_wins,
            "mostPoints": MOST_POINTS,
            "finishNote": _finish_note(),
        }

    def details(self, facts: Json) -> Sequence[str | None]:
        return ["" if points is None else None for points in facts["points"]]

    def note(self, facts: Json) -> str:
        return _finish_note() if facts.get("finish") else ""

    def points_in_words(self, facts: Json) -> str:
        return self.note(facts) or " : ".join("·" if one is None else str(one) for one in facts["points"])


def _finish_note() -> str:
    return pgettext("slate", "End of the match")
