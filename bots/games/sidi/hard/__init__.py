"""Hard: simulates its calls, and plays as Schieber's Hard, reading the auction and going for the contract."""

from random import Random

from bots.games.sidi import normal
from bots.games.sidi.calling import best_call
from bots.games.sidi.convention import declarer_of
from bots.games.sidi.hard.contracts import SimulatedContracts
from bots.games.sidi.hard.payoff import worths
from bots.games.sidi.hard.reading import auction_evidence, holding_keys
from bots.games.sidi.playing import deciding_cards
from bots.schieber import hard
from bots.schieber.hard.observation import DealTerms
from bots.schieber.plain_view import plain_schieber
from bots.search.bits import Floats, Ints
from bots.search.race import is_past
from engine.games.sidi import MATCH_BID, Contract, SidiView
from engine.play import DEAL_POINTS


def warm_up() -> None:
    hard.warm_up()
    holding_keys()


def decide(view: SidiView, rng: Random, deadline: float) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.contract:
        card = _card(view, view.contract, rng, deadline)
        return normal.play(view, rng) if _spares_a_match(view, view.contract, card) else card
    if is_past(deadline):
        return normal.play(view, rng)
    return best_call(view, SimulatedContracts(view, rng, deadline).outlook)


def _card(view: SidiView, contract: Contract, rng: Random, deadline: float) -> str:
    # The habits have their prices in card points, so the stake must not make them look cheaper.
    scale = DEAL_POINTS / (DEAL_POINTS + contract.amount * (1 + contract.doubled))

    def worth(points: Ints) -> Floats:
        return scale * worths(view, contract, points)

    terms = DealTerms(evidence=auction_evidence(view), worth=worth)
    # A supporter leads while the partner has the trumps, as after schiebe.
    pushed = declarer_of(view.auction, contract.seat, contract.mode) != contract.seat
    return hard.decide(plain_schieber(view, view.call, contract.seat, pushed=pushed), rng, deadline, terms)


def _spares_a_match(view: SidiView, contract: Contract, code: str) -> bool:
    """Returns whether another card would defeat a Match bid on the spot, and this one would not.

    The search may take that risk, since its first guesses miss the rare hand that wins every other trick.
    """
    if contract.amount != MATCH_BID:
        return False
    deciding = [card.code for card in deciding_cards(view)]
    return bool(deciding) and code not in deciding
