"""A championship's table, read in a fixed number of queries."""

from collections import defaultdict
from decimal import Decimal
from functools import cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from rooms.championships.copying import current_evenings
from rooms.championships.models import Appearance, Championship
from rooms.championships.scoring import SeasonStanding, season_standings
from rooms.evenings.overview import alphabetical
from rooms.scorebook.published import TOP, Part, PublishedRanking, PublishedRow, points_text


class ShownRow(NamedTuple):
    rank: str
    name: str
    residence: str
    total: str
    cells: SafeString


class ChampionshipTable:
    """Scores are in hundredths, of points or of ranks, so that adding them up is exact and quick."""

    def __init__(self, championship: Championship) -> None:
        self.championship = championship
        self.evenings = sorted(current_evenings(championship), key=lambda one: one.day)
        self.counted = [one for one in self.evenings if one.counts]
        # A Schieber's points and a Differenzler's cannot be added up.
        self.mixed_games = len({one.evening.game for one in self.counted}) > 1
        self.by_rank = championship.by_rank or self.mixed_games
        self.lowest_wins = self.by_rank or any(one.evening.lowest_wins for one in self.counted)
        scores = self._read_scores()
        people = championship.roster.people.filter(pk__in=scores).values_list("pk", "name", "residence")
        self._people = {pk: (name or gettext("Name deleted"), residence) for pk, name, residence in people}
        by_name = sorted(self._people, key=lambda pk: alphabetical(self._people[pk][0]))
        self._missed = self._score_for_missing(list(scores.values()))
        self.standings = season_standings(
            {pk: scores[pk] for pk in by_name},
            lowest_wins=self.lowest_wins,
            missed=self._missed,
            counting=championship.counting,
        )

    def _read_scores(self) -> dict[int, list[int | None]]:
        columns = {one.pk: column for column, one in enumerate(self.counted)}
        field, factor = ("rank", 100) if self.by_rank else ("hundredths", 1)
        played = Appearance.objects.filter(evening__in=columns, rank__isnull=False)
        scores: dict[int, list[int | None]] = defaultdict(lambda: [None] * len(columns))
        # The best last: if two entrants of an evening have become one person, the better result stands.
        for person, evening, score in played.order_by("-rank").values_list("person", "evening", field):
            scores[person][columns[evening]] = score * factor
        return scores

    def _score_for_missing(self, rows: list[list[int | None]]) -> int:
        """Returns a score that is no better than any that was played."""
        columns = [[score for score in column if score is not None] for column in zip(*rows, strict=True)]
        played = [score for column in columns for score in column]
        if self.by_rank:
            last_ranks = (
                ceil(len(column) / 2) if entry.evening.fixed_partners else len(column)  # A pair takes one.
                for entry, column in zip(self.counted, columns, strict=False)
            )
            return max([100 * max(last_ranks, default=0), *played]) + 100
        return max(played, default=0) if self.lowest_wins else min([0, *played])

    @property
    def missed(self) -> str:
        return _text(self._missed)

    @property
    def drops_some(self) -> bool:
        return self.championship.counting is not None and self.championship.counting < len(self.counted)

    @cached_property
    def rows(self) -> list[ShownRow]:
        return [
            ShownRow(str(row.rank), *self._people[row.person], _text(row.total), _cells(row))
            for row in self.standings
        ]

    def published(self, *, top_only: bool = False) -> PublishedRanking:
        days = [f"{one.day.day}.{one.day.month}.{one.day.year}" for one in self.counted]
        headings = [
            gettext("Evening %(number)s") % {"number": number} + f" ({day})"
            for number, day in enumerate(days, 1)
        ]
        rows = [
            PublishedRow(row.rank, *self._people[row.person], Decimal(row.total) / 100, self._parts(row))
            for row in self.standings
            if row.rank <= TOP or not top_only
        ]
        period = " – ".join(dict.fromkeys(days[:1] + days[-1:]))
        return PublishedRanking(self.championship.shown_title, period, headings, rows)

    @property
    def top(self) -> PublishedRanking:
        return self.published(top_only=True)

    def _parts(self, row: SeasonStanding) -> list[Part]:
        """A missed evening is empty, unless it scores something: a row has to add up to its total."""
        scores = ((self._missed or None) if score is None else score for score in row.scores)
        return [
            Part(None if score is None else Decimal(score) / 100, column in row.dropped)
            for column, score in enumerate(scores)
        ]


@lru_cache(maxsize=8192)
def _text(hundredths: int | None) -> str:
    return "–" if hundredths is None else points_text(hundredths / Decimal(100))


def _cells(row: SeasonStanding) -> SafeString:
    """Renders a row's evenings, which are only numbers. A template takes a second for 25,000 cells."""
    return SafeString(
        "".join(
            f"<td><s>{text}</s></td>" if column in row.dropped else f"<td>{text}</td>"
            for column, text in enumerate(map(_text, row.scores))
        )
    )
