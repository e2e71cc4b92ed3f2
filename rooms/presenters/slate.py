"""Draws a score as chalk strokes on the Z of a Jasstafel."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]

# Three corners of a Z, in a box of 150 by 190.
TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT = (12, 48), (138, 48), (12, 132)
HALF_STROKE = 10
TALLY_START, TALLY_WIDTH = (8, 78), 62


class Marks(NamedTuple):
    hundreds: int
    fifties: int
    twenties: int
    rest: int

    @property
    def total(self) -> int:
        return 100 * self.hundreds + 50 * self.fifties + 20 * self.twenties + self.rest


def chalk_up(deals: Iterable[int]) -> Marks:
    """Converts deals' points to strokes as people do: none is wiped, and only the remainder carries over."""
    marks = Marks(0, 0, 0, 0)
    for points in deals:
        hundreds, rest = divmod(marks.rest + points, 100)
        fifties, rest = divmod(rest, 50)
        twenties, rest = divmod(rest, 20)
        marks = Marks(marks.hundreds + hundreds, marks.fifties + fifties, marks.twenties + twenties, rest)
    return marks


def chalked(deals: Iterable[int], earned: int = 0) -> dict[str, int | str]:
    """Returns the template context for one side of the slate."""
    marks = chalk_up(deals)
    return {
        "total": marks.total,
        "rest": marks.rest or "",
        "strokes": strokes(marks._replace(rest=0)),
        "earned": tally(earned),
    }


@lru_cache(maxsize=2048)
def strokes(marks: Marks) -> str:
    """Returns the strokes as SVG path data."""
    lines = [
        *_bundles(marks.hundreds, TOP_LEFT),
        *_crosses(marks.fifties),
        *_bundles(marks.twenties, BOTTOM_LEFT),
    ]
    return _path(lines)


def tally(count: int) -> str:
    """Returns a team's earned Striche, drawn in the Z's upper corner, as SVG path data."""
    return _path(_bundles(count, TALLY_START, TALLY_WIDTH))


def _path(lines: Iterable[tuple[Point, Point]]) -> str:
    return "".join(f"M{x:.0f} {y:.0f}l{to_x - x:.0f} {to_y - y:.0f}" for (x, y), (to_x, to_y) in lines)


def _bundles(
    count: int, start: Point, width: float = TOP_RIGHT[0] - TOP_LEFT[0]
) -> Iterator[tuple[Point, Point]]:
    # A crowded line is written tighter, to stay on the Z.
    step = min(6, width / (count * 1.2 + 1))
    for index in range(count):
        bundle, place = divmod(index, 5)
        left, y = start[0] + step * (1 + 5.8 * bundle), start[1]
        if place == 4:
            yield (left - step / 2, y + 7), (left + 3.7 * step, y - 7)
        else:
            x, wobble = left + place * step, index * 7 % 3 - 1
            yield (x + 1, y - HALF_STROKE + wobble), (x, y + HALF_STROKE + wobble / 2)


def _crosses(count: int) -> Iterator[tuple[Point, Point]]:
    step = min(0.13, 0.62 / max((count - 1) // 2, 1))
    for index in range(count):
        along = 0.22 + step * (index // 2)
        x = BOTTOM_LEFT[0] + along * (TOP_RIGHT[0] - BOTTOM_LEFT[0])
        y = BOTTOM_LEFT[1] + along * (TOP_RIGHT[1] - BOTTOM_LEFT[1])
        across, down = (9, 5) if index % 2 else (1, 10)
        yield (x - across, y - down), (x + across, y + down)
