"""The slate of a Schieber in a hall, which takes only the card points."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from engine.game import Json
from engine.play import DEAL_POINTS
from engine.slates.passe import PasseRules
from engine.slates.standing import SlateStanding
from rooms.common.names import clean_text
from rooms.common.regions import RenderOptions
from rooms.presenters import PRESENTERS
from rooms.presenters.building_blocks import deal_count_text
from rooms.presenters.slate import chalked
from rooms.slates.games.base import SlateGame, by_side, card_points
from rooms.slates.models import Slate
from rooms.slates.typed import WITH_A_MATCH, Facts, Typed, team_deal


class PasseSlate(SlateGame):
    name = "passe"
    title = PRESENTERS["schieber"].title

    def __init__(self, slate: Slate, preferred: RenderOptions) -> None:
        super().__init__(slate, preferred)
        self.rules = PasseRules.parse(slate.rules)

    def setting(self) -> str:
        deals, bonus = self.rules.deals, self.rules.match_bonus
        text = deal_count_text(deals)
        return text + " · " + _("A Match adds %(bonus)s") % {"bonus": bonus} if bonus else text

    def read_deal(self, form: Typed) -> Facts:
        """Takes 157 plus this hall's bonus for a Match, as it does 257."""
        bonus = self.rules.match_bonus
        matches = (name for name in form if bonus and clean_text(form[name]) == str(DEAL_POINTS + bonus))
        return team_deal({**form, **dict.fromkeys(matches, str(WITH_A_MATCH))})

    def as_typed(self, facts: Json) -> dict[str, str]:
        return by_side("points", facts["points"])

    def turn(self) -> str:
        return _("%(name)s chooses trump")

    def figures(self) -> dict[str, Any]:
        return {"deals": self.rules.deals, "matchBonus": self.rules.match_bonus}

    def details(self, facts: Json) -> Sequence[str]:
        return [card_points(facts, team) for team in (0, 1)] if facts.get("match") else ()

    def context(self, standing: SlateStanding) -> dict[str, Any]:
        return {"chalk": [chalked((one.gained[team] for one in standing.counted), 0) for team in (0, 1)]}
