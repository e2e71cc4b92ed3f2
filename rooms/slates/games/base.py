"""What every kind of slate provides, and what those share whose game is also played online."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext as _

from engine.game import Json
from engine.games import new_game
from engine.modes import Mode
from engine.slates.standing import SlateStanding
from engine.turning import Call
from rooms.common.regions import RenderOptions
from rooms.presenters import PRESENTERS
from rooms.presenters.card_names import mode_name, turning_name
from rooms.slates.forms import RulesForm, SlateOptionsForm
from rooms.slates.models import Slate
from rooms.slates.typed import Facts, Typed, out_of_date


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
    title: ClassVar[Any]
    list_class: ClassVar[str] = ""
    """The CSS classes of the frame around the list of entries."""
    prediction_fields: ClassVar[tuple[str, ...]] = ()
    """The fields for what is said before the cards are played. `Slate.predictions` has their values."""

    def __init__(self, slate: Slate, preferred: RenderOptions) -> None:
        self.slate, self.look = slate, preferred
        self.facts: list[Json] = [entry["facts"] for entry in slate.entries]

    @classmethod
    def rules_form(cls, options: Mapping[str, Any]) -> RulesForm:
        """Returns the bound form that reads these options. Raises Refused if nobody may choose the rules."""
        raise out_of_date()

    @classmethod
    def blank_rules(cls, saved: Mapping[str, Any]) -> Json | None:
        """Returns the rules of a slate that is begun offline, or None if this kind cannot be."""
        return None

    def options(self) -> dict[str, str]:
        """Returns the form fields from which `rules_form` would read the slate's rules."""
        return {}

    @abstractmethod
    def setting(self) -> str:
        """Describes the rules in a few words."""

    def rules_in_words(self) -> list[str]:
        return []

    @abstractmethod
    def read_deal(self, form: Typed) -> Facts: ...

    def read_command(self, form: Typed, words: list[str]) -> Facts:
        """Reads the entry that a button of this game's own writes, such as `weis 0 50`."""
        raise out_of_date()

    def read_predictions(self, form: Typed, words: list[str]) -> Mapping[int, int | None] | None:
        """Returns what is said before the deal, by place in `prediction_fields`, if only that is sent."""
        return None

    @staticmethod
    def predictions_in(facts: Json) -> list[int | None]:
        """Returns what was said before a written deal, which Undo puts back into the form."""
        return []

    def as_fields(self, predictions: Sequence[int | None]) -> dict[str, str]:
        said = zip(self.prediction_fields, predictions, strict=False)
        return {name: str(value) for name, value in said if value is not None}

    @staticmethod
    def is_cut_short(facts: Json) -> bool:
        """Whether this is a deal that was not played out, which has to end the match."""
        return False

    @abstractmethod
    def as_typed(self, facts: Json) -> dict[str, str]:
        """Returns the form fields from which `read_deal` would read these facts."""

    def turn(self) -> str:
        """Returns a sentence with a `%(name)s`, about whoever begins the next deal. It may be empty."""
        return ""

    @abstractmethod
    def figures(self) -> dict[str, Any]:
        """Returns the rules as numbers, by which the game's script counts offline."""

    def prefilled(self) -> dict[str, str]:
        """Returns the initial values of the form for the next entry."""
        return self.as_fields(self.slate.predictions)

    def offers(self) -> list[Offer]:
        return []

    def offer_in(self, facts: Json) -> Offer | None:
        chosen = self.as_typed(facts).get("mode")
        return next((offer for offer in self.offers() if offer.value == chosen), None)

    def label(self, facts: Json) -> str:
        """Returns what a deal was played as, such as its mode's name. It may be empty."""
        offer = self.offer_in(facts)
        return offer.name if offer else ""

    def details(self, facts: Json) -> Sequence[str | None]:
        """Returns what was typed for each side, where the points gained do not show it. "" leaves a gap."""
        return ()

    def note(self, facts: Json) -> str:
        """Returns the words that stand in place of an entry's points, if any."""
        return ""

    def points_in_words(self, facts: Json) -> str:
        return " : ".join(map(str, facts["points"]))

    def context(self, standing: SlateStanding) -> dict[str, Any]:
        """Returns what only this game's template needs."""
        return {}


class EngineSlate(SlateGame):
    """The slate of a game that is also played online. It takes its options and words from the presenter."""

    def __init__(self, slate: Slate, preferred: RenderOptions) -> None:
        self.presenter = PRESENTERS[self.name].styled(slate.rules)
        super().__init__(slate, self.presenter.look(preferred))

    @classmethod
    def rules_form(cls, options: Mapping[str, Any]) -> RulesForm:
        return SlateOptionsForm.of(options)

    @classmethod
    def blank_rules(cls, saved: Mapping[str, Any]) -> Json:
        form = SlateOptionsForm.of({**saved, "game": cls.name})
        return new_game(cls.name, form.rules if form.is_valid() else {}).full_rules

    def options(self) -> dict[str, str]:
        return {"game": self.name, **PRESENTERS[self.name].options_from(self.slate.rules)}

    def setting(self) -> str:
        return self.presenter.setting(self.slate.rules)

    def rules_in_words(self) -> list[str]:
        return self.presenter.rules_in_words(self.slate.rules, self.look.deck)


def by_side(name: str, points: Sequence[int | None]) -> dict[str, str]:
    return {f"{name}-{side}": str(one) for side, one in enumerate(points) if one is not None}


def card_points(facts: Json, team: int) -> str:
    return _("Match!") if facts.get("match") and facts["points"][team] else str(facts["points"][team])
