"""Differenzler on a slate: for each deal, what everyone predicted and took."""

from collections.abc import Sequence
from functools import reduce

from engine.game import Json, Parsed
from engine.games.differenzler import Rules, differences
from engine.games.schieber.rules import SEATS
from engine.play import DEAL_POINTS
from engine.seats import added, lowest
from engine.slates.entries import DealsInAll, DifferenzlerDeal
from engine.slates.standing import CountedEntry, EntryMistake, Miswritten, SlateStanding


class DifferenzlerRules(Parsed):
    deals: DealsInAll = Rules().deals


def full_rules(stated: Json) -> Json:
    return DifferenzlerRules.parse(stated).model_dump()


def count(stated: Json, entries: Sequence[Json], first_chooser: int) -> SlateStanding:
    rules, deals = DifferenzlerRules.parse(stated), [DifferenzlerDeal.parse(entry) for entry in entries]
    for number, deal in enumerate(deals):
        if sum(deal.points) != DEAL_POINTS:
            raise Miswritten(EntryMistake.WRONG_SUM, number)
    missed = [differences(deal.predictions, deal.points) for deal in deals[: rules.deals]]
    nothing: tuple[int, ...] = (0,) * SEATS
    score, finished = reduce(added, missed, nothing), len(missed) == rules.deals
    return SlateStanding(
        score=score,
        counted=tuple(CountedEntry(number, gained) for number, gained in enumerate(missed)),
        deals=len(missed),
        deals_in_all=rules.deals,
        first_chooser=first_chooser,
        finished=finished,
        winners=lowest(score) if finished else (),
        sides=tuple(range(SEATS)),
        matches=nothing,
    )
