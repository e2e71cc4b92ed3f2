"""A deal as one player knows it. That player sits at seat 0, and the others follow in playing order."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from engine.cards import Cards
from engine.games.schieber import SCHIEBE, Rules, SchieberView
from engine.games.schieber.rules import SEATS, team_of
from engine.games.schieber.scoring import Score
from engine.seats import round_from

ME, PARTNER = 0, 2
OTHERS = (1, 2, 3)


class CalledWeis(NamedTuple):
    """Another seat's Weis: all the cards that it showed, or else the points that it called."""

    points: int = 0
    cards: Cards = ()


NO_WEIS = (CalledWeis(),) * SEATS


@dataclass(frozen=True, slots=True)
class Position:
    """What was entered. It may be impossible: see `checks.check`."""

    hand: Cards = ()
    """The cards as dealt, sorted; fewer than nine while they are being picked."""
    rules: Rules = field(default_factory=Rules)
    score: Score = (0, 0)
    """Ours and theirs, before the deal."""
    forehand: int = ME
    moves: tuple[str, ...] = ()
    """Everybody's actions: perhaps schiebe, then the mode, then the cards."""
    weis: tuple[CalledWeis, ...] = NO_WEIS
    """By seat. The player's own follows from the hand."""

    @classmethod
    def seen_in(cls, view: SchieberView) -> Self:
        """Returns the position of a seat's view of a deal."""
        if view.seat is None or view.chooser is None:
            raise ValueError("a position needs a seat and a deal")
        plays = [play for trick in (*view.taken, view.trick) if trick for play in trick.plays]
        before = view.sheet[-1].before if view.trick else view.score
        ours = team_of(view.seat)
        return cls(
            hand=tuple(sorted((*view.hand, *(card for seat, card in plays if seat == view.seat)))),
            rules=view.rules,
            score=(before[ours], before[1 - ours]),
            forehand=(view.chooser - view.seat) % SEATS,
            moves=(
                *([SCHIEBE] if view.pushed else []),
                *([view.call.action] if view.call else []),
                *(card.code for _, card in plays),
            ),
            weis=tuple(_weis_heard(view, seat) for seat in round_from(view.seat, SEATS)),
        )

    @property
    def pushed(self) -> bool:
        return self.moves[:1] == (SCHIEBE,)

    def after(self, steps: int) -> Self:
        """Returns the position after its first `steps` moves."""
        return replace(self, moves=self.moves[:steps])


def _weis_heard(view: SchieberView, seat: int) -> CalledWeis:
    if seat == view.seat:
        return CalledWeis()
    if shown := {card for weis in view.weis_shown[seat] for card in weis.cards}:
        return CalledWeis(cards=tuple(sorted(shown)))
    points = view.weis_calls[seat]
    return CalledWeis() if points is None else CalledWeis(points)
