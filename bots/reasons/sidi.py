"""Reasons for a call in Sidi Barrani's auction, and for a card that is played for the contract."""

from collections.abc import Iterator

from bots.games.sidi.calling import wins_the_match
from bots.games.sidi.convention import Holding, conventional_bids, position_of, sure_match
from bots.games.sidi.playing import decides_the_contract, points_wanted
from bots.reasons.kinds import MoveReason, ReasonKind
from engine.cards import BY_CODE, Card, Cards, Suit
from engine.games.schieber.rules import team_of
from engine.games.sidi import BIDS, DOUBLE, MATCH_BID, Bid, Contract, SidiView
from engine.modes import BUUR, NELL, Mode
from engine.play import DEAL_POINTS

MANY_TRUMPS = 3


def reason_to_call(view: SidiView, action: str) -> MoveReason:
    if action in BIDS:
        return _reason_to_bid(view, BIDS[action])
    if view.auction.standing is None:
        return MoveReason(ReasonKind.SIMULATION if conventional_bids(view) else ReasonKind.NOTHING_TO_BID)
    return (_reason_to_double if action == DOUBLE else _reason_to_pass)(view, view.auction.standing)


def _reason_to_bid(view: SidiView, bid: Bid) -> MoveReason:
    assert view.seat is not None
    if bid not in (*conventional_bids(view), sure_match(view)):
        return MoveReason(ReasonKind.SIMULATION)
    if bid.amount == MATCH_BID:
        return MoveReason(ReasonKind.BID_A_MATCH)
    position, holding = position_of(view.seat, bid.mode, view.auction.bids), Holding.of(view.hand, bid.mode)
    if position.shown:
        has_more = position.spare(holding) >= bid.amount - position.ours
        return MoveReason(ReasonKind.MORE_THAN_SHOWN if has_more else ReasonKind.COMPETE)
    if position.ours:
        return _reason_to_support(view.hand, bid.mode, holding)
    if bid.mode.trump is None:
        return MoveReason(ReasonKind.BID_SHOWS_BOECKE, number=holding.boecke)
    kind = ReasonKind.BID_SHOWS_THE_BUUR if holding.buur else ReasonKind.BID_SHOWS_THE_NELL
    return MoveReason(kind, suit=bid.mode.trump, number=holding.trumps)


def _reason_to_support(hand: Cards, mode: Mode, holding: Holding) -> MoveReason:
    if mode.trump is None:
        return MoveReason(ReasonKind.SUPPORT_WITH_A_CARD, _top_card(hand, mode))
    if holding.buur or holding.nell:
        return MoveReason(ReasonKind.SUPPORT_WITH_A_CARD, Card(mode.trump, BUUR if holding.buur else NELL))
    if holding.trumps > 1:
        return MoveReason(ReasonKind.SUPPORT_WITH_TRUMPS, suit=mode.trump, number=holding.trumps)
    return MoveReason(ReasonKind.SUPPORT_WITH_A_CARD, _top_card(hand, mode))


def _top_card(hand: Cards, mode: Mode) -> Card | None:
    """Returns a card of the hand that is the best of a suit other than trump."""
    tops = (Card(suit, mode.ranking(suit)[0]) for suit in Suit if suit != mode.trump)
    return next(filter(hand.__contains__, tops), None)


def _reason_to_double(view: SidiView, standing: Contract) -> MoveReason:
    if wins_the_match(view, standing):
        return MoveReason(ReasonKind.NOTHING_TO_LOSE)
    if standing.amount == MATCH_BID:
        return MoveReason(ReasonKind.DOUBLE_A_MATCH)
    trumps, enough = Holding.of(view.hand, standing.mode).trumps, DEAL_POINTS - standing.amount + 1
    if trumps >= MANY_TRUMPS:
        return MoveReason(ReasonKind.DOUBLE_WITH_TRUMPS, number=trumps)
    return MoveReason(ReasonKind.DOUBLE_A_HIGH_BID, number=enough)


def _reason_to_pass(view: SidiView, standing: Contract) -> MoveReason:
    assert view.seat is not None
    if standing.team != team_of(view.seat):
        kind = ReasonKind.TOO_RISKY_TO_OVERCALL if conventional_bids(view) else ReasonKind.NO_HIGHER_BID
        return MoveReason(kind, number=standing.amount)
    position = position_of(view.seat, standing.mode, view.auction.bids)
    if position.shown and not conventional_bids(view):
        return MoveReason(ReasonKind.ALREADY_SHOWN)
    return MoveReason(ReasonKind.LEAVE_THE_PARTNERS_BID, number=standing.amount)


def reasons_to_play(view: SidiView, action: str, usual: Iterator[MoveReason]) -> Iterator[MoveReason]:
    """Yields the contract's reasons for a card, around the `usual` ones of a team game."""
    assert view.seat is not None
    assert view.contract is not None
    card, is_ours = BY_CODE[action], view.contract.team == team_of(view.seat)
    if decides_the_contract(view, card):
        yield MoveReason(ReasonKind.MAKES_THE_BID if is_ours else ReasonKind.DEFEATS_THE_BID, card)
    yield from usual
    if wanted := points_wanted(view):
        kind = ReasonKind.PLAY_FOR_THE_BID if is_ours else ReasonKind.PLAY_AGAINST_THE_BID
        yield MoveReason(kind, card, number=wanted)
