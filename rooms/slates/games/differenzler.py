"""Differenzler's slate, which takes the predictions before the points."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from engine.game import Json
from engine.games.schieber.rules import SEATS
from engine.slates.differenzler import DifferenzlerRules
from engine.slates.entries import DEAL
from rooms.common.names import clean_text
from rooms.presenters import PRESENTERS
from rooms.slates.games.base import EngineSlate, by_side
from rooms.slates.typed import (
    Facts,
    Typed,
    points_in,
    with_the_rest,
)
from rooms.slates.words import refused


class DifferenzlerSlate(EngineSlate):
    name = "differenzler"
    title = PRESENTERS[name].title
    prediction_fields = tuple(f"prediction-{seat}" for seat in range(SEATS))

    def read_deal(self, form: Typed) -> Facts:
        predictions = [points_in(form, f"prediction-{seat}") for seat in range(SEATS)]
        points = [points_in(form, f"points-{seat}") for seat in range(SEATS)]
        if None in predictions:
            raise refused("TOO_FEW_NUMBERS", field=f"prediction-{predictions.index(None)}")
        if points.count(None) > 1:
            raise refused("TOO_FEW_NUMBERS", field=f"points-{points.index(None)}")
        return {"kind": DEAL, "predictions": predictions, "points": with_the_rest(points)}

    def read_predictions(self, form: Typed, words: list[str]) -> Mapping[int, int | None] | None:
        """None in the mapping is a field that was emptied."""
        if not (words == ["predict"] or (words == [DEAL] and _has_only_predictions(form))):
            return None
        names = enumerate(self.prediction_fields)
        return {seat: points_in(form, name) for seat, name in names if name in form}

    @staticmethod
    def predictions_in(facts: Json) -> list[int | None]:
        return list(facts["predictions"])

    def as_typed(self, facts: Json) -> dict[str, str]:
        return by_side("prediction", facts["predictions"]) | by_side("points", facts["points"])

    def turn(self) -> str:
        return _("%(name)s leads")

    def figures(self) -> dict[str, Any]:
        return {"deals": DifferenzlerRules.parse(self.slate.rules).deals}

    def details(self, facts: Json) -> Sequence[str]:
        return [f"{taken}/{said}" for taken, said in zip(facts["points"], facts["predictions"], strict=True)]

    def points_in_words(self, facts: Json) -> str:
        return f"{super().points_in_words(facts)} ({' : '.join(map(str, facts['predictions']))})"


def _has_only_predictions(typed: Typed) -> bool:
    def filled(name: str) -> list[bool]:
        return [bool(clean_text(typed.get(f"{name}-{seat}", ""))) for seat in range(SEATS)]

    return all(filled("prediction")) and not any(filled("points"))
