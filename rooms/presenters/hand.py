"""Sorts and renders the viewer's hand."""

from collections.abc import Container

from engine.cards import PACK, Card, Cards, Suit
from engine.modes import Mode
from rooms.common.regions import Region, region

# Neighbours differ in colour.
SUIT_ORDER = (Suit.EICHELN, Suit.ROSEN, Suit.SCHILTEN, Suit.SCHELLEN)
_PLACES = {mode: {card: (SUIT_ORDER.index(card.suit), mode.strength(card)) for card in PACK} for mode in Mode}
_BUTTONS = {
    (card, playable, new): region("presenters/cards#hand_card", card=card, playable=playable, new=new)
    for card in PACK
    for playable in (False, True)
    for new in (False, True)
}


def sorted_hand(hand: Cards, mode: Mode | None) -> Cards:
    """Sorts a hand by suit, and within each suit from weakest to strongest."""
    return tuple(sorted(hand, key=_PLACES[mode or Mode.OBENABE].__getitem__))


def hand_region(
    hand: Cards, legal: tuple[str, ...], *, laying_away: bool = False, new: Container[Card | None] = ()
) -> Region:
    """Returns the hand as buttons. The `new` cards are marked as having just come into it."""
    cards = [(card, card.code in legal, card in new) for card in hand]
    to_play = any(playable for _card, playable, _new in cards)
    shown = region("presenters/cards#hand", to_play=to_play, laying_away=to_play and laying_away)
    return shown.filled(cards=tuple(_BUTTONS[card] for card in cards))


def selectable_hand(hand: Cards) -> Region:
    """Returns a hand in which several cards can be selected and then given up with one action."""
    cards = tuple(region("presenters/cards#pick_card", card=card) for card in hand)
    return region("presenters/cards#hand", picking=True).filled(cards=cards)
