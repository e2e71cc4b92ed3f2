"""How each game is typed in and shown on a slate. Nothing else in this package asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext as _

from engine.game import Json
from engine.games import coiffeur, differenzler, schieber
from engine.games.schieber.strokes import STROKES, strokes_for
from engine.modes import Mode
from engine.play import DEAL_POINTS, MATCH_POINTS
from engine.slates.entries import DEAL
from engine.slates.standing import SlateStanding
from engine.turning import Call
from engine.weis import STOECK_POINTS, stoeck_cards
from rooms.presenters.card_names import mode_name, turning_name
from rooms.presenters.slate import chalked
from rooms.slates import typed
from rooms.slates.models import Slate


class Offer(NamedTuple):
    """A mode, or a row of Coiffeur, as a radio button."""

    value: str
    name: str
    factor: int
    sign: Mode | None

    @classmethod
    def of(cls, value: str, call: Call, factor: int, deck: str) -> "Offer":
        if call.turning:
            return cls(value, turning_name(call), factor, None)
        return cls(value, mode_name(call.mode, deck), factor, call.mode)


class SlateGame(ABC):
    name: ClassVar[str]
    """Also names its template, which has the partials `board` and `fields`."""

    def __init__(self, slate: Slate, deck: str) -> None:
        self.slate, self.deck = slate, deck
        self.facts: list[Json] = [entry["facts"] for entry in slate.entries]

    @abstractmethod
    def read_deal(self, form: typed.Typed) -> typed.Facts: ...

    @abstractmethod
    def as_typed(self, facts: Json) -> dict[str, str]:
        """Returns the form fields from which `read_deal` would read these facts."""

    @abstractmethod
    def turn(self) -> str:
        """Returns a sentence with a `%(name)s`, about whoever begins the next deal."""

    @abstractmethod
    def figures(self) -> dict[str, Any]:
        """Returns the rules as numbers, by which static/js/slates/counting.js counts offline."""

    @abstractmethod
    def prefilled(self) -> dict[str, str]:
        """Returns the initial values of the form for the next entry."""

    def offers(self) -> list[Offer]:
        return []

    def offer_in(self, facts: Json) -> Offer | None:
        chosen = self.as_typed(facts).get("mode")
        return next((offer for offer in self.offers() if offer.value == chosen), None)

    def details(self, facts: Json) -> Sequence[str]:
        """Returns what was typed for each side, where the points gained do not show it."""
        return ()

    def context(self, standing: SlateStanding) -> dict[str, Any]:
        """Returns what only this game's template needs."""
        return {}


class SchieberSlate(SlateGame):
    name = "schieber"

    def __init__(self, slate: Slate, deck: str) -> None:
        super().__init__(slate, deck)
        self.rules = schieber.Rules.parse(slate.rules)
        # Where Slalom or Guschti starts changes no factor, so one button does for both directions.
        calls: dict[object, Call] = {}
        for call in sorted(self.rules.calls, key=_button_order):
            calls.setdefault(call.turning or call.mode, call)
        self._offers = [
            Offer.of(one.action, one, self.rules.multiplier(*one), deck) for one in calls.values()
        ]

    def read_deal(self, form: typed.Typed) -> typed.Facts:
        return typed.schieber_deal(form)

    def as_typed(self, facts: Json) -> dict[str, str]:
        if facts["kind"] != DEAL:
            return {"mode": facts["mode"]}
        unfinished = {"unfinished": "on"} if sum(facts["points"]) < DEAL_POINTS else {}
        return {"mode": facts["mode"], **_by_side("points", facts["points"]), **unfinished}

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
        return [_card_points(facts, team) for team in (0, 1)] if shown else ()

    def context(self, standing: SlateStanding) -> dict[str, Any]:
        strokes, targets = strokes_for(standing.feats), self.rules.targets
        most_in_a_deal = DEAL_POINTS * max(offer.factor for offer in self._offers)
        return {
            "chalk": [
                chalked((one.gained[team] for one in standing.counted), strokes[team]) for team in (0, 1)
            ],
            "with_weis": self.rules.with_weis,
            "has_target": targets is not None,
            "target_in_reach": targets is not None and max(standing.score) + most_in_a_deal > targets[0],
        }


class CoiffeurSlate(SlateGame):
    name = "coiffeur"

    def read_deal(self, form: typed.Typed) -> typed.Facts:
        return typed.coiffeur_deal(form)

    def as_typed(self, facts: Json) -> dict[str, str]:
        return {"mode": str(facts["row"]), f"points-{facts['team']}": str(facts["points"][facts["team"]])}

    def turn(self) -> str:
        return _("%(name)s may choose first")

    def figures(self) -> dict[str, Any]:
        rows = [offer.factor for offer in self.offers()]
        return {"rows": rows, "deals": 2 * len(rows), "matchBonus": MATCH_POINTS}

    def offers(self) -> list[Offer]:
        return [
            Offer(str(row.factor), _("Joker"), row.factor, None)
            if row.joker
            else Offer.of(str(row.factor), row.calls[0], row.factor, self.deck)
            for row in coiffeur.Rules.parse(self.slate.rules).board
        ]

    def prefilled(self) -> dict[str, str]:
        played = [facts["row"] for facts in self.facts]
        return {"mode": min(self.offers(), key=lambda offer: played.count(offer.factor)).value}

    def details(self, facts: Json) -> Sequence[str]:
        return [_card_points(facts, team) if team == facts["team"] else "" for team in (0, 1)]

    def context(self, standing: SlateStanding) -> dict[str, Any]:
        gained = {
            (facts["row"], facts["team"]): counted.gained[facts["team"]]
            for facts, counted in zip(self.facts, standing.counted, strict=True)
        }
        rows = [(offer, [gained.get((offer.factor, team)) for team in (0, 1)]) for offer in self.offers()]
        return {"rows": rows, "used_up": [offer.value for offer, cells in rows if None not in cells]}


class DifferenzlerSlate(SlateGame):
    name = "differenzler"

    def read_deal(self, form: typed.Typed) -> typed.Facts:
        return typed.differenzler_deal(form)

    def as_typed(self, facts: Json) -> dict[str, str]:
        return _by_side("prediction", facts["predictions"]) | _by_side("points", facts["points"])

    def prefilled(self) -> dict[str, str]:
        said = enumerate(self.slate.predictions)
        return {f"prediction-{seat}": str(points) for seat, points in said if points is not None}

    def turn(self) -> str:
        return _("%(name)s leads")

    def figures(self) -> dict[str, Any]:
        return {"deals": differenzler.Rules.parse(self.slate.rules).deals}

    def details(self, facts: Json) -> Sequence[str]:
        return [f"{taken}/{said}" for taken, said in zip(facts["points"], facts["predictions"], strict=True)]


def _button_order(call: Call) -> tuple[bool, int]:
    return bool(call.turning), ["C", "H", "D", "S", "obenabe", "undeufe"].index(call.mode)


def _by_side(name: str, points: Sequence[int]) -> dict[str, str]:
    return {f"{name}-{side}": str(one) for side, one in enumerate(points)}


def _card_points(facts: Json, team: int) -> str:
    return _("Match!") if facts.get("match") and facts["points"][team] else str(facts["points"][team])


GAMES: dict[str, type[SlateGame]] = {
    game.name: game for game in (SchieberSlate, CoiffeurSlate, DifferenzlerSlate)
}
