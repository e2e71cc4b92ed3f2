"""Easy: a beginner who knows the rules and wants every trick. Each mistake is a rule with a name."""

from random import Random

from bots.memory import legal_cards
from bots.schieber.choosing import expected_leads
from engine.cards import Card, Cards
from engine.games.schieber import SCHIEBE, SchieberView
from engine.games.schieber.rules import TEAMS
from engine.tricks import Trick

ACE_STRENGTH = 8


def play(view: SchieberView, rng: Random) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    trick = view.trick
    if trick is None:
        return push_too_rarely(view)
    return card_for(trick, legal_cards(view), TEAMS).code


def card_for(trick: Trick, legal: Cards, teams: tuple[int, ...]) -> Card:
    if not trick.cards:
        card = cash_aces_before_drawing_trump(trick, legal) or draw_trump_without_counting(trick, legal)
    elif teams[trick.taker] == teams[trick.to_play]:
        card = schmieren_too_early(trick, legal)
    else:
        card = take_with_the_highest(trick, legal) or trump_any_trick(trick, legal)
    return card or throw_the_cheapest(trick, legal)


def push_too_rarely(view: SchieberView) -> str:
    """Says schiebe only when every mode looks like a loss."""
    leads = expected_leads(view)
    if SCHIEBE in leads:
        leads[SCHIEBE] = 0
    return max(leads, key=leads.__getitem__)


def cash_aces_before_drawing_trump(trick: Trick, legal: Cards) -> Card | None:
    """Knows no Bock but the Ace (the 6 in Undeufe), and leads it whoever may trump it."""
    return next((card for card in _plain(trick, legal) if trick.mode.strength(card) == ACE_STRENGTH), None)


def draw_trump_without_counting(trick: Trick, legal: Cards) -> Card | None:
    """Leads from the top while two trumps are in hand, even if only the partner has any left."""
    trumps = [card for card in legal if card.suit == trick.mode.trump]
    if trick.mode.trump is None:
        return max(legal, key=trick.mode.strength)
    return max(trumps, key=trick.mode.strength) if len(trumps) > 1 else None


def schmieren_too_early(trick: Trick, legal: Cards) -> Card | None:
    """Gives the fattest card whenever the partner is ahead, though an opponent has yet to play."""
    return max(_plain(trick, legal), key=(trick.values or trick.mode).points, default=None)


def take_with_the_highest(trick: Trick, legal: Cards) -> Card | None:
    """Spends the best card of the suit where a smaller one would do."""
    winners = (card for card in legal if card.suit == trick.cards[0].suit and trick.beaten_by(card))
    return max(winners, key=trick.mode.strength, default=None)


def trump_any_trick(trick: Trick, legal: Cards) -> Card | None:
    """When void, trumps even a trick with no points in it."""
    if any(card.suit == trick.cards[0].suit for card in legal):
        return None
    return min(filter(trick.beaten_by, legal), key=trick.mode.strength, default=None)


def throw_the_cheapest(trick: Trick, legal: Cards) -> Card:
    """Looks at the points alone, and so throws away a King's guard or a signal."""
    mode, values = trick.mode, trick.values or trick.mode
    return min(_plain(trick, legal) or legal, key=lambda card: (values.points(card), mode.strength(card)))


def _plain(trick: Trick, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit != trick.mode.trump)
