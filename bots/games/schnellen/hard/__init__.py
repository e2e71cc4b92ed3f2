"""Hard: simulates the bid, the trump, stepping out, the exchange and each card, for the chance to win."""

from collections.abc import Iterator
from random import Random

from bots.games.schnellen import normal
from bots.games.schnellen.hard.opening import OpeningGuesses, OpeningPlan
from bots.games.schnellen.hard.position import SchnellenPosition
from bots.games.schnellen.judging import promise, takes, trumps_by_promise
from bots.memory import legal_cards
from bots.search.position import best_of, warm_up_game
from bots.search.race import Search, is_past
from engine.cards import card
from engine.games.schnellen import Schnellen, SchnellenView, Stage
from engine.games.schnellen.rules import BIDS, PASS, PLAY, TRICKS, TRUMPS
from engine.play import without

TRUMPS_TRIED = 2
HOPELESS_BID = 0.6
"""A bid of so many tricks more than the hand promises is not searched."""
SURE_KEEP = 0.5
"""An exchange of a card that brings so many tricks is not searched."""
NORMALS_CHOICE_BONUS = 0.001
"""The chance of winning that Hard gives up to say what Normal would, such as pass with a poor hand."""


def warm_up() -> None:
    warm_up_game(Schnellen.name, decide)


def decide(view: SchnellenView, rng: Random, deadline: float) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.trick:
        return SchnellenPosition(view).best_card(rng, deadline)
    favourite, plans = normal.play(view, rng), list(_plans(view))
    if len(plans) == 1 or is_past(deadline):
        return favourite
    guesses, cards = OpeningGuesses(view), TRICKS * view.rules.players
    search = Search(
        lambda at, some: guesses.worths(plans[at], some),
        len(plans),
        *guesses.draw(SchnellenPosition.usual_guesses(), rng),
        cards,
        rng,
    )
    return best_of(search, [plan.action for plan in plans], favourite, deadline, NORMALS_CHOICE_BONUS)


def _plans(view: SchnellenView) -> Iterator[OpeningPlan]:
    hand, mode = view.hand, view.trump
    if view.stage is Stage.BIDDING:
        for trump in map(TRUMPS.__getitem__, trumps_by_promise(hand)[:TRUMPS_TRIED]):
            most = promise(hand, trump) + HOPELESS_BID
            yield from (
                OpeningPlan(bid, hand, trump, BIDS[bid]) for bid in view.legal if BIDS.get(bid, most) < most
            )
        yield OpeningPlan(PASS, hand, None)
    elif view.stage is Stage.NAMING:
        for action in view.legal:
            # A dealer who turned up the Weli holds six cards, and will lay the weakest away.
            named = TRUMPS.get(action)
            best = sorted(hand, key=lambda held: -takes(held, named) if named else 0)
            yield OpeningPlan(action, tuple(best[:TRICKS]), named)
    elif view.stage is Stage.LAYING_AWAY:
        yield from (OpeningPlan(gone.code, without(hand, gone), mode) for gone in legal_cards(view))
    elif view.stage is Stage.STAYING:
        yield from (OpeningPlan(action, hand, mode, stays=action == PLAY) for action in view.legal)
    else:
        assert mode is not None
        for action in view.legal:
            offered = tuple(map(card, action.split("-")[1:]))
            if all(takes(one, mode) < SURE_KEEP for one in offered):
                yield OpeningPlan(action, hand, mode, gone=offered)
