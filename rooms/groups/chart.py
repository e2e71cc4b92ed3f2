"""The leaders' wins from match to match, as the coordinates of an SVG chart."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import count
from math import ceil
from typing import NamedTuple

from rooms.groups.tally import GroupTally, TallyRow
from rooms.scorebook.models import Person

LEFT, RIGHT, TOP, BOTTOM = 40, 344, 14, 166
MOST_CURVES, MOST_POINTS = 6, 60
# Partners win together, and one curve would hide the other.
CURVES_APART = 2.5


class Curve(NamedTuple):
    standing: TallyRow
    points: str


class WinsChart(NamedTuple):
    curves: list[Curve]
    levels: list[tuple[int, int]]
    """Each grid line's height and value."""
    matches: list[tuple[int, int]]
    """Each label's place and number."""


def chart_of(tally: GroupTally, viewer: Person) -> WinsChart | None:
    """Returns the leaders' curves and the viewer's, or None if nobody has won yet."""
    own = [one for one in tally.players[MOST_CURVES:] if one.people == (viewer,)]
    shown = tally.players[: MOST_CURVES - len(own)] + own
    if not (shown and shown[0].wins):
        return None
    step = _round_step(shown[0].wins, 4)
    top = ceil(shown[0].wins / step) * step
    moments = sorted({round(tally.matches * point / MOST_POINTS) for point in range(MOST_POINTS + 1)})

    def x(match: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * match / tally.matches)

    def y(wins: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * wins / top)

    def curve(place: int, standing: TallyRow) -> Curve:
        shift = CURVES_APART * (place - (len(shown) - 1) / 2)
        points = (f"{x(match)},{y(bisect_right(standing.won_in, match)) + shift}" for match in moments)
        return Curve(standing, " ".join(points))

    labelled = _round_step(tally.matches, 6)
    return WinsChart(
        [curve(place, standing) for place, standing in enumerate(shown)],
        [(y(wins), wins) for wins in range(0, top + 1, step)],
        [(x(match), match) for match in range(labelled, tally.matches + 1, labelled)],
    )


def _round_step(span: int, most_steps: int) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= most_steps * step)
