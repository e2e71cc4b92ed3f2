"""What the contract means for the card play."""

from bots.games.sidi.convention import declarer_of
from bots.memory import legal_cards
from bots.schieber.memory import TeamMemory
from engine.cards import Card
from engine.games.schieber.rules import SEATS, TEAMS, team_of
from engine.games.sidi import MATCH_BID, SidiView
from engine.play import DEAL_POINTS


def team_memory(view: SidiView) -> TeamMemory:
    """Returns the seat's memory. The first to bid the mode has the trumps, though a supporter may lead."""
    assert view.contract is not None
    return TeamMemory(view, TEAMS, declarer_of(view.auction, view.contract.seat, view.contract.mode))


def points_wanted(view: SidiView) -> int | None:
    """Returns the points that the viewer's team lacks to make or defeat the contract.

    It is None once that is decided, and for a Match, where tricks count and points do not.
    """
    assert view.seat is not None
    assert view.contract is not None
    if not view.needed or view.out_of_reach or view.contract.amount == MATCH_BID:
        return None
    team = team_of(view.seat)
    if team == view.contract.team:
        return view.needed
    return DEAL_POINTS - view.contract.amount + 1 - view.points[team]


def decides_the_contract(view: SidiView, card: Card) -> bool:
    """Returns whether the card completes a trick that settles the contract for the viewer's team."""
    assert view.seat is not None
    assert view.contract is not None
    assert view.trick is not None
    trick, team = view.trick.with_card(card), team_of(view.seat)
    if len(trick.cards) < SEATS or team_of(trick.taker) != team:
        return False
    if view.contract.amount == MATCH_BID:
        return team != view.contract.team and not view.out_of_reach
    wanted = points_wanted(view)
    return wanted is not None and trick.points >= wanted


def deciding_cards(view: SidiView) -> list[Card]:
    """Returns the legal cards that settle the contract for the viewer's team."""
    return [card for card in legal_cards(view) if decides_the_contract(view, card)]
