"""Reading what was typed and tapped on a slate's form, as the facts of an entry."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from engine.play import DEAL_POINTS, MATCH_POINTS
from engine.slates.entries import DEAL
from rooms.common.errors import Refused
from rooms.common.names import clean_text
from rooms.slates.words import refused

Typed = Mapping[str, str]
Facts = dict[str, Any]
WITH_A_MATCH = DEAL_POINTS + MATCH_POINTS
ALL_POINTS = "points"
"""Stands for the fields `points-0`, `points-1` and so on, where a refusal is about them together."""


def out_of_date() -> Refused:
    return Refused(_("The form does not fit this slate. Please load the page again."))


def small_number(typed: str, below: int) -> int:
    """Reads a value that the page itself supplied."""
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 10 and int(typed) < below):
        raise out_of_date()
    return int(typed)


def team_deal(typed: Typed) -> Facts:
    """Reads two teams' card points. 257 means a Match, so that nobody has to be asked."""
    points = [points_in(typed, f"points-{team}", or_a_match=True) for team in (0, 1)]
    if points == [None, None]:
        raise refused("NO_POINTS", field=ALL_POINTS)
    cards = with_the_rest([DEAL_POINTS if one == WITH_A_MATCH else one for one in points])
    return {"kind": DEAL, "points": cards} | ({"match": True} if WITH_A_MATCH in points else {})


def with_the_rest(points: list[int | None]) -> list[int]:
    rest = DEAL_POINTS - sum(filter(None, points))
    if rest < 0 or (rest and None not in points):
        raise refused("NOT_157", field=ALL_POINTS, sum=DEAL_POINTS - rest)
    return [rest if one is None else one for one in points]


def points_in(typed: Typed, name: str, *, or_a_match: bool = False) -> int | None:
    text = clean_text(typed.get(name, ""))
    if not text:
        return None
    points = int(text) if text.isdecimal() and len(text) < 10 else -1
    if not (0 <= points <= DEAL_POINTS or (or_a_match and points == WITH_A_MATCH)):
        raise refused("NOT_POINTS", field=name, typed=text[:12])
    return points
