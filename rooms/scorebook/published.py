"""A ranking as it is passed on: to a spreadsheet, a chat or the local paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

TOP = 10
Points = Fraction | Decimal | int


def points_text(points: Points) -> str:
    """Formats points with a decimal point, as in Switzerland, and at most two places."""
    return f"{round(points * 100) / 100:.2f}".rstrip("0").rstrip(".")


class Part(NamedTuple):
    """What one column, such as a Passe or an evening, adds to a total."""

    points: Points | None
    dropped: bool = False


class PublishedRow(NamedTuple):
    rank: int
    name: str
    residence: str
    total: Points
    parts: Sequence[Part]


@dataclass(frozen=True)
class PublishedRanking:
    title: str
    subtitle: str
    """Such as the date and the place."""
    headings: Sequence[str]
    """One for each of a row's parts."""
    rows: Sequence[PublishedRow]
    """The best first."""

    def top(self) -> list[tuple[int, str, str]]:
        """Returns the rank, the name with its residence, and the total of all who hold a top ten rank."""
        return [
            (row.rank, ", ".join(filter(None, (row.name, row.residence))), points_text(row.total))
            for row in self.rows
            if row.rank <= TOP
        ]

    def top_as_text(self) -> str:
        heading = "\n".join(filter(None, (self.title, self.subtitle)))
        return f"{heading}\n\n" + "\n".join(f"{rank}. {name}: {total}" for rank, name, total in self.top())
