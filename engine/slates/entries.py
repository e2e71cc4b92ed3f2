"""What people write: the facts of a deal, never a total."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from engine.game import Parsed
from engine.games.schieber.scoring import Tally, trick_points
from engine.play import DEAL_POINTS

DEAL, WEIS, STOECK = "deal", "weis", "stoeck"
MOST_WEIS = 1000

DealsInAll = Annotated[StrictInt, Field(ge=1, le=24)]
"""A hall plays any number of deals."""
Team = Annotated[StrictInt, Field(ge=0, le=1)]
CardPoints = Annotated[StrictInt, Field(ge=0, le=DEAL_POINTS)]
"""The last trick's 5 are included."""


class TeamDeal(Parsed):
    kind: Literal["deal"] = "deal"
    points: tuple[CardPoints, CardPoints]
    match: StrictBool | None = None
    """Whether a team with all the points had all the tricks too; None until someone has said."""

    @property
    def sweeper(self) -> int | None:
        """The team that has all the points."""
        return self.points.index(DEAL_POINTS) if DEAL_POINTS in self.points else None

    @property
    def match_by(self) -> int | None:
        return self.sweeper if self.match else None

    @property
    def may_be_a_match(self) -> bool:
        return self.sweeper is not None and self.match is None

    def tally(self, team: int, *, match_bonus: bool = True) -> Tally:
        return trick_points(self.points[team], last=False, match=match_bonus and self.match_by == team)


class SchieberDeal(TeamDeal):
    """A Schieber deal's card points: less than 157 in all if a team reached the target in mid-deal."""

    mode: str
    first_at_berg: Team | None = None
    first_at_target: Team | None = None


class Announcement(Parsed):
    """Weis or Stöck. It belongs to the deal whose card points come next, and takes that deal's mode."""

    kind: Literal["weis", "stoeck"]
    team: Team
    mode: str
    points: Annotated[StrictInt, Field(ge=0, le=MOST_WEIS)] = 0
    """Of a Weis."""


class CoiffeurDeal(TeamDeal):
    team: Team
    """The one that chose the row."""
    row: StrictInt
    """The row's factor."""


class DifferenzlerDeal(Parsed):
    kind: Literal["deal"] = "deal"
    predictions: tuple[CardPoints, CardPoints, CardPoints, CardPoints]
    points: tuple[CardPoints, CardPoints, CardPoints, CardPoints]
