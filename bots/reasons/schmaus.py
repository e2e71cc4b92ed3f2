"""Reasons for a move in Schmaus, the most specific first."""

from collections.abc import Iterator

from bots.games.schmaus.memory import SchmausMemory
from bots.games.schmaus.normal import should_rob
from bots.games.schmaus.worth import kept_worth
from bots.memory import BANNER_POINTS, GIFT
from bots.reasons.kinds import MoveReason, ReasonKind
from engine.cards import BY_CODE, Card
from engine.games.schmaus import ROB, SEATS, SchmausView
from engine.games.schmaus.rules import trump_six


def reasons_in_schmaus(view: SchmausView, action: str) -> Iterator[MoveReason]:
    if action == ROB:
        yield MoveReason(ReasonKind.ROB_THE_UPCARD)
        return
    memory, card = SchmausMemory(view), BY_CODE[action]
    if ROB in view.legal and not should_rob(memory):
        yield MoveReason(ReasonKind.WEIS_BEFORE_ROBBING, card)
    if view.must_follow:
        yield from (_reasons_to_answer if memory.trick.cards else _reasons_to_lead_in_the_ending)(
            memory, card
        )
        yield MoveReason(ReasonKind.COUNTED_OUT, card)
    else:
        yield from _reasons_with_a_stock(memory, card)


def _reasons_with_a_stock(memory: SchmausMemory, card: Card) -> Iterator[MoveReason]:
    view, trick = memory.view, memory.trick
    if trick.cards and trick.beaten_by(card):
        yield from _reasons_to_answer(memory, card)
        return
    takers = [held for held in memory.hand if trick.cards and trick.beaten_by(held)]
    if takers and view.stock_size == SEATS and view.upcard and view.upcard != trump_six(view.upcard):
        yield MoveReason(ReasonKind.LOSE_FOR_THE_UPCARD, card)
    if takers and all(held.suit == memory.trump for held in takers) and card.suit != memory.trump:
        yield MoveReason(ReasonKind.SAVE_THE_TRUMPS, card)
    is_cheap = card.suit != memory.trump and memory.mode.points(card) < GIFT
    if not (trick.cards or is_cheap) and memory.is_bock(card):
        yield MoveReason(ReasonKind.LEAD_A_BOCK, card)
    yield from _reasons_to_spare(memory, card)
    if trick.cards:
        yield from _reasons_to_answer(memory, card)
    elif is_cheap:
        yield MoveReason(ReasonKind.LEAD_A_CHEAP_CARD, card)


def _reasons_to_spare(memory: SchmausMemory, card: Card) -> Iterator[MoveReason]:
    """Yields a Weis that lacks one card, if it explains why a cheaper card is kept and this one played."""
    near = [weis for weis, lacking in memory.weis_in_reach(lacking=1) if lacking]
    if any(card in weis.cards for weis in near):
        return
    cheaper = {held for held in memory.hand if kept_worth(held, memory.mode) < kept_worth(card, memory.mode)}
    if points := [weis.points for weis in near if cheaper.intersection(weis.cards)]:
        yield MoveReason(ReasonKind.KEEP_A_WEIS_CHANCE, card, number=max(points))


def _reasons_to_answer(memory: SchmausMemory, card: Card) -> Iterator[MoveReason]:
    trick, points = memory.trick, memory.mode.points
    if trick.beaten_by(card):
        if card.suit != trick.best.suit and trick.points >= BANNER_POINTS:
            yield MoveReason(ReasonKind.TRUMP_A_RICH_TRICK, card, number=trick.points)
        # Where every card would take the trick, that does not explain this one.
        if not all(map(trick.beaten_by, memory.playable)):
            yield MoveReason(ReasonKind.TAKE_LAST, card, trick.best)
    elif not any(map(trick.beaten_by, memory.playable)) and points(card) == min(map(points, memory.playable)):
        yield MoveReason(ReasonKind.CANNOT_BEAT, card, trick.best)


def _reasons_to_lead_in_the_ending(memory: SchmausMemory, card: Card) -> Iterator[MoveReason]:
    answers, trick = memory.answers_to(card), memory.trick.with_card(card)
    costs_a_trump = all(answer.suit == memory.trump for answer in answers)
    if not any(map(trick.beaten_by, answers)):
        yield MoveReason(ReasonKind.DRAW_A_TRUMP if costs_a_trump else ReasonKind.SURE_TRICK, card)
    elif costs_a_trump and card.suit != memory.trump:
        yield MoveReason(ReasonKind.FORCE_A_TRUMP, card, suit=card.suit)
