"""Schieber's slate, with its Z, its Weis and its Stöck."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from engine.game import Json
from engine.games import schieber
from engine.games.schieber.rules import CALLS
from engine.games.schieber.strokes import STROKES, strokes_for
from engine.play import DEAL_POINTS, MATCH_POINTS
from engine.slates.entries import DEAL, STOECK, WEIS
from engine.slates.standing import SlateStanding
from engine.turning import Call
from engine.weis import FOUR_POINTS, RUN_POINTS, STOECK_POINTS, stoeck_cards
from rooms.common.regions import RenderOptions
from rooms.presenters import PRESENTERS
from rooms.presenters.slate import chalked
from rooms.slates.games.base import EngineSlate, Offer, by_side, card_points
from rooms.slates.models import Slate
from rooms.slates.typed import Facts, Typed, out_of_date, points_in, small_number, team_deal

WEIS_POINTS = sorted({*RUN_POINTS.values(), *FOUR_POINTS.values()})


class SchieberSlate(EngineSlate):
    name = "schieber"
    title = PRESENTERS[name].title

    def __init__(self, slate: Slate, preferred: RenderOptions) -> None:
        super().__init__(slate, preferred)
        self.rules = schieber.Rules.parse(slate.rules)
        # Where Slalom or Guschti starts changes no factor, so one button does for both directions.
        calls: dict[object, Call] = {}
        for call in sorted(self.rules.calls, key=_button_order):
            calls.setdefault(call.turning or call.mode, call)
        self._offers = [
            Offer.of(one.action, one, self.rules.multiplier(*one), self.look.deck) for one in calls.values()
        ]

    def read_deal(self, form: Typed) -> Facts:
        if "unfinished" in form:
            points = [points_in(form, f"points-{team}") or 0 for team in (0, 1)]
            return {"kind": DEAL, "mode": _mode_in(form), "points": points}
        return team_deal(form) | {"mode": _mode_in(form)}

    def read_command(self, form: Typed, words: list[str]) -> Facts:
        match words:
            case ["stoeck", team]:
                return {"kind": STOECK, "team": small_number(team, 2), "mode": _mode_in(form)}
            case ["weis", team, points] if points in map(str, WEIS_POINTS):
                return {
                    "kind": WEIS,
                    "team": small_number(team, 2),
                    "mode": _mode_in(form),
                    "points": int(points),
                }
        raise out_of_date()

    @staticmethod
    def is_cut_short(facts: Json) -> bool:
        return bool(facts["kind"] == DEAL and sum(facts["points"]) < DEAL_POINTS)

    def as_typed(self, facts: Json) -> dict[str, str]:
        if facts["kind"] != DEAL:
            return {"mode": facts["mode"]}
        unfinished = {"unfinished": "on"} if self.is_cut_short(facts) else {}
        return {"mode": facts["mode"], **by_side("points", facts["points"]), **unfinished}

    def turn(self) -> str:
        return _("%(name)s chooses trump")

    def figures(self) -> dict[str, Any]:
        rules = self.rules
        return {
            "factors": {call.action: rules.multiplier(*call) for call in rules.calls},
            "stoeck": {call.action: STOECK_POINTS for call in rules.calls if stoeck_cards(call.mode)},
            "withWeis": rules.with_weis,
            "matchBonus": MATCH_POINTS * rules.with_match_bonus,
            "target": rules.targets and rules.target,
            "deals": rules.tournament or None,
            "strokes": STROKES if rules.striche else None,
        }

    def offers(self) -> list[Offer]:
        return self._offers

    def prefilled(self) -> dict[str, str]:
        in_mid_deal = self.facts and self.facts[-1]["kind"] != DEAL
        return {"mode": self.facts[-1]["mode"] if in_mid_deal else self._offers[0].value}

    def details(self, facts: Json) -> Sequence[str]:
        offer = self.offer_in(facts)
        shown = facts["kind"] == DEAL and (facts.get("match") or (offer and offer.factor > 1))
        return [card_points(facts, team) for team in (0, 1)] if shown else ()

    def context(self, standing: SlateStanding) -> dict[str, Any]:
        strokes, targets = strokes_for(standing.feats), self.rules.targets
        most_in_a_deal = DEAL_POINTS * max(offer.factor for offer in self._offers)
        return {
            "chalk": [
                chalked((one.gained[team] for one in standing.counted), strokes[team]) for team in (0, 1)
            ],
            "with_weis": self.rules.with_weis,
            "weis_buttons": WEIS_POINTS[:5],  # The rarer ones are two taps.
            "has_target": targets is not None,
            "target_in_reach": targets is not None and max(standing.score) + most_in_a_deal > targets[0],
        }


def _mode_in(typed: Typed) -> str:
    if typed.get("mode") not in CALLS:
        raise out_of_date()
    return typed["mode"]


def _button_order(call: Call) -> tuple[bool, int]:
    return bool(call.turning), ["C", "H", "D", "S", "obenabe", "undeufe"].index(call.mode)
