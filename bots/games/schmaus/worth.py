"""Rules of thumb for what a card is worth, in points of lead. Normal and Hard's playouts share them."""

from engine.cards import Card, Rank
from engine.modes import Mode

# From the 6 to the Ace. Trumps are dear, because they decide the last nine tricks and their 100.
_TRUMP = dict(zip(Rank, (24, 25, 26, 52, 29, 56, 33, 34, 36), strict=True))
_PLAIN = dict(zip(Rank, (0, 1, 2, 3, 4, 5, 6, 7, 10), strict=True))
BOCK = 8
"""What a plain card is worth more if no unseen card of its suit beats it."""
WEIS_WEIGHTS = (1.5, 0.8, 0.4)
"""How much a later Weis counts, if it lacks no card, one or two."""
LEADING_TRUMP, LEADING_BOCK, LEADING_OTHER = -0.9, 0.6, -0.2
"""The share of a led card's points that the leader can expect to gain."""
LAST_DRAW = 0.8
"""How much of the upcard's worth is lost by taking the ninth trick, whose loser draws it."""
SURE_TRICK = 100
"""In the last nine tricks, this puts a card that takes the trick before all that do not."""


def kept_worth(card: Card, mode: Mode) -> int:
    """Returns what it is worth to keep a card for later, whatever else is in the hand."""
    return (_TRUMP if card.suit == mode.trump else _PLAIN)[card.rank]
