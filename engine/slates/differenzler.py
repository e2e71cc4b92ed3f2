"""Differenzler on a slate: for each deal, what everyone predicted and took."""

from collections.abc import Sequence
from functools import reduce

from engine.game import Json
from engine.games import new_game
from engine.games.differenzler import Differenzler, differences
from engine.play import DEAL_POINTS
from engine.seats import added, lowest
from engine.slates.entries import DifferenzlerDeal
from engine.slates.standing import CountedEntry, EntryMistake, Miswritten, SlateStanding


def full_rules(stated: Json) -> Json:
    return new_game("differenzler", stated).full_rules


def count(stated: Json, entries: Sequence[Json], first_chooser: int) -> SlateStanding:
    game, deals = Differenzler.start({"rules": stated}), [DifferenzlerDeal.parse(entry) for entry in entries]
    for number, deal in enumerate(deals):
        if sum(deal.points) != DEAL_POINTS:
            raise Miswritten(EntryMistake.WRONG_SUM, number)
    missed = [differences(deal.predictions, deal.points) for deal in deals[: game.deals_left]]
    score, finished = reduce(added, missed, game.score), len(missed) == game.deals_left
    return SlateStanding(
        score=score,
        counted=tuple(CountedEntry(number, gained) for number, gained in enumerate(missed)),
        deals=len(missed),
        deals_in_all=game.deals_left,
        first_chooser=first_chooser,
        finished=finished,
        winners=lowest(score) if finished else (),
        sides=game.sides,
        matches=(0,) * game.seats,
    )
