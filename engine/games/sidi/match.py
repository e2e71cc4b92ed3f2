"""A match: an auction and nine tricks, until a deal brings a team to the target."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.cards import BY_CODE, Cards
from engine.dealing import in_turn, read_hands
from engine.game import Json, spellings
from engine.games import schieber
from engine.games.schieber.deal import Playing
from engine.games.schieber.rules import SEATS, TEAMS
from engine.games.schieber.scoring import Score
from engine.games.sidi.auction import BIDS, DOUBLE, PASS, Auction, Bidding
from engine.games.sidi.rules import Rules, Setup
from engine.games.sidi.scoring import SidiLine, score_deal, winners_at
from engine.games.sidi.view import SidiView
from engine.play import view_fields
from engine.setups import GameWithSetup
from engine.turning import Call

_NO_WEIS = schieber.Rules(weis=False)
_NO_AUCTION = Auction(forehand=0)


def _team_points(deal: Playing) -> Score:
    points = deal.points
    return sum(points[0::2]), sum(points[1::2])


@dataclass(frozen=True, slots=True)
class Sidi(GameWithSetup[Rules]):
    name: ClassVar[str] = "sidi"
    setup_type: ClassVar[type[Setup]] = Setup
    view_type: ClassVar[type[SidiView]] = SidiView
    actions: ClassVar[dict[str, str]] = spellings(PASS, DOUBLE, *BIDS, *BY_CODE)
    actions_in_words: ClassVar[str] = "a card, pass, double, or a bid from bid-40-D to bid-257-undeufe"

    setup: Setup
    phase: Bidding | Playing | None = None
    auction: Auction = _NO_AUCTION
    sheet: tuple[SidiLine, ...] = ()
    deals_thrown_in: int = 0

    @property
    def sides(self) -> tuple[int, ...]:
        return TEAMS

    @property
    def score(self) -> tuple[int, ...]:
        return self.sheet[-1].after if self.sheet else self.setup.start

    @property
    def winners(self) -> tuple[int, ...]:
        return winners_at(self.score, self.rules.target)

    @property
    def to_act(self) -> int | None:
        return self.phase.to_act if self.phase else None

    def legal(self) -> tuple[str, ...]:
        return self.phase.legal() if self.phase else ()

    def view(self, seat: int | None) -> SidiView:
        if (phase := self.phase) is None:
            return SidiView(seat, None, (), rules=self.rules, score=self.score, auction=self.auction)
        return SidiView(
            **view_fields(seat, self.to_act, phase),
            rules=self.rules,
            score=self.score,
            winners=self.winners,
            auction=self.auction,
            points=_team_points(phase) if isinstance(phase, Playing) else (0, 0),
            sheet=self.sheet,
            deals_thrown_in=self.deals_thrown_in,
        )

    def share_out(self, shuffled: Cards) -> Json:
        return in_turn(shuffled, SEATS)

    def _deal(self, dealt: Json) -> Self:
        auction = Auction((self.auction.forehand + 1) % SEATS if self.phase else self.setup.chooser)
        return replace(self, auction=auction, phase=Bidding(read_hands(dealt, SEATS), auction))

    def _act(self, seat: int, action: str) -> Self:
        assert self.phase is not None
        if isinstance(self.phase, Bidding):
            return self._after_call(self.phase.hands, self.auction.say(seat, action))
        deal = self.phase.play(action)
        return replace(
            self, phase=deal, sheet=(*self.sheet, self._line(deal)) if deal.complete else self.sheet
        )

    def _after_call(self, hands: tuple[Cards, ...], auction: Auction) -> Self:
        if contract := auction.contract:
            deal = Playing.begin(hands, Call(contract.mode), contract.seat, _NO_WEIS)
            return replace(self, auction=auction, phase=deal)
        thrown_in = self.deals_thrown_in + auction.thrown_in
        return replace(self, auction=auction, phase=Bidding(hands, auction), deals_thrown_in=thrown_in)

    def _line(self, deal: Playing) -> SidiLine:
        contract = self.auction.contract
        assert contract is not None
        result = score_deal(
            bidders=contract.team,
            bid=contract.amount,
            doubled=contract.doubled,
            cards=_team_points(deal),
            match_by=deal.match_by,
        )
        return SidiLine(contract, result, self.score)
