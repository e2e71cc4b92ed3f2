"""One deal, in its two phases: choosing the mode, then playing the tricks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from engine.calling import WeisPlay, stoeck_holder_of
from engine.cards import BY_CODE, Cards
from engine.errors import Illegal, Reason
from engine.games.schieber.rules import CALLS, SCHIEBE, TEAMS, Rules, partner_of
from engine.games.schieber.scoring import Addition, Source, Tally, trick_points
from engine.tricks import Trick
from engine.turning import Call
from engine.weis import STOECK_POINTS, total


@dataclass(frozen=True, slots=True)
class Choosing:
    hands: tuple[Cards, ...]
    chooser: int
    rules: Rules
    pushed: bool = False

    @property
    def to_act(self) -> int:
        return partner_of(self.chooser) if self.pushed else self.chooser

    def legal(self) -> tuple[str, ...]:
        modes = tuple(call.action for call in self.rules.calls)
        return modes if self.pushed else (*modes, SCHIEBE)

    def choose(self, action: str) -> "Choosing | Playing":
        if action not in self.legal():
            reason = Reason.CHOOSE_FIRST if action in BY_CODE else Reason.NOT_PLAYED_HERE
            raise Illegal(Reason.NO_PUSH_BACK if action == SCHIEBE else reason, self.to_act, action)
        if action == SCHIEBE:
            return replace(self, pushed=True)
        return Playing.begin(self.hands, CALLS[action], self.chooser, self.rules, pushed=self.pushed)


@dataclass(frozen=True, slots=True, kw_only=True)
class Playing(WeisPlay):
    """The trick-taking phase for two teams. Coiffeur and Bieter use it too."""

    call: Call
    chooser: int
    """Who leads to the first trick."""
    pushed: bool = False
    teams: tuple[int, ...] = TEAMS
    match_counts: bool = True

    @classmethod
    def begin(cls, hands: tuple[Cards, ...], call: Call, leader: int, rules: Rules, **more: Any) -> "Playing":
        return cls(
            hands=hands,
            trick=Trick(call.mode, leader, (), len(hands), call.mode if call.turning else None),
            weis=tuple(rules.weis_in(hand, call.mode) for hand in hands),
            stoeck_holder=stoeck_holder_of(hands, call.mode) if rules.with_weis else None,
            call=call,
            chooser=leader,
            match_counts=rules.with_match_bonus,
            **more,
        )

    @property
    def weis_team(self) -> int | None:
        """The team with the best single Weis, once the first trick is taken."""
        return None if (seat := self.best_weis_seat) is None else self.teams[seat]

    @property
    def match_by(self) -> int | None:
        """The team that has taken every trick, once all are played."""
        takers = {self.teams[trick.taker] for trick in self.taken} if self.complete else set()
        return takers.pop() if len(takers) == 1 else None

    def made_match(self, seat: int) -> bool:
        return self.match_by == self.teams[seat]

    def additions(self) -> Iterator[Addition]:
        """Yields the points that the last card played brings, in the order in which they count."""
        if self.trick.cards or not self.taken:
            return
        teams = self.teams
        if len(self.taken) == 1:
            if self.stoeck_holder is not None:
                yield Addition(Source.STOECK, teams[self.stoeck_holder], Tally(stoeck=STOECK_POINTS))
            if (team := self.weis_team) is not None:
                points = sum(total(weis) for seat, weis in enumerate(self.weis) if teams[seat] == team)
                yield Addition(Source.WEIS, team, Tally(weis=points))
        team, last = teams[self.trick.leader], self.complete
        match = self.match_counts and self.match_by is not None
        yield Addition(Source.TRICK, team, trick_points(self.taken[-1].points, last=last, match=match))

    def _after(self, trick: Trick) -> Trick:
        mode = self.call.mode_after(len(self.taken) + 1)
        return Trick(mode, trick.taker, (), trick.seats, trick.values)
