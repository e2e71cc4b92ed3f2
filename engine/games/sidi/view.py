"""What one seat may know of a Sidi Barrani match."""

from dataclasses import dataclass

from engine.games.schieber.rules import team_of
from engine.games.schieber.scoring import Score
from engine.games.sidi.auction import MATCH_BID, Auction, Contract
from engine.games.sidi.rules import Rules
from engine.games.sidi.scoring import SidiLine
from engine.play import DEAL_POINTS, TrickView


@dataclass(frozen=True, slots=True, kw_only=True)
class SidiView(TrickView):
    """One seat's view. `score` is by team, and holds only the finished deals."""

    rules: Rules
    auction: Auction
    """This deal's auction, which stays through the card play. Before the first deal it is empty."""
    points: Score = (0, 0)
    """What each team has taken in this deal so far, the last trick's 5 included."""
    sheet: tuple[SidiLine, ...] = ()
    """The deals that were played out."""
    deals_thrown_in: int = 0

    @property
    def contract(self) -> Contract | None:
        """None until the auction is over, and in a deal that is thrown in."""
        return self.auction.contract

    @property
    def line(self) -> SidiLine | None:
        """This deal's line on the sheet, once it is played out."""
        return self.sheet[-1] if self.contract and self.to_act is None else None

    @property
    def needed(self) -> int | None:
        """The points that the bidders still need. For a Match, the 100 come with the last trick."""
        if (contract := self.contract) is None:
            return None
        points = self.line.result.points if self.line else self.points
        return max(0, contract.amount - points[contract.team])

    @property
    def out_of_reach(self) -> bool:
        """True once the opponents have taken so much that the contract must fail."""
        if (contract := self.contract) is None:
            return False
        if contract.amount == MATCH_BID:
            return any(team_of(trick.taker) != contract.team for trick in self.taken)
        return DEAL_POINTS - self.points[1 - contract.team] < contract.amount
