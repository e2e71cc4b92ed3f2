"""Sidi Barrani on a slate: for each deal, the last bid and the card points."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, StrictBool, StrictInt

from engine.game import Json
from engine.games.sidi import AMOUNTS, DealResult, Rules, score_deal, winners_at
from engine.play import DEAL_POINTS
from engine.seats import added
from engine.slates.entries import Team, TeamDeal
from engine.slates.standing import CountedEntry, Doubt, EntryMistake, Miswritten, OpenQuestion, SlateStanding


def _can_be_bid(amount: int) -> int:
    if amount not in AMOUNTS:
        raise ValueError(f"{amount} cannot be bid")
    return amount


class SidiDeal(TeamDeal):
    """It has no mode, since all modes count the same."""

    bidders: Team
    bid: Annotated[StrictInt, AfterValidator(_can_be_bid)]
    doubled: StrictBool = False

    @property
    def result(self) -> DealResult:
        return score_deal(
            bidders=self.bidders,
            bid=self.bid,
            doubled=self.doubled,
            cards=self.points,
            match_by=self.match_by,
        )


def full_rules(stated: Json) -> Json:
    return Rules.parse(stated).model_dump()


def count(stated: Json, entries: Sequence[Json], first_chooser: int) -> SlateStanding:
    target = Rules.parse(stated).target
    deals: list[SidiDeal] = []
    score: tuple[int, ...] = (0, 0)
    for number, deal in enumerate(map(SidiDeal.parse, entries)):
        if sum(deal.points) != DEAL_POINTS:
            raise Miswritten(EntryMistake.WRONG_SUM, number)
        if not winners_at(score, target):
            deals.append(deal)
            score = added(score, deal.result.gained)
    winners, unclear = winners_at(score, target), [at for at, deal in enumerate(deals) if deal.may_be_a_match]
    return SlateStanding(
        score=score,
        counted=tuple(CountedEntry(number, deal.result.gained) for number, deal in enumerate(deals)),
        deals=len(deals),
        deals_in_all=None,
        first_chooser=first_chooser,
        finished=bool(winners),
        winners=() if unclear else winners,
        question=OpenQuestion(Doubt.MATCH, unclear[0]) if unclear else None,
        matches=tuple(sum(deal.match_by == team for deal in deals) for team in (0, 1)),
    )
