"""Positions written as text."""

import pytest

from engine.cards import PACK, cards
from engine.errors import Illegal
from engine.games.schieber import Schieber

# With one whole suit for each seat, the chooser takes every trick by leading its own.
WHOLE_SUITS = [" ".join(card.code for card in PACK if card.suit == suit) for suit in "DHSC"]


def dealt(*hands, seats=4, size=9, pack=PACK, aside=""):
    """A deal in which each seat holds the cards given. The cards left over go round the seats in turn."""
    held = [list(cards(hand)) for hand in (*hands, *[""] * seats)[:seats]]
    rest = [card for card in pack if not any(card in hand for hand in (*held, cards(aside)))]
    for _ in range(size):
        for hand in held:
            if len(hand) < size:
                hand.append(rest.pop())
    return {"hands": [[card.code for card in hand] for hand in held]}


def table(*hands, actions="", start=(0, 0), chooser=0, scoring="simple", target=1000, **more_rules):
    rules = {"scoring": scoring, "target": target, **more_rules}
    game = Schieber.start({"rules": rules, "start": start, "chooser": chooser})
    return after(game.deal(dealt(*hands)), actions)


def after(game, actions):
    for action in actions.split():
        game = game.act(game.to_act, action)
    return game


def played_out(game):
    """The rest of the deal, with every seat taking its first legal action."""
    while game.to_act is not None:
        game = game.act(game.to_act, game.legal()[0])
    return game


def refusal(game, action):
    with pytest.raises(Illegal) as caught:
        game.act(game.to_act, action)
    return caught.value.reason
