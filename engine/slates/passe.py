"""A Schieber as a hall plays it: a number of deals, all counted once, with no Weis."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StrictInt

from engine.game import Json, Parsed
from engine.play import DEAL_POINTS
from engine.seats import highest
from engine.slates.entries import DealsInAll, TeamDeal
from engine.slates.standing import CountedEntry, Doubt, EntryMistake, Miswritten, OpenQuestion, SlateStanding


class PasseRules(Parsed):
    deals: DealsInAll
    match_bonus: Annotated[StrictInt, Field(ge=0)] = 0


def full_rules(stated: Json) -> Json:
    return PasseRules.parse(stated).model_dump()


def count(stated: Json, entries: Sequence[Json], first_chooser: int) -> SlateStanding:
    rules, written = PasseRules.parse(stated), [TeamDeal.parse(entry) for entry in entries]
    for number, deal in enumerate(written):
        if sum(deal.points) != DEAL_POINTS:
            raise Miswritten(EntryMistake.WRONG_SUM, number)
    deals = written[: rules.deals]
    gained = [
        tuple(points + rules.match_bonus * (deal.match_by == team) for team, points in enumerate(deal.points))
        for deal in deals
    ]
    score = tuple(sum(one[team] for one in gained) for team in (0, 1))
    unclear = [at for at, deal in enumerate(deals) if rules.match_bonus and deal.may_be_a_match]
    finished = len(deals) == rules.deals
    return SlateStanding(
        score=score,
        counted=tuple(CountedEntry(number, one) for number, one in enumerate(gained)),
        deals=len(deals),
        deals_in_all=rules.deals,
        first_chooser=first_chooser,
        finished=finished,
        winners=highest(score) if finished and not unclear else (),
        question=OpenQuestion(Doubt.MATCH, unclear[0]) if unclear else None,
        matches=tuple(sum(deal.match_by == team for deal in deals) for team in (0, 1)),
    )
