"""Reasons for naming a mode, or for leaving that to the partner."""

from collections.abc import Iterator

from bots.reasons.kinds import MoveReason, ReasonKind
from bots.schieber.choosing import count_boecke
from engine.cards import Card, Cards, Suit
from engine.modes import BUUR, NELL, Mode
from engine.turning import Call

ENOUGH_WITH_THE_BUUR, LONG = 3, 4
MANY_BOECKE = 3


def reasons_to_name(hand: Cards, call: Call) -> Iterator[MoveReason]:
    if suit := call.mode.trump:
        ranks = [card.rank for card in hand if card.suit == suit]
        if BUUR in ranks and NELL in ranks:
            yield MoveReason(ReasonKind.BUUR_AND_NELL, suit=suit, number=len(ranks))
        if BUUR in ranks and len(ranks) >= ENOUGH_WITH_THE_BUUR:
            yield MoveReason(ReasonKind.BUUR_AND_LENGTH, suit=suit, number=len(ranks))
        if len(ranks) >= LONG and len(ranks) == max(_length(hand, other) for other in Suit):
            yield MoveReason(ReasonKind.LONG_SUIT, suit=suit, number=len(ranks))
    elif call.turning:
        if count_boecke(hand, Mode.OBENABE) and count_boecke(hand, Mode.UNDEUFE):
            yield MoveReason(ReasonKind.BOECKE_AT_BOTH_ENDS)
    elif (boecke := count_boecke(hand, call.mode)) >= MANY_BOECKE:
        yield MoveReason(ReasonKind.MANY_BOECKE, number=boecke)


def reasons_to_push(hand: Cards) -> Iterator[MoveReason]:
    long_with_the_buur = any(Card(suit, BUUR) in hand and _length(hand, suit) >= LONG for suit in Suit)
    if (
        not long_with_the_buur
        and max(count_boecke(hand, Mode.OBENABE), count_boecke(hand, Mode.UNDEUFE)) <= MANY_BOECKE
    ):
        yield MoveReason(ReasonKind.NOTHING_TO_NAME)


def _length(hand: Cards, suit: Suit) -> int:
    return sum(card.suit == suit for card in hand)
