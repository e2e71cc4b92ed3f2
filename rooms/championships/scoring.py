"""Adding up evenings, and ranking the totals. No Django here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rooms.common.ranking import ranked


class SeasonStanding(NamedTuple):
    person: int
    rank: int
    total: int
    scores: Sequence[int | None]
    """For each evening. None where they missed it."""
    dropped: frozenset[int]
    """The indexes of the scores that do not count."""


def season_standings(
    scores: Mapping[int, Sequence[int | None]], *, lowest_wins: bool, missed: int, counting: int | None
) -> list[SeasonStanding]:
    """Returns a row for each person, best first. Those who share a rank stay in the order given.

    A missed evening scores `missed`, and only the best `counting` evenings count. A tie goes to the best
    single evening, then the second best and so on, and then to whoever played more of them.
    """
    sign = -1 if lowest_wins else 1
    merits, dropped = {}, {}
    for person, own in scores.items():
        worths = [sign * (missed if score is None else score) for score in own]
        best_first = sorted(worths, reverse=True)
        merits[person] = sum(best_first[:counting]), best_first, -own.count(None)
        dropped[person] = frozenset(_best_first(worths, own)[counting:] if counting else ())
    return [
        SeasonStanding(person, rank, sign * merits[person][0], scores[person], dropped[person])
        for rank, person in ranked(scores, key=merits.__getitem__)
    ]


def _best_first(worths: list[int], scores: Sequence[int | None]) -> list[int]:
    """Returns the evenings' indexes. Of two that are worth the same, a played one comes first."""
    keys = [2 * worth + (score is not None) for worth, score in zip(worths, scores, strict=True)]
    return sorted(range(len(keys)), key=keys.__getitem__, reverse=True)
