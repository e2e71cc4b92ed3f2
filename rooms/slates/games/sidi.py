"""Sidi Barrani's slate, which takes the last bid when the auction ends, and the points after the deal."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine.game import Json
from engine.games.schieber.rules import SEATS, TEAMS
from engine.games.sidi import AMOUNTS, MATCH_BID
from engine.play import MATCH_POINTS
from engine.slates.sidi import SidiDeal
from engine.slates.standing import SlateStanding
from rooms.presenters import PRESENTERS
from rooms.presenters.slate import chalked
from rooms.slates.games.base import EngineSlate, by_side, card_points
from rooms.slates.typed import Facts, Typed, out_of_date, team_deal
from rooms.slates.words import refused, side_names

# The fields of the contract, with the values that the page offers.
CONTRACT = {"bidders": (0, 1), "bid": AMOUNTS, "doubled": (1,)}


class SidiSlate(EngineSlate):
    name = "sidi"
    title = PRESENTERS[name].title
    list_class = "with-bids"
    prediction_fields = tuple(CONTRACT)

    def read_deal(self, form: Typed) -> Facts:
        bidders, bid, doubled = (_chosen(form, name) for name in CONTRACT)
        if bidders is None:
            raise refused("NO_BIDDERS")
        if bid is None:
            raise refused("NO_BID")
        return team_deal(form) | {"bidders": bidders, "bid": bid, "doubled": bool(doubled)}

    def read_predictions(self, form: Typed, words: list[str]) -> Mapping[int, int | None] | None:
        if words != ["predict"]:
            return None
        return {place: _chosen(form, name) for place, name in enumerate(CONTRACT) if name in form}

    @staticmethod
    def predictions_in(facts: Json) -> list[int | None]:
        return [facts["bidders"], facts["bid"], 1 if facts["doubled"] else None]

    def as_typed(self, facts: Json) -> dict[str, str]:
        return self.as_fields(self.predictions_in(facts)) | by_side("points", facts["points"])

    def turn(self) -> str:
        return _("%(name)s opens the bidding")

    def figures(self) -> dict[str, Any]:
        return {"target": self.slate.rules["target"], "matchBonus": MATCH_POINTS, **_words()}

    def label(self, facts: Json) -> str:
        return _bid_in_words(facts["bid"], doubled=facts["doubled"])

    def details(self, facts: Json) -> Sequence[str]:
        how = _words()["made" if SidiDeal.parse(facts).result.made else "missed"]
        return [card_points(facts, team) + f"\n{how}" * (team == facts["bidders"]) for team in (0, 1)]

    def points_in_words(self, facts: Json) -> str:
        return f"{self._team_name(facts['bidders'])}, {super().points_in_words(facts)}"

    def context(self, standing: SlateStanding) -> dict[str, Any]:
        return {
            "chalk": [chalked((one.gained[team] for one in standing.counted), 0) for team in (0, 1)],
            "amounts": [str(amount) for amount in AMOUNTS],
            "match_bid": str(MATCH_BID),
            "contract": self._contract_in_play(),
            "next_forehand": (standing.chooser + 1) % SEATS,
        }

    def _contract_in_play(self) -> str:
        match self.slate.predictions:
            case [int(bidders), int(bid), doubled]:
                return f"{_bid_in_words(bid, doubled=bool(doubled))}, {self._team_name(bidders)}"
        return ""

    def _team_name(self, team: int) -> str:
        return side_names(self.slate.names, TEAMS)[team]


def _chosen(form: Typed, name: str) -> int | None:
    if not (value := form.get(name, "")):
        return None
    if value not in map(str, CONTRACT[name]):
        raise out_of_date()
    return int(value)


def _words() -> dict[str, str]:
    return {"bid": _("Bid %(bid)d"), "made": pgettext("a bid", "made"), "missed": pgettext("a bid", "missed")}


def _bid_in_words(bid: int, *, doubled: bool) -> str:
    return _words()["bid"] % {"bid": bid} + " ×2" * doubled
