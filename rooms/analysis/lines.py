"""A line of play and the step in it that the board shows, and what a tap does to them."""

from dataclasses import dataclass, replace
from typing import Self

from bots.analysis.checks import Impossible, check, check_move
from bots.analysis.position import NO_WEIS, Position
from engine.cards import BY_CODE, Card
from engine.games.schieber.rules import TRICKS
from rooms.analysis.addresses import parameters_of, path_with


@dataclass(frozen=True)
class Line:
    whole: Position
    step: int
    """How many of its moves are on the board."""

    @classmethod
    def possible_part_of(cls, position: Position, step: int) -> tuple[Self, Impossible | None]:
        """Returns the line as far as a deal leads to it, and why it goes no further."""
        try:
            check(position)
        except Impossible as impossible:
            if impossible.steps is not None:
                return cls(position.after(impossible.steps), impossible.steps), impossible
            cleared = (
                replace(position, weis=NO_WEIS)
                if position.weis != NO_WEIS
                else replace(position, score=(0, 0))
            )
            return cls.possible_part_of(cleared, step)[0], impossible
        return cls(position, min(step, len(position.moves))), None

    @property
    def shown(self) -> Position:
        return self.whole.after(self.step)

    @property
    def next_move(self) -> str:
        return self.whole.moves[self.step] if self.step < len(self.whole.moves) else ""

    @property
    def parameters(self) -> dict[str, str]:
        return parameters_of(self.whole) | ({"step": str(self.step)} if self.next_move else {})

    @property
    def path(self) -> str:
        return path_with(self.parameters)

    def at(self, step: int) -> Self:
        return replace(self, step=step)

    def with_pick(self, action: str) -> Self:
        """Returns the line after a tap on a card or a mode. Raises Impossible."""
        card, hand = BY_CODE.get(action), self.whole.hand
        if card and (len(hand) < TRICKS or (card in hand and not self.whole.moves)):
            return self._with_toggled(card)
        if action == self.next_move:
            return self.at(self.step + 1)
        position = replace(self.whole, moves=(*self.shown.moves, action))
        if len(hand) < TRICKS:
            check(position)
        check_move(self.shown, action)
        return type(self)(position, self.step + 1)

    def _with_toggled(self, card: Card) -> Self:
        hand = tuple(sorted(set(self.whole.hand) ^ {card}))
        return type(self)(replace(self.whole, hand=hand, weis=NO_WEIS), 0)
