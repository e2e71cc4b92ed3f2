"""Positions written as text."""

from dataclasses import replace

import pytest

from engine.calling import stoeck_holder_of
from engine.cards import PACK, cards
from engine.errors import Illegal
from engine.games.schieber import Schieber
from engine.games.schmaus import Schmaus, SchmausTrick
from engine.games.schmaus.deal import WeisRound
from engine.modes import Mode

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


def schmaus_deal(first, second, stock):
    """`stock` gives the upcard and the cards drawn first. The rest of the pack lies beneath them."""
    hands = dealt(first, second, seats=2, aside=stock)["hands"]
    rest = [card.code for card in PACK if card.code not in (*hands[0], *hands[1], *stock.split())]
    return {"hands": hands, "stock": [*stock.split(), *rest]}


def schmaus_ending(first, second, start=(0, 0)):
    """Schmaus once the stock is gone. Rosen are trump, and seat 0 has taken all so far, for no points."""
    game = Schmaus.start({"rules": {}, "start": start}).deal(schmaus_deal("", "", "H7"))
    hands = tuple(tuple(sorted(cards(hand))) for hand in (first, second))
    gone = [card for card in PACK if card not in (*hands[0], *hands[1])]
    pairs = zip(gone[::2], gone[1::2], strict=True)
    tricks = [SchmausTrick(Mode.ROSEN, 0, pair) for pair in pairs]
    taken = tuple(replace(trick, leader=trick.taker) for trick in tricks)
    trick, holder = SchmausTrick(Mode.ROSEN, 0, must_follow=True), stoeck_holder_of(hands, Mode.ROSEN)
    deal = replace(game.phase, hands=hands, stock=(), trick=trick, taken=taken, stoeck_holder=holder)
    return replace(game, phase=replace(deal, weis_rounds=(WeisRound(),) * 9))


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
