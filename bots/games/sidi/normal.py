"""Normal: weighs its calls by a rule of thumb, and plays as Schieber's Normal with an eye on the contract."""

from functools import partial
from random import Random

from bots.games.sidi.calling import best_call
from bots.games.sidi.judging import estimate
from bots.games.sidi.playing import deciding_cards, team_memory
from bots.memory import legal_cards
from bots.schieber.normal import card_for
from engine.games.sidi import SidiView


def play(view: SidiView, rng: Random) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.trick is None:
        return best_call(view, partial(estimate, view))
    memory = team_memory(view)
    usual, deciding = card_for(memory, legal_cards(view)), deciding_cards(view)
    if usual in deciding or not deciding:
        return usual.code
    return min(deciding, key=lambda card: (card.suit == memory.trump, memory.mode.strength(card))).code
