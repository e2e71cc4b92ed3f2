"""Deals the pack into hands, and validates a deal that comes from a record."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from engine.cards import PACK, Card, Cards, card
from engine.errors import Malformed
from engine.game import Json, Parsed

FIRST_FOREHANDS_CARD = card("D7")


class Dealt(Parsed):
    hands: list[list[str]]


class DealtWithUpcard(Dealt):
    upcard: str


class DealtWithStock(Dealt):
    stock: list[str]


def codes(cards: Iterable[Card]) -> list[str]:
    return [one.code for one in cards]


def in_turn(shuffled: Cards, seats: int) -> Json:
    """Deals one card at a time, starting with seat 0."""
    return {"hands": [codes(sorted(shuffled[seat::seats])) for seat in range(seats)]}


def with_upcard(shuffled: Cards, seats: int, dealer: int) -> Json:
    """Deals the whole pack, and shows the dealer's last card."""
    return {**in_turn(shuffled, seats), "upcard": shuffled[dealer::seats][-1].code}


def with_stock(shuffled: Cards, seats: int, size: int) -> Json:
    """Deals `size` cards to each seat, and leaves the rest as the stock, top first."""
    return {**in_turn(shuffled[: seats * size], seats), "stock": codes(shuffled[seats * size :])}


def sorted_hands(hands: Sequence[Sequence[str]], seats: int, size: int) -> tuple[Cards, ...]:
    """Parses and checks the hands, and sorts them so that they do not reveal the order of dealing."""
    read = tuple(tuple(sorted(map(card, hand))) for hand in hands)
    if [len(hand) for hand in read] != [size] * seats:
        raise Malformed(f"a deal needs {seats} hands of {size} cards")
    return read


def check_pack(piles: Iterable[Cards], pack: Cards = PACK) -> None:
    """Raises Malformed unless the piles hold each card of the pack exactly once."""
    counts = Counter(chain(*piles))
    for one, count in counts.items():
        if count > 1:
            raise Malformed(f"{one.code} is dealt more than once")
        if one not in pack:
            raise Malformed(f"{one.code} is not in this game's pack")
    if missing := [one for one in pack if one not in counts]:
        raise Malformed(f"{missing[0].code} is missing from the deal")


def read_hands(dealt: Json, seats: int) -> tuple[Cards, ...]:
    """Reads the hands of a deal in which the whole pack goes out."""
    hands = sorted_hands(Dealt.parse(dealt).hands, seats, len(PACK) // seats)
    check_pack(hands)
    return hands


def read_hands_and_stock(
    dealt: Json, seats: int, size: int, pack: Cards = PACK
) -> tuple[tuple[Cards, ...], Cards]:
    """Reads a deal in which the rest of the pack is the stock."""
    given = DealtWithStock.parse(dealt)
    hands, stock = sorted_hands(given.hands, seats, size), tuple(map(card, given.stock))
    check_pack((*hands, stock), pack)
    return hands, stock


def read_upcard(dealt: Json, dealers_hand: Cards) -> Card:
    upcard = card(DealtWithUpcard.parse(dealt).upcard)
    if upcard not in dealers_hand:
        raise Malformed(f"the upcard {upcard.code} is not in the dealer's hand")
    return upcard


def first_forehand(hands: Sequence[Cards], named: int | None) -> int:
    """Returns the seat that starts the first deal: `named`, or else the holder of the 7 of Schellen."""
    if named is not None:
        return named
    return next(seat for seat, hand in enumerate(hands) if FIRST_FOREHANDS_CARD in hand)
