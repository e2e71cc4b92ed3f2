"""What speaks against an option, from facts that the seat can see. `bots.reasons` has what speaks for one."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bots.memory import GIFT
from bots.reasons.modes import LONG, MANY_BOECKE
from bots.schieber.choosing import count_boecke
from bots.schieber.memory import SchieberMemory
from engine.cards import BY_CODE, Card, Suit
from engine.games.schieber import SCHIEBE, SchieberView
from engine.games.schieber.rules import CALLS
from engine.modes import BUUR


class DrawbackKind(Enum):
    # Naming the mode:
    NO_TRUMPS = auto()
    FEW_TRUMPS = auto()
    NO_BUUR = auto()
    NO_BOCK = auto()
    FEW_BOECKE = auto()
    COUNTS_LESS = auto()
    GOOD_ENOUGH_TO_NAME = auto()
    # Leading:
    NO_TRUMPS_TO_DRAW = auto()
    LEADS_THEIR_TRUMP = auto()
    LEAVES_THEIR_TRUMPS = auto()
    LIKELY_TRUMPED = auto()
    NOT_BOCK = auto()
    # Following:
    OVERTAKES_THE_PARTNER = auto()
    TAKES_TOO_DEARLY = auto()
    TRUMPS_A_POOR_TRICK = auto()
    LEAVES_THE_TRICK = auto()
    THROWS_A_BOCK = auto()
    GIVES_POINTS = auto()
    RISKS_POINTS = auto()
    SCHMIERS_LESS = auto()
    THROWS_A_HIGHER_CARD = auto()


class Drawback(NamedTuple):
    kind: DrawbackKind
    number: int = 0
    """A count of cards or of points."""
    suit: Suit | None = None


def drawback_of(view: SchieberView, action: str, *, better: str) -> Drawback | None:
    """Returns the most telling fact against the action, beside a better one, if there is a plain one."""
    if view.trick is None:
        return next(_in_choosing(view, action, better), None)
    against = _in_following if view.trick.cards else _in_leading
    return next(against(SchieberMemory(view), BY_CODE[action], BY_CODE[better]), None)


def _in_choosing(view: SchieberView, action: str, better: str) -> Iterator[Drawback]:
    if action == SCHIEBE:
        yield Drawback(DrawbackKind.GOOD_ENOUGH_TO_NAME)
        return
    call = CALLS[action]
    if suit := call.mode.trump:
        trumps = sum(card.suit == suit for card in view.hand)
        if trumps < LONG:
            yield Drawback(DrawbackKind.FEW_TRUMPS if trumps else DrawbackKind.NO_TRUMPS, trumps, suit)
        if Card(suit, BUUR) not in view.hand:
            yield Drawback(DrawbackKind.NO_BUUR, trumps, suit)
    elif not call.turning and (boecke := count_boecke(view.hand, call.mode)) <= MANY_BOECKE:
        yield Drawback(DrawbackKind.FEW_BOECKE if boecke else DrawbackKind.NO_BOCK, boecke)
    if better in CALLS and view.rules.multiplier(*call) < view.rules.multiplier(*CALLS[better]):
        yield Drawback(DrawbackKind.COUNTS_LESS)


def _in_leading(memory: SchieberMemory, card: Card, better: Card) -> Iterator[Drawback]:
    trump, ours = memory.trump, memory.declarer not in memory.opponents
    if card.suit == trump != better.suit:
        if not ours and memory.opponents_may_have_trumps():
            yield Drawback(DrawbackKind.LEADS_THEIR_TRUMP)
        elif not memory.opponents_may_have_trumps():
            yield Drawback(DrawbackKind.NO_TRUMPS_TO_DRAW)
    if better.suit == trump != card.suit and ours and memory.opponents_may_have_trumps():
        yield Drawback(DrawbackKind.LEAVES_THEIR_TRUMPS)
    if card.suit != better.suit and any(memory.likely_to_trump(seat, card.suit) for seat in memory.opponents):
        yield Drawback(DrawbackKind.LIKELY_TRUMPED, suit=card.suit)
    higher, points = memory.stronger_out(card), (memory.trick.values or memory.mode).points
    if higher > memory.stronger_out(better):
        yield Drawback(DrawbackKind.NOT_BOCK, higher)
    if higher and points(card) >= points(better) + GIFT:
        yield Drawback(DrawbackKind.RISKS_POINTS, points(card))
    if higher and card.suit == better.suit and higher < memory.stronger_out(better):
        yield Drawback(DrawbackKind.THROWS_A_HIGHER_CARD)


def _in_following(memory: SchieberMemory, card: Card, better: Card) -> Iterator[Drawback]:
    trick, strength = memory.trick, memory.mode.strength
    points, partners = (trick.values or trick.mode).points, trick.taker == memory.partner
    takes, better_takes = trick.beaten_by(card), trick.beaten_by(better)
    is_higher = card.suit == better.suit and strength(card) > strength(better)
    if takes:
        trumps_in = card.suit != trick.cards[0].suit
        if partners and not better_takes:
            yield Drawback(DrawbackKind.OVERTAKES_THE_PARTNER)
        if better_takes and (is_higher or (trumps_in and better.suit != card.suit)):
            yield Drawback(DrawbackKind.TAKES_TOO_DEARLY)
        if trumps_in and not better_takes and trick.points < GIFT:
            yield Drawback(DrawbackKind.TRUMPS_A_POOR_TRICK)
        if not memory.is_safe(trick.with_card(card)) and (higher := memory.stronger_out(card)):
            yield Drawback(DrawbackKind.NOT_BOCK, higher)
        return
    if better_takes and not partners:
        yield Drawback(DrawbackKind.LEAVES_THE_TRICK)
    if points(card) > points(better) and memory.is_lost():
        yield Drawback(DrawbackKind.GIVES_POINTS, points(card))
    if memory.is_bock(card) and card.suit != trick.cards[0].suit and not memory.is_bock(better):
        yield Drawback(DrawbackKind.THROWS_A_BOCK)
    if points(card) > points(better) and not (partners and memory.is_safe(trick)):
        yield Drawback(DrawbackKind.RISKS_POINTS, points(card))
    if partners and not better_takes and points(card) < points(better):
        yield Drawback(DrawbackKind.SCHMIERS_LESS)
    if is_higher:
        yield Drawback(DrawbackKind.THROWS_A_HIGHER_CARD)
