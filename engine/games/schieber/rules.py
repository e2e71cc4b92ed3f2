"""Schieber's options and fixed figures."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, StrictInt, model_validator

from engine.cards import Cards
from engine.game import Json, Parsed
from engine.modes import Mode
from engine.options import Options, SeatOfFour
from engine.turning import PLAIN_CALLS, TURNING_CALLS, Call, Turning
from engine.weis import Weis, find_weis

SEATS = 4
TRICKS = 9
TEAMS = (0, 1, 0, 1)
SCHIEBE = "schiebe"
CLASSIC_MULTIPLIER = {
    Mode.EICHELN: 1,
    Mode.ROSEN: 1,
    Mode.SCHELLEN: 2,
    Mode.SCHILTEN: 2,
    Mode.OBENABE: 3,
    Mode.UNDEUFE: 3,
}
SLALOM_MULTIPLIER, FOURFOLD = 3, 4
CALLS = {call.action: call for call in (*PLAIN_CALLS, *TURNING_CALLS[Turning.SLALOM])}

Scoring = Literal["classic", "simple"]
Target = Literal[1000, 1500, 2500]
Tournament = Literal[0, 4, 8, 12]
TOURNAMENTS_OFFERED = (8, 12)
"""One of four deals is the deal of the day."""
PROPOSED_TARGET: dict[Scoring, Target] = {"classic": 2500, "simple": 1000}
HOUSE_RULES = ("kreuzweis", "low_fours", "undeufe_fourfold", "slalom", "tournament")


def team_of(seat: int) -> int:
    return seat % 2


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def _any_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


class Rules(Options):
    scoring: Annotated[Scoring, BeforeValidator(_any_case)] = "classic"
    target: Target = Field(default_factory=lambda given: PROPOSED_TARGET[given.get("scoring", "classic")])
    weis: StrictBool = True
    kreuzweis: StrictBool = False
    low_fours: StrictBool = False
    undeufe_fourfold: StrictBool = False
    slalom: StrictBool = False
    tournament: Tournament = 0
    """The number of deals. A tournament has no target, Weis, Stöck, Match bonus or multiplier."""

    @property
    def with_weis(self) -> bool:
        return self.weis and not self.tournament

    @property
    def multiplied(self) -> bool:
        return self.scoring == "classic" and not self.tournament

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(CALLS.values()) if self.slalom else PLAIN_CALLS

    def multiplier(self, mode: Mode, turning: Turning | None = None) -> int:
        if not self.multiplied:
            return 1
        if turning:
            return SLALOM_MULTIPLIER
        return FOURFOLD if mode is Mode.UNDEUFE and self.undeufe_fourfold else CLASSIC_MULTIPLIER[mode]

    def weis_in(self, hand: Cards, mode: Mode) -> tuple[Weis, ...]:
        if not self.with_weis:
            return ()
        return find_weis(hand, mode, kreuzweis=self.kreuzweis, low_fours=self.low_fours)

    def stated(self) -> Json:
        """A house rule is stated only where it is played."""
        return self.model_dump(exclude={name for name in HOUSE_RULES if not getattr(self, name)})


class Setup(Parsed):
    rules: Rules
    start: tuple[StrictInt, StrictInt] = (0, 0)
    chooser: SeatOfFour | None = None

    @model_validator(mode="after")
    def _start_is_short_of_the_target(self) -> Self:
        most = 1_000_000 if self.rules.tournament else self.rules.target - 1
        if not all(0 <= points <= most for points in self.start):
            raise ValueError(f"start: each score must be from 0 to {most}")
        return self
