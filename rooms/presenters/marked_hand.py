"""A hand with marks on its cards, for `rooms/presenters/marked_hand.html`."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from engine.cards import Card, Cards


class MarkedCard(NamedTuple):
    card: Card
    worth: str
    """The figure under the card, or nothing."""
    better: bool
    chosen: bool
    dimmed: bool


def marked_hand(
    hand: Cards,
    worths: Mapping[str, str],
    *,
    better: Collection[str] = (),
    chosen: str = "",
    legal: Collection[str] | None = None,
) -> list[MarkedCard]:
    """Returns the hand in the given order, with marks by card code. With `legal`, the others are dimmed."""
    return [
        MarkedCard(
            card,
            worths.get(card.code, ""),
            better=card.code in better,
            chosen=card.code == chosen,
            dimmed=legal is not None and card.code not in legal,
        )
        for card in hand
    ]
