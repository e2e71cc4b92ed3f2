"""What Differenzler and Molotow share: four players, each for themselves, and the lowest sum wins."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from engine.seats import added, lowest, round_from
from engine.setups import GameWithSetup, RulesT

SEATS = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatsLine(ABC):
    """A deal on the sheet. Everything is by seat."""

    before: tuple[int, ...]

    @property
    @abstractmethod
    def gained(self) -> tuple[int, ...]: ...

    @property
    def after(self) -> tuple[int, ...]:
        return added(self.before, self.gained)


class LowestWins(GameWithSetup[RulesT]):
    __slots__ = ()

    @property
    @abstractmethod
    def deals_left(self) -> int: ...

    @property
    def sides(self) -> tuple[int, ...]:
        return round_from(0, SEATS)

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.deals_left else lowest(self.score)
