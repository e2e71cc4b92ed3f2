"""Any game on a slate: for each deal, what each side won or lost."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from engine.errors import Malformed
from engine.game import Json, Parsed
from engine.seats import added, highest, lowest
from engine.slates.standing import CountedEntry, SlateStanding

FEWEST_SIDES, MOST_SIDES = 2, 8
MOST_POINTS = 99_999


class FreeRules(Parsed):
    sides: Annotated[StrictInt, Field(ge=FEWEST_SIDES, le=MOST_SIDES)]
    target: Annotated[StrictInt, Field(ge=1, le=MOST_POINTS)] | None = None
    """The match ends once a total reaches it, whether the highest or the lowest wins."""
    lowest_wins: StrictBool = False


class FreeDeal(Parsed):
    kind: Literal["deal"] = "deal"
    points: tuple[Annotated[StrictInt, Field(ge=-MOST_POINTS, le=MOST_POINTS)] | None, ...]
    """By side; None where nothing is written."""
    finish: StrictBool = False
    """Ends the match, and has no points. It takes a deal's place, so that it conflicts with one more deal."""


def full_rules(stated: Json) -> Json:
    return FreeRules.parse(stated).model_dump()


def count(stated: Json, entries: Sequence[Json], first_chooser: int) -> SlateStanding:
    rules = FreeRules.parse(stated)
    nothing = (0,) * rules.sides
    counted: list[CountedEntry] = []
    score, finished = nothing, False
    for number, deal in enumerate(map(FreeDeal.parse, entries)):
        if len(deal.points) != (0 if deal.finish else rules.sides):
            raise Malformed(f"deal {number} has points for {len(deal.points)} of {rules.sides} sides")
        if finished:
            continue
        gained = nothing if deal.finish else tuple(0 if one is None else one for one in deal.points)
        counted.append(CountedEntry(number, gained))
        score = added(score, gained)
        finished = deal.finish or (rules.target is not None and max(score) >= rules.target)
    best = lowest if rules.lowest_wins else highest
    return SlateStanding(
        score=score,
        counted=tuple(counted),
        deals=len(counted),
        deals_in_all=None,
        first_chooser=first_chooser,
        finished=finished,
        winners=best(score) if finished else (),
        sides=tuple(range(rules.sides)),
        matches=nothing,
    )
