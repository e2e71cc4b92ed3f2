"""The auction: from forehand, each in turn passes, bids or doubles."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.cards import Cards
from engine.errors import Illegal, Reason
from engine.games.schieber.rules import SEATS, team_of
from engine.modes import Mode
from engine.play import DEAL_POINTS, MATCH_POINTS

PASS, DOUBLE = "pass", "double"
MATCH_BID = DEAL_POINTS + MATCH_POINTS
AMOUNTS = (*range(40, 151, 10), DEAL_POINTS, MATCH_BID)


class Bid(NamedTuple):
    amount: int
    mode: Mode

    @property
    def action(self) -> str:
        return f"bid-{self.amount}-{self.mode}"


BIDS = {bid.action: bid for bid in (Bid(amount, mode) for amount in AMOUNTS for mode in Mode)}


@dataclass(frozen=True, slots=True)
class Contract:
    """A bid, with the seat that made it and the seat that doubled it."""

    seat: int
    amount: int
    mode: Mode
    doubled_by: int | None = None

    @property
    def team(self) -> int:
        return team_of(self.seat)

    @property
    def doubled(self) -> bool:
        return self.doubled_by is not None


@dataclass(frozen=True, slots=True)
class Auction:
    """An auction so far. All of it is public."""

    forehand: int
    said: tuple[str, ...] = ()
    standing: Contract | None = None
    """The highest bid so far."""

    @property
    def calls(self) -> list[tuple[int, str]]:
        """Each action with its seat, in the order made."""
        return [((self.forehand + turn) % SEATS, action) for turn, action in enumerate(self.said)]

    @property
    def bids(self) -> list[tuple[int, Bid]]:
        """Each bid with its seat, in the order made."""
        return [(seat, BIDS[action]) for seat, action in self.calls if action in BIDS]

    @property
    def thrown_in(self) -> bool:
        return self.said == (PASS,) * SEATS

    @property
    def contract(self) -> Contract | None:
        """The standing bid, once a double or three passes in a row have ended the auction."""
        others_passed = self.said[1 - SEATS :] == (PASS,) * (SEATS - 1)
        return self.standing if self.standing and (self.standing.doubled or others_passed) else None

    @property
    def to_act(self) -> int | None:
        return None if self.contract or self.thrown_in else (self.forehand + len(self.said)) % SEATS

    def legal(self) -> tuple[str, ...]:
        if (seat := self.to_act) is None:
            return ()
        standing = self.standing
        higher = (action for action, bid in BIDS.items() if not standing or bid.amount > standing.amount)
        return (PASS, DOUBLE, *higher) if standing and standing.team != team_of(seat) else (PASS, *higher)

    def say(self, seat: int, action: str) -> "Auction":
        if action not in self.legal():
            reason = Reason.BID_HIGHER if action in BIDS else Reason.BID_FIRST
            raise Illegal(Reason.NOTHING_TO_DOUBLE if action == DOUBLE else reason, seat, action)
        standing = self.standing
        if action in BIDS:
            standing = Contract(seat, *BIDS[action])
        elif standing and action == DOUBLE:
            standing = replace(standing, doubled_by=seat)
        return Auction(self.forehand, (*self.said, action), standing)


@dataclass(frozen=True, slots=True)
class Bidding:
    """The phase before the first card."""

    hands: tuple[Cards, ...]
    auction: Auction

    @property
    def to_act(self) -> int | None:
        return self.auction.to_act

    def legal(self) -> tuple[str, ...]:
        return self.auction.legal()
