"""Pools of deals in which one seat has been reviewed, for the benchmark. Reviewing loads numba."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

from pydantic import BaseModel

from bots.puzzles import Theme
from bots.review import judge
from bots.weaknesses import planted
from engine.games.schieber import Schieber
from engine.games.schieber.rules import SEATS
from engine.records import advance

SEAT = 0
RULES = {"scoring": "simple"}

Line = tuple[object, ...]
"""Identifies a decision: the deal, and its actions up to that one."""


class PooledDeal(BaseModel):
    name: str = ""
    weakness: Theme | None = None
    start: tuple[int, int]
    chooser: int
    hands: list[list[str]]
    actions: list[str] = []
    decisions: list[dict[str, Any]] = []
    """The reviewed seat's, as the site stores them."""

    def moments(self) -> list[Schieber]:
        """Returns the game before each action, and after the last."""
        game = Schieber.start({"rules": RULES, "start": self.start, "chooser": self.chooser})
        moments = [game.deal({"hands": self.hands})]
        for action in self.actions:
            moments.append(advance(moments[-1], action))  # type: ignore[arg-type]
        return moments

    def line_to(self, step: int) -> Line:
        return self.start, self.chooser, *map(tuple, self.hands), *self.actions[: step + 1]

    def lines(self) -> Iterator[tuple[Line, dict[str, Any]]]:
        return ((self.line_to(decision["step"]), decision) for decision in self.decisions)


def pool_of(
    weaknesses: Sequence[Theme | None], deals: int, seed: int, *, kept_in: Path | None = None
) -> list[PooledDeal]:
    """Returns the deals, each played once with each weakness among three Normals.

    Those in the file `kept_in` are not reviewed again, and new ones are added to it.
    """
    lines = kept_in.read_text(encoding="utf-8").splitlines() if kept_in and kept_in.exists() else []
    judged = {line: one for deal in map(PooledDeal.model_validate_json, lines) for line, one in deal.lines()}
    pool = []
    for dealt in islice(_deals_of_normals_matches(seed), deals):
        for weakness in weaknesses:
            known = len(judged)
            pool.append(_reviewed(_played(dealt, weakness), judged))
            if kept_in and len(judged) > known:
                with kept_in.open("a", encoding="utf-8") as file:
                    print(pool[-1].model_dump_json(), file=file)
    return pool


def _deals_of_normals_matches(seed: int) -> Iterator[PooledDeal]:
    """Yields unplayed deals at the scores of whole matches, so the finish comes as often as in play."""
    start = (0, 0)
    for number in count():
        name, chooser = f"{seed} {number}", number % SEATS
        hands = Schieber.start({"rules": RULES, "chooser": chooser}).shuffle(Random(name))["hands"]
        yield (deal := PooledDeal(name=name, start=start, chooser=chooser, hands=hands))
        end = _played(deal, None).moments()[-1]
        start = (0, 0) if end.over else (end.score[0], end.score[1])


def _played(deal: PooledDeal, weakness: Theme | None) -> PooledDeal:
    rng, game, actions = Random(f"play {deal.name}"), deal.moments()[0], list[str]()
    while (seat := game.to_act) is not None:
        actions.append(planted.play(weakness if seat == SEAT else None, game.view(seat), rng))
        game = game.act(seat, actions[-1])
    return deal.model_copy(update={"weakness": weakness, "actions": actions})


def _reviewed(deal: PooledDeal, judged: dict[Line, dict[str, Any]]) -> PooledDeal:
    """Reviews the seat. Until a habit shows, all play alike, so one judgement in `judged` serves them all."""
    decisions = []
    for step, (game, action) in enumerate(zip(deal.moments(), deal.actions, strict=False)):
        if game.to_act == SEAT and len(game.legal()) > 1:
            if (line := deal.line_to(step)) not in judged:
                judged[line] = judge(game.view(SEAT), action, Random(step)).stored(step)
            decisions.append(judged[line])
    return deal.model_copy(update={"decisions": decisions})
