"""Refuses a position that no deal leads to, with the cause.

A Weis that was not entered refuses nothing, since people forget to call theirs.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import combinations

from bots.analysis.deal import played_by_seat, view_of
from bots.analysis.position import ME, OTHERS, Position
from bots.memory import SUIT_CARDS, ruled_out
from engine.cards import BY_CODE, PACK, Card, Cards, Rank, Suit
from engine.errors import Illegal, Reason
from engine.games.schieber import Rules, SchieberView
from engine.games.schieber.deal import Choosing
from engine.games.schieber.rules import TRICKS
from engine.modes import Mode
from engine.play import held_card
from engine.tricks import Trick
from engine.weis import FOUR_POINTS, RUN_POINTS, Weis


class Cause(Enum):
    HAND_IS_SHORT = auto()
    TARGET_REACHED = auto()
    OVER = auto()
    ILLEGAL = auto()
    IN_MY_HAND = auto()
    PLAYED_BEFORE = auto()
    HAD_NONE = auto()
    HAD_ONLY_TRUMPS = auto()
    SHOWN_BY_ANOTHER = auto()
    MUST_FOLLOW = auto()
    NOBODY_COULD_HOLD = auto()
    TOO_MANY_LEFT = auto()
    NOT_A_WEIS = auto()
    NO_SUCH_WEIS = auto()
    BETTER_WEIS = auto()


@dataclass
class Impossible(Exception):
    cause: Cause
    seats: tuple[int, ...] = ()
    card: Card | None = None
    suit: Suit | None = None
    number: int = 0
    """A trick's number from 1, or points."""
    reason: Reason | None = None
    """The engine's own, for `Cause.ILLEGAL`."""
    steps: int | None = None
    """How many of the moves are possible. None if the fault lies before the first."""


def check(position: Position) -> None:
    """Raises Impossible at the first thing that no deal leads to."""
    if position.rules.targets and max(position.score) >= position.rules.target:
        raise Impossible(Cause.TARGET_REACHED, number=position.rules.target)
    if len(position.hand) < TRICKS:
        if position.moves:
            raise Impossible(Cause.HAND_IS_SHORT, steps=0)
        return
    _check_shown_weis(position)
    _check_hidden_hands(position, ())
    for steps, move in enumerate(position.moves):
        try:
            check_move(position.after(steps), move)
        except Impossible as impossible:
            impossible.steps = steps
            raise


def check_move(position: Position, move: str) -> None:
    """Raises Impossible unless the move can follow this possible position."""
    view = view_of(position)
    if view.to_act is None:
        raise Impossible(Cause.OVER)
    try:
        if view.trick is None:
            Choosing(((),) * len(view.cards_held), position.forehand, view.rules, view.pushed).choose(move)
            return
        if view.to_act == ME:
            card = held_card(view.hand, ME, move, not_a_card=Reason.CARDS_NOW)
            if reason := view.trick.objection(card, view.hand):
                raise Illegal(reason, ME, move)
            return
    except Illegal as illegal:
        raise Impossible(Cause.ILLEGAL, reason=illegal.reason) from None
    if move not in BY_CODE:
        raise Impossible(Cause.ILLEGAL, reason=Reason.CARDS_NOW)
    _check_others_card(position, view, view.trick, BY_CODE[move])


def _check_others_card(position: Position, view: SchieberView, trick: Trick, card: Card) -> None:
    seat, tricks = trick.to_play, (*view.taken, trick)
    if card in view.hand:
        raise Impossible(Cause.IN_MY_HAND, (seat,), card)
    for number, earlier in enumerate(tricks, 1):
        if card in earlier.cards:
            raise Impossible(Cause.PLAYED_BEFORE, card=card, number=number)
    for number, earlier in enumerate(tricks, 1):
        for who, lacking in ruled_out(earlier):
            if who == seat and card in lacking:
                cause = Cause.HAD_NONE if lacking <= SUIT_CARDS[card.suit] else Cause.HAD_ONLY_TRUMPS
                raise Impossible(cause, (seat,), card, card.suit, number)
    for other in OTHERS:
        if other != seat and card in _shown(position, other):
            raise Impossible(Cause.SHOWN_BY_ANOTHER, (other,), card)
    after = (*view.taken, trick.with_card(card))
    still_held = set(_shown(position, seat)).difference(played_by_seat(after)[seat])
    for who, lacking in ruled_out(after[-1]):
        if who == seat and lacking & still_held:
            raise Impossible(Cause.MUST_FOLLOW, (seat,), min(lacking & still_held))
    _check_hidden_hands(position, after)


def _shown(position: Position, seat: int) -> Cards:
    return position.weis[seat].cards if position.rules.with_weis else ()


def _check_shown_weis(position: Position) -> None:
    for seat in OTHERS:
        cards = _shown(position, seat)
        in_a_weis = {card for weis in position.rules.weis_in(cards, Mode.OBENABE) for card in weis.cards}
        if len(cards) > TRICKS or set(cards) != in_a_weis:
            raise Impossible(Cause.NOT_A_WEIS, (seat,))
        for card in cards:
            if card in position.hand:
                raise Impossible(Cause.IN_MY_HAND, (seat,), card)
            for other in range(1, seat):
                if card in _shown(position, other):
                    raise Impossible(Cause.SHOWN_BY_ANOTHER, (other,), card)


Holders = dict[Card, frozenset[int]]
"""For each card of the other three dealt hands, the seats that may have been dealt it."""
_GROUPS = [frozenset(group) for size in range(len(OTHERS)) for group in combinations(OTHERS, size)]


def possible_holders(position: Position, tricks: tuple[Trick, ...]) -> Holders:
    holders = {card: frozenset(OTHERS) for card in PACK if card not in position.hand}
    for trick in tricks:
        for seat, lacking in ruled_out(trick):
            holders |= {card: holders[card] - {seat} for card in lacking if card in holders}
    played = played_by_seat(tricks)
    for seat in OTHERS:
        holders |= dict.fromkeys((*_shown(position, seat), *played[seat]), frozenset({seat}))
    return holders


def _overfull(holders: Holders) -> frozenset[int] | None:
    """Returns seats that would need over nine cards each. By Hall's theorem, a deal exists if none do."""
    too_full = (
        group for group in _GROUPS if sum(seats <= group for seats in holders.values()) > TRICKS * len(group)
    )
    return next(too_full, None)


def _check_hidden_hands(position: Position, tricks: tuple[Trick, ...]) -> None:
    holders = possible_holders(position, tricks)
    if nobodys := [card for card, seats in holders.items() if not seats]:
        raise Impossible(Cause.NOBODY_COULD_HOLD, card=nobodys[0])
    if group := _overfull(holders):
        raise Impossible(Cause.TOO_MANY_LEFT, tuple(sorted(group)))
    rules, played, calls = position.rules, played_by_seat(tricks), []
    for seat in OTHERS if rules.with_weis else ():
        shown = _shown(position, seat)
        points = _best_weis(rules, shown) or position.weis[seat].points
        held = _best_weis(rules, tuple(sorted({*shown, *played[seat]})))
        # From 100 on, the call may be of a four that has broken up a longer run.
        if 0 < points < min(held, min(FOUR_POINTS.values())):
            raise Impossible(Cause.BETTER_WEIS, (seat,), number=points)
        if points and not shown:
            calls.append((seat, points))
            if not _calls_fit(rules, holders, calls):
                raise Impossible(Cause.NO_SUCH_WEIS, (seat,), number=points)


def _best_weis(rules: Rules, cards: Cards) -> int:
    return max((weis.points for weis in rules.weis_in(cards, Mode.OBENABE)), default=0)


def _calls_fit(rules: Rules, holders: Holders, calls: list[tuple[int, int]]) -> bool:
    """True if each of these seats can have been dealt a Weis of the points that it called."""
    if not calls:
        return True
    seat, points = calls[-1]
    ways = (
        _given(holders, seat, weis.cards)
        for weis in weis_open_to(rules, holders, seat)
        if weis.points == points
    )
    return any(_overfull(way) is None and _calls_fit(rules, way, calls[:-1]) for way in ways)


def _given(holders: Holders, seat: int, cards: Cards) -> Holders:
    return holders | dict.fromkeys(cards, frozenset({seat}))


def weis_open_to(rules: Rules, holders: Holders, seat: int) -> Iterator[Weis]:
    """Yields each Weis whose cards the seat may have been dealt, the cheapest first."""
    for weis in _every_weis(low_fours=rules.low_fours):
        if all(seat in holders.get(card, ()) for card in weis.cards):
            yield weis


@cache
def _every_weis(*, low_fours: bool) -> list[Weis]:
    ranks, rules = list(Rank), Rules(low_fours=low_fours)
    runs = (
        tuple(Card(suit, rank) for rank in ranks[first : first + length])
        for length in RUN_POINTS
        for suit in Suit
        for first in range(len(ranks) - length + 1)
    )
    fours = (tuple(Card(suit, rank) for suit in Suit) for rank in Rank)
    found = (weis for cards in (*runs, *fours) for weis in rules.weis_in(cards, Mode.OBENABE))
    return sorted(found, key=lambda weis: weis.points)
