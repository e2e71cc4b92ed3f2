"""The interface between the site and a game: its options, its descriptions and its table regions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.cards import Cards
from engine.game import Json
from engine.games import new_game
from engine.games.schieber.rules import partner_of
from engine.seats import round_from
from rooms.common.regions import Region, Regions, RenderOptions
from rooms.presenters import pacing
from rooms.presenters.fields import OptionField, as_option, as_rule
from rooms.presenters.regions import GameRegions, bottom_seat
from rooms.presenters.table_setting import TableSetting


class Presenter(ABC):
    """The base class of each game's presenter. Every `view` argument has the game's own view type."""

    name: ClassVar[str]
    title: ClassVar[Any]
    summary: ClassVar[Any]
    """A one-line description for the game chooser."""
    regions_type: ClassVar[type[GameRegions[Any]]]
    has_partners: ClassVar[bool] = False
    """Whether those who sit opposite each other are a team."""
    clockwise: ClassVar[bool] = False
    deck: ClassVar[str | None] = None
    """The deck that the game requires, if it cannot use the viewer's."""

    @property
    def rules_page(self) -> str:
        """The URL name of the game's rules page."""
        return f"rules-{self.name}"

    def partner_of(self, seat: int) -> int | None:
        return partner_of(seat) if self.has_partners else None

    def option_fields(self) -> dict[str, OptionField]:
        """Returns the option fields, named like the rules in a record unless `rules_from` is overridden.

        All games' options are saved together. So where another game has a rule of the same name, the game's
        own name goes first, as in `sidi_target`.
        """
        return {}

    def rule_name(self, option: str) -> str:
        return option.removeprefix(f"{self.name}_")

    def score_line(self, view: Any) -> str:
        """Returns the score as text, such as "120 : 95", with the viewer's side first."""
        sides = round_from(bottom_seat(view), len(view.score))
        return " : ".join(str(view.score[side]) for side in sides)

    def named_scores(self, view: Any, names: Sequence[str]) -> list[tuple[str, int]]:
        """Returns each side's player names and score, the viewer's side first."""
        sides = len(view.score)
        return [
            (" & ".join(names[side::sides]), view.score[side])
            for side in round_from(bottom_seat(view), sides)
        ]

    @abstractmethod
    def setting(self, rules: Json) -> str:
        """Describes the most important rules in a few words."""

    def standing(self, view: Any) -> str:
        """Returns the score and the game's title as one line."""
        return f"{self.score_line(view)} · {self.title}"

    def rules_in_force(self, rules: Json) -> list[tuple[Any, Any]]:
        """Returns `(option, value)` labels. Those under "More options" appear only if switched on."""
        chosen = self.options_from(rules)
        return [
            (field.label, dict(field.choices).get(chosen[name], chosen[name]))  # type: ignore[arg-type]
            for name, field in self.option_fields().items()
            if not (field.folded and chosen[name] == field.initial in ("off", "0"))
        ]

    def rules_in_words(self, rules: Json, deck: str) -> list[str]:
        """Returns the rules as sentences, for a game whose options are not self-explanatory."""
        return []

    def styled(self, rules: Json) -> "Presenter":
        """Returns the presenter to use under these rules, which may call for another deck or layout."""
        return self

    def apply_dependent_options(self, before: Mapping[str, str], after: Mapping[str, Any]) -> dict[str, Any]:
        """Returns the options after updating those that depend on a changed one."""
        return dict(after)

    def own_options(self, options: Mapping[str, str]) -> dict[str, str]:
        """Picks this game's options from those of all games."""
        return {name: options[name] for name in self.option_fields() if name in options}

    def rules_from(self, options: Mapping[str, str]) -> Json:
        """Converts the form's options to the game's full rules."""
        given = {self.rule_name(name): as_rule(value) for name, value in self.own_options(options).items()}
        return new_game(self.name, given).full_rules

    def options_from(self, rules: Json) -> dict[str, str]:
        """Converts rules to the form's options: the inverse of `rules_from`."""
        return {
            name: as_option(rules.get(self.rule_name(name), field.initial))
            for name, field in self.option_fields().items()
        }

    def in_order(self, hand: Cards, view: Any) -> Cards:
        """Sorts a hand as a person would hold it in this view."""
        return self.regions_type.in_order(hand, view)

    def look(self, preferred: RenderOptions) -> RenderOptions:
        """Returns the viewer's render options, with the game's own deck if it has one."""
        return preferred._replace(deck=self.deck or preferred.deck)

    def regions(self, view: Any, setting: TableSetting, before: Any = None) -> Regions:
        """Returns the table's regions. Given the previous view, it omits those that cannot have changed."""
        regions = self.regions_type(view, setting)
        return regions.since(before) if before else regions.all()

    def count_up(self, view: Any, setting: TableSetting, deal: int) -> Region | None:
        """Returns the scoring breakdown of a deal, counted from 1, or None if it is not finished."""
        return self.regions_type(view, setting).past_count_up(deal)

    def open_cards(self, view: Any) -> Cards:
        """Returns the cards that lie face up on the mat, other than in a trick."""
        return ()

    def contract_in_words(self, view: Any, names: Sequence[str]) -> str:
        """Returns what this deal is played for beyond its mode, for the replay."""
        return ""

    def pause(self, view: Any) -> float:
        """Returns the seconds to show this view before a computer or the dealer goes on."""
        return pacing.pause(view, self.weis_seconds(view))

    def hold(self, view: Any) -> float:
        """Returns the least seconds that a browser shows this view, however soon another person moves."""
        return pacing.hold(view, self.weis_seconds(view))

    def weis_seconds(self, view: Any) -> float:
        """Returns the time that this view needs for its Weis, beyond that for the trick."""
        return pacing.WEIS * pacing.weis_on_show(view)

    def allied(self, side: int, other: int, winners: Sequence[int]) -> bool:
        """True if the two sides played together."""
        return side == other
