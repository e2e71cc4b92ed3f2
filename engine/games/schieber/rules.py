"""Schieber's options and constants."""

from itertools import chain
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, StrictBool, StrictInt, model_validator

from engine.cards import Cards
from engine.game import Json, Parsed
from engine.modes import Mode
from engine.options import Options, SeatOfFour, check_start
from engine.setups import MatchSetup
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
CALLS = {call.action: call for call in chain(PLAIN_CALLS, *TURNING_CALLS.values())}

Scoring = Literal["classic", "simple"]
MOST_FACTOR = 10
LEAST_TARGET, MOST_TARGET = 100, 10_000
USUAL_TARGETS = (1000, 1500, 2500)
MOST_DEALS = 24
Tournament = Annotated[StrictInt, Field(ge=0, le=MOST_DEALS)]
TOURNAMENTS_OFFERED = (8, 12)
"""Other lengths are for the deal of the day and for evenings."""
PROPOSED_TARGET: dict[Scoring, int] = {"classic": 2500, "simple": 1000}


def team_of(seat: int) -> int:
    return seat % 2


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def _any_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Factor = Annotated[StrictInt, Field(ge=1, le=MOST_FACTOR)]


class Factors(Parsed):
    """A table's own multiplier for each mode. A mode without one cannot be called."""

    model_config = ConfigDict(extra="forbid")

    D: Factor | None = None
    H: Factor | None = None
    S: Factor | None = None
    C: Factor | None = None
    obenabe: Factor | None = None
    undeufe: Factor | None = None
    slalom: Factor | None = None
    guschti: Factor | None = None

    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        known = {name.lower(): name for name in cls.model_fields}
        read = {known.get(str(key).strip().lower(), key): factor for key, factor in given.items()}
        if len(read) < len(given):
            raise ValueError("a mode is named twice")
        return read

    @model_validator(mode="after")
    def _some_mode_is_in(self) -> Self:
        if not self.stated():
            raise ValueError("at least one mode must be played")
        return self

    def of(self, call: Call) -> int | None:
        factor: int | None = getattr(self, call.turning or call.mode)
        return factor

    def stated(self) -> dict[str, int]:
        return self.model_dump(exclude_none=True)


class Rules(Options):
    scoring: Annotated[Scoring, BeforeValidator(_any_case)] = "classic"
    target: Annotated[StrictInt, Field(ge=LEAST_TARGET, le=MOST_TARGET)] = Field(
        default_factory=lambda given: PROPOSED_TARGET[given.get("scoring", "classic")]
    )
    weis: StrictBool = True
    kreuzweis: StrictBool = False
    low_fours: StrictBool = False
    undeufe_fourfold: StrictBool = False
    slalom: StrictBool = False
    tournament: Tournament = 0
    """The number of deals. A tournament has no target, Weis, Stöck, Match bonus or multiplier."""
    factors: Factors | None = None
    """If given, these take the place of `scoring`'s multipliers, of `slalom` and of `undeufe_fourfold`."""
    match_bonus: StrictBool = True
    striche: StrictBool = False
    style: Annotated[Literal["kreuzjass"] | None, BeforeValidator(_any_case)] = None
    """Affects only the table's layout and card names, not the scoring."""

    @property
    def with_weis(self) -> bool:
        return self.weis and not self.tournament

    @property
    def with_match_bonus(self) -> bool:
        return self.match_bonus and not self.tournament

    @property
    def multiplied(self) -> bool:
        """Whether any mode that can be called counts more than once."""
        return any(self.multiplier(*call) > 1 for call in self.calls)

    @property
    def targets(self) -> tuple[int, int] | None:
        """Each team's target; None in a tournament."""
        return None if self.tournament else (self.target, self.target)

    @property
    def calls(self) -> tuple[Call, ...]:
        if self.factors:
            return tuple(filter(self.factors.of, CALLS.values()))
        return (*PLAIN_CALLS, *TURNING_CALLS[Turning.SLALOM]) if self.slalom else PLAIN_CALLS

    def multiplier(self, mode: Mode, turning: Turning | None = None) -> int:
        if self.tournament:
            return 1
        if self.factors:
            return self.factors.of(Call(mode, turning)) or 1
        if self.scoring == "simple":
            return 1
        if turning:
            return SLALOM_MULTIPLIER
        return FOURFOLD if mode is Mode.UNDEUFE and self.undeufe_fourfold else CLASSIC_MULTIPLIER[mode]

    def weis_in(self, hand: Cards, mode: Mode) -> tuple[Weis, ...]:
        if not self.with_weis:
            return ()
        return find_weis(hand, mode, kreuzweis=self.kreuzweis, low_fours=self.low_fours)

    def stated(self) -> Json:
        """Returns the rules for a record: scoring, target, Weis, and others that are not the default."""
        usual = {"scoring": self.scoring, "target": self.target, "weis": self.weis}
        return usual | self.model_dump(exclude=set(usual), exclude_defaults=True)


class Setup(MatchSetup[Rules]):
    start: tuple[StrictInt, StrictInt] = (0, 0)
    chooser: SeatOfFour | None = None

    @model_validator(mode="after")
    def _start_is_short_of_the_target(self) -> Self:
        check_start(self.start, most=1_000_000 if self.rules.tournament else self.rules.target - 1)
        return self
