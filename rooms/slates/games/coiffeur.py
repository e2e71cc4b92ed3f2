"""Coiffeur's slate, with a row for each mode."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from engine.game import Json
from engine.games import coiffeur
from engine.play import MATCH_POINTS
from engine.slates.standing import SlateStanding
from rooms.common.names import clean_text
from rooms.presenters import PRESENTERS
from rooms.slates.games.base import EngineSlate, Offer, card_points
from rooms.slates.typed import (
    ALL_POINTS,
    Facts,
    Typed,
    small_number,
    team_deal,
)
from rooms.slates.words import refused


class CoiffeurSlate(EngineSlate):
    name = "coiffeur"
    title = PRESENTERS[name].title

    def read_deal(self, form: Typed) -> Facts:
        """Reads a Coiffeur deal. The field that is filled in tells which team chose."""
        teams = [team for team in (0, 1) if clean_text(form.get(f"points-{team}", ""))]
        if len(teams) != 1:
            raise refused("NOT_ONE_TEAM", field=ALL_POINTS)
        return team_deal(form) | {"team": teams[0], "row": small_number(form.get("mode", ""), 100)}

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
            else Offer.of(str(row.factor), row.calls[0], row.factor, self.look.deck)
            for row in coiffeur.Rules.parse(self.slate.rules).board
        ]

    def prefilled(self) -> dict[str, str]:
        played = [facts["row"] for facts in self.facts]
        return {"mode": min(self.offers(), key=lambda offer: played.count(offer.factor)).value}

    def details(self, facts: Json) -> Sequence[str]:
        return [card_points(facts, team) if team == facts["team"] else "" for team in (0, 1)]

    def context(self, standing: SlateStanding) -> dict[str, Any]:
        gained = {
            (facts["row"], facts["team"]): counted.gained[facts["team"]]
            for facts, counted in zip(self.facts, standing.counted, strict=True)
        }
        rows = [(offer, [gained.get((offer.factor, team)) for team in (0, 1)]) for offer in self.offers()]
        return {"rows": rows, "used_up": [offer.value for offer, cells in rows if None not in cells]}
