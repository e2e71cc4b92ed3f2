"""A match on the device as an immutable value: what is stored of it, and the state that its log leads to."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self
from uuid import uuid4

from bots.players import Level
from engine.fairness import SEED_BYTES, fair_deal
from engine.game import Game, Json
from engine.games import new_game
from engine.records import Step
from rooms.device.computers import level_on_device
from rooms.device.stored import SEAT, StoredMatch, StoredStep
from rooms.presenters import PRESENTERS
from rooms.screen.state import MatchState


@dataclass(frozen=True)
class DeviceTable:
    match: StoredMatch
    state: MatchState

    @classmethod
    def new(cls, game: str, rules: Json, levels: Sequence[Level], face: str, now: float) -> Self:
        """Returns a match before its first deal."""
        match = StoredMatch(
            id=uuid4(),
            game=game,
            rules=rules,
            seed=secrets.token_hex(SEED_BYTES),
            face=face,
            levels=((0, tuple(level_on_device(game, level) for level in levels)),),
            started_at=now,
            setting=PRESENTERS[game].styled(rules).setting(rules),
        )
        return cls.load(match)

    @classmethod
    def load(cls, match: StoredMatch, known: "DeviceTable | None" = None) -> Self:
        """Replays the log. If `known` has the same match at an earlier step, only the rest is replayed."""
        if known and known.match.id == match.id and known.match.log == match.log[: known.state.seq]:
            state = known.state
        else:
            game, presenter = new_game(match.game, match.rules), PRESENTERS[match.game].styled(match.rules)
            state = MatchState(game=game, presenter=presenter, offers_help=True, moved_at=match.started_at)
        for logged in match.log[state.seq :]:
            state = state.after(logged.step, logged.at)
        return cls(match, state)

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.match.levels[-1][1]

    def after(self, step: Step, by: str, now: float, game: Game | None = None) -> Self:
        state = self.state.after(step, now, game)
        return replace(self, state=state)._with(
            log=(*self.match.log, StoredStep(step=step, by=by, at=now)),
            finished_at=now if state.game.over else None,
            standing=state.presenter.standing(state.game.view(SEAT)),
        )

    def dealt(self, now: float) -> Self:
        return self.after(fair_deal(self.state.game, self.match.seed, self.state.deals, ()), "dealer", now)

    def hinted(self) -> Self:
        return self._with(hinted=True)

    def with_levels(self, levels: tuple[Level, ...]) -> Self:
        earlier = (noted for noted in self.match.levels if noted[0] < self.state.seq)
        return self._with(levels=(*earlier, (self.state.seq, levels)))

    def _with(self, **fields: object) -> Self:
        return replace(self, match=self.match.model_copy(update=fields))
