"""What Hard gives up to play the card that a Swiss partner expects, which is Normal's."""

from bots.memory import legal_cards
from bots.schieber.memory import Memory
from bots.schieber.normal.following import drop_the_king, follow, show_trump_length
from bots.schieber.normal.leading import draw_trump, lead
from engine.cards import Card
from engine.games.schieber import SchieberView

SIGNAL, CUSTOM = 3.0, 0.6
"""In points of lead, before the multiplier: for a card that tells the partner something, and any other."""


def habit(view: SchieberView) -> tuple[Card, float]:
    memory = Memory(view)
    if memory.trick.cards:
        signal = show_trump_length(memory) or drop_the_king(memory)
        card = follow(memory, legal_cards(view))
    else:
        signal = None if memory.rounds_of(memory.trump) else draw_trump(memory)
        card = lead(memory)
    return card, SIGNAL if signal else CUSTOM
