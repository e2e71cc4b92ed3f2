"""A match's setup, which is its rules and its starting position, and the games that keep theirs."""

from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import StrictInt, model_validator

from engine.game import Game, Json, Parsed
from engine.options import Options, check_start

RulesT = TypeVar("RulesT", bound=Options)


class MatchSetup(Parsed, Generic[RulesT]):
    """The top level of a record. Each game adds `start` and `chooser`."""

    rules: RulesT


class RulesWithTarget(Options):
    target: int


TargetRulesT = TypeVar("TargetRulesT", bound=RulesWithTarget)


class SetupWithTarget(MatchSetup[TargetRulesT], Generic[TargetRulesT]):
    """The setup of a game in which two sides race to a target."""

    start: tuple[StrictInt, StrictInt] = (0, 0)

    @model_validator(mode="after")
    def _start_is_short_of_the_target(self) -> Self:
        check_start(self.start, most=self.rules.target - 1)
        return self


@dataclass(frozen=True, slots=True)
class GameWithSetup(Game, Generic[RulesT]):
    """A game that starts from its setup alone, and keeps it."""

    setup_type: ClassVar[type[MatchSetup[Any]]]

    setup: MatchSetup[RulesT]

    @classmethod
    def start(cls, setup: Json) -> Self:
        return cls(cls.setup_type.parse(setup))

    @property
    def rules(self) -> RulesT:
        return self.setup.rules

    @property
    def full_rules(self) -> Json:
        return self.rules.model_dump()
