"""Easy: takes what it can and gives its cheapest card, with no thought for Weis or for the cards gone."""

from random import Random

from bots.memory import BANNER_POINTS, legal_cards
from engine.cards import Card, Rank
from engine.games.schmaus import ROB, SchmausView


def play(view: SchmausView, rng: Random) -> str:
    if ROB in view.legal:
        return ROB
    assert view.trick is not None
    trick, mode, legal = view.trick, view.trick.mode, legal_cards(view)

    def cost(card: Card) -> tuple[bool, int, int]:
        return card.suit == mode.trump, mode.points(card), mode.strength(card)

    plain = [card for card in legal if card.suit != mode.trump]
    if not trick.cards:
        wanted = [card for card in plain if card.rank == Rank.ACE and view.must_follow]
    else:
        affordable = legal if trick.points >= BANNER_POINTS else plain
        wanted = [card for card in affordable if trick.beaten_by(card)]
    return min(wanted or legal, key=cost).code
