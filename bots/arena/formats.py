"""Each game's duplicate format: how much of a match is played, and how each side is scored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from bots.jasskit.protocol import RULES
from engine.game import Game, Json
from engine.games.bieter import Bieter
from engine.games.bieter.phases import teams_with
from engine.games.schieber import Schieber

USUAL_BIETER_DEALS = 6


@dataclass(frozen=True)
class ContestFormat:
    counts: Callable[[Any], Sequence[float]]
    """The function that gives each side's count, such that more is better."""
    measure: str | None = None
    """What that counts, where there are no two teams that share the points."""
    deals_in_a_match: Callable[[Any], int] | None = None
    """The usual length of a match, for a game whose deals do not stand alone."""
    rules: Json | None = None
    """The rules that replace the game's defaults."""


def _card_points(game: Schieber) -> Sequence[float]:
    """Returns each team's share of the deal's 157 points; a Match earns no bonus."""
    return [tally.cards + tally.last_trick for tally in game.sheet[-1].tallies]


def _points_spared(game: Any) -> Sequence[float]:
    return [-points for points in game.sheet[-1].gained]


def _parts_of_the_targets(game: Bieter) -> Sequence[float]:
    targets, teams = game.view(None).targets, teams_with(0 if game.king is None else game.king)
    return [100 * min(points / targets[team], 1) for points, team in zip(game.score, teams, strict=True)]


ON_THE_SLATE = ContestFormat(lambda game: game.score)
_FEWEST_POINTS = ContestFormat(_points_spared, "points a deal")
FORMATS = {
    "schieber": ContestFormat(_card_points, rules=RULES.stated()),
    "coiffeur": ContestFormat(ON_THE_SLATE.counts, deals_in_a_match=lambda game: 2 * game.rules.rows),
    "bieter": ContestFormat(_parts_of_the_targets, "percent of the target", lambda game: USUAL_BIETER_DEALS),
    "differenzler": _FEWEST_POINTS,
    "molotow": _FEWEST_POINTS,
    "schnellen": _FEWEST_POINTS,
    "schmaus": ContestFormat(ON_THE_SLATE.counts, "points a deal"),
    "sidi": ON_THE_SLATE,
}


class DuplicateDealer:
    """Deals the same cards to each replay of a duplicate."""

    def __init__(self, seed: str, first: Json | None = None) -> None:
        self._first, self._cards, self._after_the_auction = first, Random(seed), Random(f"{seed} later")

    def deal(self, game: Game) -> Game:
        if first := self._first:
            self._first = None
            return game.deal(first)
        if not isinstance(game, Bieter) or game.king is None:
            return game.deal(game.shuffle(self._cards))
        # The King gets the same cards whoever he is, and however often all passed.
        pack, seats = self._after_the_auction.sample(game.pack, len(game.pack)), game.seats
        turned = (pack[at - at % seats + (at - game.king) % seats] for at in range(len(pack)))
        return game.deal(game.share_out(tuple(turned)))
