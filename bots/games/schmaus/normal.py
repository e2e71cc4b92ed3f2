"""Normal: counts the cards, keeps its chances of Weis and Stöck, and saves its trumps for the ending."""

from random import Random

from bots.games.schmaus import worth
from bots.games.schmaus.memory import SchmausMemory
from bots.memory import GIFT
from engine.cards import Card, Cards
from engine.games.schmaus import ROB, SEATS, SchmausView, best_open_weis
from engine.games.schmaus.rules import trump_six
from engine.play import without
from engine.weis import total


def play(view: SchmausView, rng: Random) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    memory = SchmausMemory(view)
    return ROB if should_rob(memory) else ranked_cards(memory)[0].code


def should_rob(memory: SchmausMemory) -> bool:
    """True if the seat may rob, unless it needs the trump 6 for this trick's Weis."""
    view, mode = memory.view, memory.mode
    if ROB not in view.legal:
        return False
    assert view.upcard is not None
    six, called = trump_six(view.upcard), total(view.own_weis)
    after = best_open_weis((*without(view.hand, six), view.upcard), mode, view.weis_shown[memory.seat])
    lost = called - (after.points if after else 0)
    if lost <= 0 or called < memory.leaders_call:
        return True
    is_last_chance = view.stock_size == SEATS
    return is_last_chance and worth.kept_worth(view.upcard, mode) - worth.kept_worth(six, mode) > lost


def ranked_cards(memory: SchmausMemory) -> Cards:
    """Returns the cards that are worth a thought, the most promising first."""
    if memory.view.must_follow:
        values = {card: _value_in_the_ending(memory, card) for card in memory.playable}
    else:
        weis = memory.weis_worths()
        values = {card: _value_with_a_stock(memory, card) - weis[card] for card in _without_waste(memory)}
    return tuple(sorted(values, key=values.__getitem__, reverse=True))


def _without_waste(memory: SchmausMemory) -> Cards:
    """Drops a 6 that will rob, and points on a lost trick where a lower card of the suit serves no Weis."""
    view, points, strength = memory.view, memory.mode.points, memory.mode.strength
    wanted = {card for weis, _ in memory.weis_in_reach(lacking=1) for card in weis.cards}

    def is_waste(card: Card) -> bool:
        lower = (
            one for one in memory.held(card.suit) if strength(one) < strength(card) and one not in wanted
        )
        return not memory.trick.beaten_by(card) and any(points(one) + GIFT <= points(card) for one in lower)

    robs_later = ROB in view.legal and view.stock_size > SEATS
    kept = (trump_six(view.upcard),) if view.upcard and robs_later else ()
    return tuple(card for card in without(memory.playable, *kept) if not is_waste(card))


def _value_with_a_stock(memory: SchmausMemory, card: Card) -> float:
    """Returns what the card gains in this trick, less what it would be worth later."""
    view, trick, mode = memory.view, memory.trick, memory.mode
    is_trump = card.suit == memory.trump
    is_bock = not is_trump and memory.is_bock(card)
    kept = worth.kept_worth(card, mode) + worth.BOCK * is_bock
    if not trick.cards:
        share = worth.LEADING_TRUMP if is_trump else worth.LEADING_BOCK if is_bock else worth.LEADING_OTHER
        return share * mode.points(card) - kept
    points = trick.with_card(card).points
    if not trick.beaten_by(card):
        return -points - kept
    forgone = worth.kept_worth(view.upcard, mode) if view.upcard and view.stock_size == SEATS else 0
    return points - kept - worth.LAST_DRAW * forgone


def _value_in_the_ending(memory: SchmausMemory, card: Card) -> float:
    """Prefers a sure trump that draws one, then any sure trick, and otherwise the cheapest card."""
    trick, kept = memory.trick.with_card(card), worth.kept_worth(card, memory.mode)
    if memory.trick.cards:
        return (worth.SURE_TRICK + trick.points if trick.taker == memory.seat else -trick.points) - kept
    if any(map(trick.beaten_by, memory.answers_to(card))):
        return -trick.points - kept
    if card.suit != memory.trump:
        return trick.points + worth.SURE_TRICK
    return trick.points + worth.SURE_TRICK * (2 if memory.possible(memory.opponent, memory.trump) else 0.5)
