"""Builds the player's view of a position, as the engine would if it knew the other three hands."""

from collections.abc import Iterator
from typing import Any

from bots.analysis.position import ME, Position
from engine.cards import BY_CODE, Cards
from engine.games.schieber import SchieberView
from engine.games.schieber.deal import Choosing
from engine.games.schieber.rules import CALLS, SEATS, TEAMS, TRICKS
from engine.games.schieber.scoring import Addition, SheetLine, Source, Tally, counted, trick_points
from engine.modes import Mode
from engine.play import without
from engine.seats import round_from
from engine.tricks import Trick
from engine.turning import Call
from engine.weis import STOECK_POINTS, Weis, holds_stoeck, total


def view_of(position: Position) -> SchieberView:
    """Returns seat 0's view. The position must have nine cards, and moves that passed `checks.check`."""
    rules, moves = position.rules, position.moves[position.pushed :]
    common: dict[str, Any] = {
        "seat": ME,
        "dealt": True,
        "rules": rules,
        "chooser": position.forehand,
        "pushed": position.pushed,
    }
    if not moves:
        choosing = Choosing((), position.forehand, rules, position.pushed)
        return SchieberView(
            **common,
            to_act=choosing.to_act,
            legal=choosing.legal() if choosing.to_act == ME else (),
            hand=position.hand,
            cards_held=(TRICKS,) * SEATS,
            score=position.score,
        )
    call = CALLS[moves[0]]
    *taken, trick = _tricks(call, position.forehand, tuple(BY_CODE[code] for code in moves[1:]))
    played = played_by_seat((*taken, trick))
    hand = without(position.hand, *played[ME])

    weis = _Weis(position, call.mode)
    announced = _stoeck_holder(position, played, call.mode)
    # One's own Stöck can end the match before it is announced.
    holder = _stoeck_holder(position, (position.hand, *played[1:]), call.mode)
    multiplier = rules.multiplier(*call)
    line = SheetLine(
        call.mode, multiplier, position.forehand, position.pushed, position.score, turning=call.turning
    )
    line, outcome = counted(line, _additions(position, taken, holder, weis), rules.targets)
    if announced is None and not outcome:
        line = line.without_stoeck()

    to_act = None if outcome or len(taken) == TRICKS else trick.to_play
    return SchieberView(
        **common,
        to_act=to_act,
        legal=tuple(card.code for card in trick.legal(hand)) if to_act == ME else (),
        hand=hand,
        cards_held=tuple(TRICKS - len(cards) for cards in played),
        trick=trick,
        taken=tuple(taken),
        sheet=(line,),
        score=line.after,
        outcome=outcome,
        winners=(outcome.winner,) if outcome else (),
        stoeck_by=holder if outcome else announced,
        **(weis.view_fields(played, first_trick_taken=bool(taken)) if rules.with_weis else {}),
    )


def played_by_seat(tricks: tuple[Trick, ...]) -> tuple[Cards, ...]:
    plays = [play for trick in tricks for play in trick.plays]
    return tuple(tuple(card for owner, card in plays if owner == seat) for seat in range(SEATS))


def _tricks(call: Call, leader: int, cards: Cards) -> Iterator[Trick]:
    """Yields the taken tricks, and then the open one."""
    values = call.mode if call.turning else None
    for number, start in enumerate(range(0, len(cards) + 1, SEATS)):
        trick = Trick(call.mode_after(number), leader, cards[start : start + SEATS], SEATS, values)
        yield trick
        if trick.complete:
            leader = trick.taker


def _stoeck_holder(position: Position, known: tuple[Cards, ...], mode: Mode) -> int | None:
    holders = (seat for seat, cards in enumerate(known) if holds_stoeck(cards, mode))
    return next(holders, None) if position.rules.with_weis else None


class _Weis:
    """Each seat's Weis as far as it is known, and the team that scores."""

    def __init__(self, position: Position, mode: Mode) -> None:
        rules = position.rules
        self.known = [
            rules.weis_in(position.hand if seat == ME else called.cards, mode)
            for seat, called in enumerate(position.weis)
        ]
        self.calls = [
            known[0].points if known else called.points * rules.with_weis
            for known, called in zip(self.known, position.weis, strict=True)
        ]

        # Only the better Weis is shown, so of two equal calls the one whose cards are known has won.
        def rank(seat: int) -> tuple[int, ...]:
            return self.known[seat][0].sort_key(mode) if self.known[seat] else (self.calls[seat],)

        best = max(round_from(position.forehand, SEATS), key=rank)
        self.team = TEAMS[best] if self.calls[best] else None

    @property
    def points(self) -> int:
        scorers = (seat for seat in range(SEATS) if TEAMS[seat] == self.team)
        return sum(total(self.known[seat]) or self.calls[seat] for seat in scorers)

    def view_fields(self, played: tuple[Cards, ...], *, first_trick_taken: bool) -> dict[str, Any]:
        def shown(seat: int) -> tuple[Weis, ...]:
            return self.known[seat] if first_trick_taken and (seat != ME or self.team == TEAMS[ME]) else ()

        return {
            "own_weis": self.known[ME],
            "weis_calls": tuple(call if played[seat] else None for seat, call in enumerate(self.calls)),
            "weis_shown": tuple(map(shown, range(SEATS))),
        }


def _additions(position: Position, taken: list[Trick], stoeck: int | None, weis: _Weis) -> Iterator[Addition]:
    if taken and stoeck is not None:
        yield Addition(Source.STOECK, TEAMS[stoeck], Tally(stoeck=STOECK_POINTS))
    if taken and weis.team is not None:
        yield Addition(Source.WEIS, weis.team, Tally(weis=weis.points))
    one_team = len({TEAMS[trick.taker] for trick in taken}) == 1
    for number, trick in enumerate(taken, 1):
        last = number == TRICKS
        match = last and one_team and position.rules.with_match_bonus
        yield Addition(Source.TRICK, TEAMS[trick.taker], trick_points(trick.points, last=last, match=match))
