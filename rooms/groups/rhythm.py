"""How a group's date repeats, such as every 2 weeks, or on the first Friday from October to March."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

LAST = -1
WEEK = timedelta(weeks=1)


class Rhythm(NamedTuple):
    """The group's fields of these names. The default is a single date."""

    every_weeks: int = 0
    week_of_month: int = 0
    first_month: int = 1
    last_month: int = 12

    @property
    def repeats(self) -> bool:
        return bool(self.every_weeks or self.week_of_month)

    @property
    def months(self) -> list[int]:
        more = (self.last_month - self.first_month) % 12
        return [(self.first_month - 1 + step) % 12 + 1 for step in range(more + 1)]

    @property
    def all_year(self) -> bool:
        return len(self.months) == 12

    def dates_from(self, start: datetime) -> Iterator[datetime]:
        """Yields the dates that have the weekday and the hour of `start`, from that day on."""
        if not self.repeats:
            return iter([start])
        # Arithmetic in one time zone follows the clock on the wall, so 19:30 stays 19:30 in summer.
        weekly = (start + WEEK * step for step in count(step=self.every_weeks or 1))
        return (one for one in weekly if one.month in self.months and self._is_in_its_week(one))

    def _is_in_its_week(self, day: datetime) -> bool:
        if self.week_of_month == LAST:
            return (day + WEEK).month != day.month
        return self.week_of_month in (0, (day.day + 6) // 7)

    def recurrence_rule(self, start: datetime) -> dict[str, object]:
        """Returns the parts of an iCalendar RRULE for a rhythm that repeats."""
        weekday = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")[start.weekday()]
        rule: dict[str, object] = (
            {"freq": "monthly", "byday": f"{self.week_of_month}{weekday}"}
            if self.week_of_month
            else {"freq": "weekly", "interval": self.every_weeks}
        )
        return rule if self.all_year else rule | {"bymonth": sorted(self.months)}


ONCE = Rhythm()
