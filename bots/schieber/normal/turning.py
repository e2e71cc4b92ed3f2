"""Normal in Slalom and Guschti, where a card that is worthless in this trick can be a Bock in a later one."""

from bots.memory import SUIT_CARDS
from bots.schieber.memory import TeamMemory
from bots.schieber.normal.worth import TRICK_WORTH
from engine.cards import Card, Cards
from engine.games.schieber.rules import TRICKS
from engine.modes import Mode
from engine.turning import Call


def turning_card(memory: TeamMemory, call: Call, legal: Cards) -> Card:
    trick, points = memory.trick, call.mode.points
    to_come = {call.mode_after(tricks) for tricks in range(len(memory.taken) + 1, TRICKS)}
    later = {card: max((_worth_in(memory, mode, card) for mode in to_come), default=0) for card in legal}
    cheapest = min(legal, key=lambda card: points(card) + later[card])
    if not trick.cards:
        # A Bock that nobody can follow would be as good in the other direction, so it waits.
        boecke = filter(memory.is_bock, legal)
        return max(boecke, key=lambda card: len(memory.unseen & SUIT_CARDS[card.suit]), default=cheapest)
    if trick.taker == memory.partner and memory.is_safe(trick):
        return max(legal, key=lambda card: points(card) - later[card])
    winners = [card for card in legal if trick.beaten_by(card)]
    if safe := [card for card in winners if memory.is_safe(trick.with_card(card))]:
        return max(safe, key=lambda card: points(card) - later[card])
    if trick.taker == memory.partner:
        return cheapest
    return max((card for card in winners if points(card) < 10), key=memory.mode.strength, default=cheapest)


def _worth_in(memory: TeamMemory, mode: Mode, card: Card) -> float:
    """The points that the card is likely to bring in a later trick of this direction."""
    above = sum(mode.strength(other) > mode.strength(card) for other in memory.unseen & SUIT_CARDS[card.suit])
    return 1.5 * TRICK_WORTH / 3.0**above
