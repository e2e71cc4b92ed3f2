"""Schmaus's rules, compiled. Trump is renumbered as suit 0, so that one set of constants serves all deals."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from bots.games.schmaus.memory import EVERY_WEIS
from bots.search.bits import NOBODY, NOT_YET, ONE_SUIT, RANKS, bits_of
from bots.search.compiling import compiled_no_alloc
from engine.cards import PACK, Card, Rank, Suit
from engine.games.schmaus import SEATS, TRICKS_WITH_STOCK, SchmausTrick
from engine.games.schmaus.weis import is_open
from engine.modes import BUUR, Mode
from engine.play import LAST_TRICK_POINTS, MATCH_POINTS
from engine.weis import STOECK_POINTS, Weis, stoeck_cards

MODE = Mode(PACK[0].suit)
TRUMPS = ONE_SUIT
SIX, THE_BUUR = (PACK.index(Card(PACK[0].suit, rank)) for rank in (Rank.SIX, BUUR))
STOECK = bits_of(stoeck_cards(MODE))
POINTS = np.array([MODE.points(card) for card in PACK])
BEATEN_BY = np.array([bits_of(filter(SchmausTrick(MODE, 0, (led,)).beaten_by, PACK)) for led in PACK])
WIN = 1000
"""What reaching the target first is worth, which is more than any lead that a deal's ending can bring."""


def _neighbours(weis: Weis) -> int:
    """Returns the cards that would make this run part of a longer one."""
    low, high = weis.cards[0], weis.cards[-1]
    beside = ((low.suit, low.rank - 1), (high.suit, high.rank + 1)) if weis.is_run else ()
    return bits_of(card for card in PACK if card in beside)


WEIS = tuple(sorted(EVERY_WEIS, key=lambda weis: weis.sort_key(MODE), reverse=True))
"""Best first. A Weis is its index here, and `NO_WEIS` follows the last."""
NO_WEIS = len(WEIS)
WEIS_CARDS = np.array([bits_of(weis.cards) for weis in WEIS])
WEIS_SPANS = WEIS_CARDS | np.array([*map(_neighbours, WEIS)])
WEIS_POINTS = np.array([*(weis.points for weis in WEIS), 0])
_KEYS = [weis.sort_key(MODE) for weis in WEIS]
WEIS_PLACES = np.array([*map(_KEYS.index, _KEYS), NO_WEIS])
"""The lower place wins; equal Weis share one."""
WORD = 60
"""A set of Weis is two integers, with this many bits in each."""


def weis_set(members: Iterable[bool]) -> tuple[int, int]:
    high, low = divmod(sum(member << at for at, member in enumerate(members)), 1 << WORD)
    return low, high


CLOSES = np.array([*(weis_set(not is_open(one, [scored]) for one in WEIS) for scored in WEIS), (0, 0)])

TABLE = np.dtype(
    [
        ("hands", np.int64, SEATS),
        ("needs", np.int64, SEATS),  # The points to the target.
        ("closed", np.int64, (SEATS, 2)),  # The Weis that can no longer score.
        ("turn", np.int64),
        ("led", np.int64),
        ("call", np.int64),  # The leader's Weis.
        ("stoeck", np.int64),  # The seat that has held both cards.
        ("takers", np.int64),  # A bit for each seat that has taken one of the last nine tricks.
        ("left", np.int64),  # The size of the stock.
        ("stock", np.int8, SEATS * TRICKS_WITH_STOCK),  # From the bottom, so the upcard is first.
    ],
    align=True,
)
Table = Any
"""One record of `TABLE`."""


class Numbering:
    """Translates a deal's cards and Weis into numbers. The plain suits keep their order."""

    def __init__(self, mode: Mode) -> None:
        order = sorted(Suit, key=lambda suit: suit != mode.trump)
        self._numbers = {
            card: at for at, card in enumerate(Card(suit, rank) for suit in order for rank in Rank)
        }

    def card(self, card: Card) -> int:
        return self._numbers[card]

    def cards(self, cards: Iterable[Card]) -> int:
        return sum(1 << self._numbers[card] for card in set(cards))

    def weis(self, weis: Weis) -> int:
        return int(np.flatnonzero(self.cards(weis.cards) == WEIS_CARDS)[0])

    def closed_by(self, scored: Iterable[Weis]) -> Any:
        return np.bitwise_or.reduce(CLOSES[[NO_WEIS, *map(self.weis, scored)]])


@compiled_no_alloc
def is_among(weis: int, low: int, high: int) -> bool:
    return (low >> weis if weis < WORD else high >> (weis - WORD)) & 1 == 1


@compiled_no_alloc
def best_weis(hand: int, closed_low: int, closed_high: int) -> int:
    for weis in range(NO_WEIS):
        if hand & WEIS_SPANS[weis] == WEIS_CARDS[weis] and not is_among(weis, closed_low, closed_high):
            return weis
    return NO_WEIS


@compiled_no_alloc
def answers(hand: int, led: int) -> int:
    """Returns the cards that may be played to this lead in the last nine tricks."""
    following = hand & ONE_SUIT << led // RANKS * RANKS
    if following & ~TRUMPS:
        return following
    return hand & TRUMPS if hand & TRUMPS & ~(1 << THE_BUUR) else hand


@compiled_no_alloc
def is_over(table: Table) -> bool:
    return bool(min(table.needs[0], table.needs[1]) <= 0 or not table.hands[table.turn])


@compiled_no_alloc
def worth_to(table: Table, seat: int) -> int:
    """Returns the seat's lead in the match, and `WIN` more or less if the match is decided."""
    own, other = table.needs[seat], table.needs[1 - seat]
    return int(other - own + WIN * (own <= 0) - WIN * (other <= 0))


@compiled_no_alloc
def _add(table: Table, seat: int, points: int) -> None:
    if min(table.needs[0], table.needs[1]) > 0:
        table.needs[seat] -= points


@compiled_no_alloc
def _take_up(table: Table, seat: int, card: int) -> None:
    table.hands[seat] |= 1 << np.int64(card)
    if table.hands[seat] & STOECK == STOECK:
        table.stoeck = seat


@compiled_no_alloc
def rob(table: Table) -> None:
    table.hands[table.turn] ^= 1 << SIX
    _take_up(table, table.turn, table.stock[0])
    table.stock[0] = SIX


@compiled_no_alloc
def own_call(table: Table) -> int:
    seat = table.turn
    return (
        best_weis(table.hands[seat], table.closed[seat, 0], table.closed[seat, 1]) if table.left else NO_WEIS
    )


@compiled_no_alloc
def play(table: Table, card: int, call: int) -> None:
    """Plays a card of the seat whose turn it is. `call` is that seat's `own_call`."""
    seat, led = table.turn, table.led
    table.hands[seat] ^= 1 << card
    if led == NOT_YET:
        table.led, table.call, table.turn = card, call, 1 - seat
        return
    holder = table.stoeck
    if holder != NOBODY and (1 << led | 1 << card) & STOECK and not table.hands[holder] & STOECK:
        _add(table, holder, STOECK_POINTS)
    taker = seat if BEATEN_BY[led] >> card & 1 else 1 - seat
    points = POINTS[led] + POINTS[card]
    if table.left:
        scorer, weis = (seat, call) if WEIS_PLACES[call] < WEIS_PLACES[table.call] else (1 - seat, table.call)
        _add(table, scorer, WEIS_POINTS[weis])
        table.closed[scorer, 0] |= CLOSES[weis, 0]
        table.closed[scorer, 1] |= CLOSES[weis, 1]
        _take_up(table, taker, table.stock[table.left - 1])
        _take_up(table, 1 - taker, table.stock[table.left - 2])
        table.left -= SEATS
    else:
        table.takers |= 1 << taker
        if not table.hands[seat]:
            points += LAST_TRICK_POINTS + MATCH_POINTS * (table.takers == 1 << taker)
    _add(table, taker, points)
    table.led, table.turn = NOT_YET, taker
