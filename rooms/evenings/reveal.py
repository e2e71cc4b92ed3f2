"""The Rangverlesen: held-back standings are shown from the bottom up."""

from typing import NamedTuple

from rooms.evenings.overview import EveningOverview
from rooms.evenings.shown_standings import ShownStanding
from rooms.scorebook.published import TOP


class Reveal(NamedTuple):
    rows: tuple[ShownStanding, ...]
    """Those that everyone may see, best first."""
    next_rank: int
    below_top_ten: int | None
    """The rank up to which the organiser can skip, if that saves a step."""


def reveal_of(overview: EveningOverview) -> Reveal | None:
    """Returns how far the standings are shown, or None unless they are held back."""
    if not overview.held_back:
        return None
    best_shown = overview.evening.revealed_from if overview.finished else None
    rows = tuple(row for row in overview.standings if best_shown and row.rank >= best_shown)
    hidden = [row.rank for row in overview.standings[: len(overview.standings) - len(rows)]]
    next_rank = max(hidden, default=1)
    return Reveal(rows, next_rank, min((rank for rank in hidden if TOP < rank < next_rank), default=None))
