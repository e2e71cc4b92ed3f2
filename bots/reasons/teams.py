"""Reasons for a card in the games with teams, the most specific first."""

from collections.abc import Iterator

from bots.memory import BANNER_POINTS, GIFT, LAST_SIGNAL
from bots.reasons.kinds import MoveReason, ReasonKind
from bots.schieber.memory import TeamMemory
from bots.schieber.normal.following import drop_the_king, show_trump_length
from engine.cards import Card, Cards, Suit
from engine.modes import BUUR, NELL

LONG_ENOUGH_TO_OPEN = 3


def reasons_to_lead(memory: TeamMemory, card: Card, *, chosen: bool, signals: bool) -> Iterator[MoveReason]:
    """Yields reasons to lead. `chosen`: a seat named the mode. `signals`: suits keep their order."""
    ours = chosen and memory.declarer not in memory.opponents
    if card.suit == memory.trump and ours and memory.opponents_may_have_trumps():
        first_round, buur = not memory.rounds_of(memory.trump), Card(card.suit, BUUR)
        if memory.declarer == memory.partner:
            yield MoveReason(ReasonKind.LEAD_THE_PARTNERS_TRUMP, card)
        elif first_round and card.rank == NELL and buur in memory.hand and memory.partner is not None:
            yield MoveReason(ReasonKind.NELL_SHOWS_THE_BUUR, card)
        yield MoveReason(ReasonKind.DRAW_TRUMP, card)
    if memory.is_bock(card):
        yield MoveReason(ReasonKind.LEAD_A_BOCK, card)
    if memory.partner is None or card.suit == memory.trump:
        return
    partner_may_have_trumps = any(one.rank != BUUR for one in memory.possible(memory.partner, memory.trump))
    if memory.held(memory.trump) and partner_may_have_trumps and not memory.opponents_may_have_trumps():
        yield MoveReason(ReasonKind.SPARE_THE_PARTNERS_TRUMPS, card)
    if signals:
        yield from _reasons_to_open(memory, memory.partner, card)


def _reasons_to_open(memory: TeamMemory, partner: int, card: Card) -> Iterator[MoveReason]:
    unwanted, length = _first_discard(memory, partner), len(memory.held(card.suit))
    if card.suit == unwanted:
        return
    if card.suit == memory.opened_by(partner) and memory.possible(partner, card.suit):
        yield MoveReason(ReasonKind.RETURN_THE_SUIT, card, suit=card.suit)
    if unwanted and memory.held(unwanted):
        yield MoveReason(ReasonKind.AVOID_THE_DISCARDED_SUIT, card, suit=unwanted)
    longest = max(len(memory.held(suit)) for suit in Suit if suit != memory.trump)
    if length == longest >= LONG_ENOUGH_TO_OPEN and not memory.rounds_of(card.suit):
        yield MoveReason(ReasonKind.ANZIEHEN, card, suit=card.suit)


def reasons_to_follow(memory: TeamMemory, card: Card, legal: Cards, *, signals: bool) -> Iterator[MoveReason]:
    trick, best = memory.trick, memory.trick.best
    if signals and card == drop_the_king(memory):
        yield MoveReason(ReasonKind.DROP_THE_KING, card, trick.cards[0])
    if card == show_trump_length(memory) and (kind := _length_signal(memory, card)):
        yield MoveReason(kind, card)
    if trick.taker == memory.partner:
        kinds = _on_the_partners_trick(memory, card, legal)
    elif trick.beaten_by(card):
        kinds = _in_taking(memory, card)
    else:
        kinds = _in_losing(memory, card, legal)
    reasons = [MoveReason(kind, card, best, number=trick.points) for kind in kinds]
    if signals and _is_first_discard_of_a_weak_suit(memory, card):
        # The signal says more than that a card is cheap, and less than that it is Schmieren.
        place = len(reasons) if trick.taker == memory.partner else 0
        reasons.insert(place, MoveReason(ReasonKind.VERWERFEN, card, suit=card.suit))
    yield from reasons


def _length_signal(memory: TeamMemory, card: Card) -> ReasonKind | None:
    """Returns the signal that the card gives, where Buur and Nell do not blur it."""
    trumps = memory.held(memory.trump)
    if len(trumps) == 2:
        return ReasonKind.HIGHER_OF_TWO_TRUMPS if card == trumps[0] else None
    return ReasonKind.LOWEST_OF_MORE_TRUMPS if len(trumps) > 2 else None


def _on_the_partners_trick(memory: TeamMemory, card: Card, legal: Cards) -> Iterator[ReasonKind]:
    trick, is_bock = memory.trick, memory.is_bock(memory.trick.best)
    points, is_sure = (trick.values or trick.mode).points, _no_opponent_is_left(memory)
    if card.suit != memory.trump or not trick.beaten_by(card):
        is_rich = points(card) >= GIFT or points(card) == max(map(points, legal)) > min(map(points, legal))
        if is_rich and is_bock and not trick.beaten_by(card) and memory.is_safe(trick):
            yield ReasonKind.SCHMIEREN_ON_A_BOCK
        if is_rich and is_sure:
            yield ReasonKind.SCHMIEREN_LAST
    overtakers = [other for other in legal if trick.beaten_by(other)]
    if overtakers and card not in overtakers:
        if (
            is_bock
            and card.suit != memory.trump
            and all(other.suit != trick.best.suit for other in overtakers)
        ):
            yield ReasonKind.LEAVE_THE_PARTNERS_BOCK
        if is_sure:
            yield ReasonKind.LEAVE_THE_PARTNERS_TRICK


def _in_taking(memory: TeamMemory, card: Card) -> Iterator[ReasonKind]:
    trick = memory.trick
    trumps_in = card.suit != trick.cards[0].suit
    if trumps_in and trick.points >= BANNER_POINTS:
        yield ReasonKind.TRUMP_A_RICH_TRICK
    if len(trick.cards) == trick.seats - 1:
        yield ReasonKind.TAKE_LAST
    if memory.is_bock(card):
        yield ReasonKind.TAKE_WITH_A_BOCK


def _in_losing(memory: TeamMemory, card: Card, legal: Cards) -> Iterator[ReasonKind]:
    trick = memory.trick
    points, losers = (trick.values or trick.mode).points, (one for one in legal if not trick.beaten_by(one))
    if points(card) < GIFT and any(points(other) >= points(card) + GIFT for other in losers):
        yield ReasonKind.GIVE_NOTHING_AWAY
    if points(card) == min(map(points, legal)) and not any(map(trick.beaten_by, legal)):
        yield ReasonKind.CANNOT_BEAT


def _no_opponent_is_left(memory: TeamMemory) -> bool:
    return not any(seat in memory.opponents for seat in memory.trick.yet_to_play)


def _is_first_discard_of_a_weak_suit(memory: TeamMemory, card: Card) -> bool:
    return (
        memory.partner is not None
        and card.suit not in (memory.trick.cards[0].suit, memory.trump)
        and len(memory.hand) >= LAST_SIGNAL
        and not _first_discard(memory, memory.seat)
        and not any(map(memory.is_bock, memory.held(card.suit)))
    )


def _first_discard(memory: TeamMemory, seat: int) -> Suit | None:
    discards = (
        card.suit
        for trick in memory.taken
        for player, card in trick.plays
        if player == seat and card.suit not in (trick.cards[0].suit, memory.trump)
    )
    return next(discards, None)
