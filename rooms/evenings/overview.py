"""An evening as its pages show it, read in a fixed number of queries, once after each change."""

import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.utils.translation import get_language, gettext

from rooms.evenings.entrants import holders_in
from rooms.evenings.forms import TOTAL_FIELDS
from rooms.evenings.models import Adjustment, Evening, Passe
from rooms.evenings.places import PassePlace, empty_seats_in, places_in
from rooms.evenings.progress import current_passe
from rooms.evenings.shown_standings import ShownStanding, published_ranking, shown_standings
from rooms.evenings.waiting_list import in_waiting_order
from rooms.scorebook.models import Person
from rooms.scorebook.published import PublishedRanking, points_text


class ShownSeat(NamedTuple):
    name: str
    """Empty for a computer."""
    points: str


class ShownTable(NamedTuple):
    number: int
    seats: tuple[ShownSeat, ...]
    side_count: int

    @property
    def has_result(self) -> bool:
        return any(seat.points for seat in self.seats)

    @property
    def teams(self) -> tuple[tuple[ShownSeat, ...], ...]:
        return tuple(self.seats[side :: self.side_count] for side in range(self.side_count))

    @property
    def fields(self) -> list[tuple[str, tuple[ShownSeat, ...]]]:
        """Each team, with the name of the field for its total."""
        return list(zip(TOTAL_FIELDS, self.teams, strict=False))

    @property
    def totals(self) -> list[str]:
        return [team[0].points for team in self.teams if team[0].points]


class Whereabouts(NamedTuple):
    name: str
    residence: str
    table: int | None
    """None for someone who sits out."""
    team: str


class EveningOverview:
    """An evening's people, draws and standings. Requests share it, so change neither it nor its models."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        # Places first: whatever they point at is then there in the later reads, unless it has just gone.
        places = places_in(evening)
        self._empty_seats = [] if evening.online else empty_seats_in(evening)
        self._adjustments = list(Adjustment.objects.filter(person__roster=evening.roster_id))
        self.passen = list(evening.drawn.all())
        self.entrants = list(evening.roster.people.all())
        self.holders = holders_in(evening.roster)
        self._names = {entrant.pk: entrant.shown_name for entrant in self.entrants}
        self._residences = {entrant.pk: entrant.residence for entrant in self.entrants}
        self._places: dict[int, list[PassePlace]] = defaultdict(list)
        for place in places:
            if place.entrant in self._names:
                self._places[place.passe].append(place)
        self._tables = {passe.pk: self._shown_tables(passe) for passe in self.passen}

    @property
    def newest(self) -> Passe | None:
        return self.passen[-1] if self.passen else None

    @cached_property
    def current(self) -> Passe | None:
        """The Passe in play. It is the newest, unless later ones are drawn ahead."""
        return current_passe(self.passen, self.counted)

    @property
    def next_number(self) -> int | None:
        return len(self.passen) + 1 if len(self.passen) < self.evening.passen else None

    @property
    def finished(self) -> bool:
        return self.next_number is None and all(passe.finished_at for passe in self.passen)

    @property
    def held_back(self) -> bool:
        """True while only the organiser may see the whole of `standings`."""
        evening = self.evening
        last_counts = any(passe.number == evening.passen for passe in self.counted)
        return evening.hold_back and evening.revealed_from != 1 and last_counts

    @cached_property
    def present(self) -> list[Person]:
        return [entrant for entrant in self.entrants if entrant.is_active]

    @cached_property
    def waiting_list(self) -> list[Person]:
        return in_waiting_order(self.entrants)

    @property
    def is_full(self) -> bool:
        return self.evening.entry_limit is not None and len(self.present) >= self.evening.entry_limit

    @property
    def signed_up(self) -> int:
        return sum(entrant.pk in self.holders for entrant in self.present)

    @property
    def waiting(self) -> list[Person]:
        """Those whose names are claimed by someone who waits for the organiser's consent."""
        return [one for one in self.entrants if one.pk in self.holders and not self.holders[one.pk].person_id]

    @cached_property
    def free_names(self) -> list[Person]:
        return in_alphabetical_order(one for one in self.entrants if one.name and one.pk not in self.holders)

    @cached_property
    def counted(self) -> list[Passe]:
        """The Passen with a result. Were the others counted, those who sit out would lead."""
        return [passe for passe in self.passen if any(table.has_result for table in self.tables(passe))]

    def entrant_of(self, player_id: int) -> Person | None:
        """Returns the name that the player has signed up under or claimed."""
        own = {pk for pk, holder in self.holders.items() if holder.player_id == player_id}
        return next((entrant for entrant in self.entrants if entrant.pk in own), None)

    def tables(self, passe: Passe) -> tuple[ShownTable, ...]:
        return self._tables.get(passe.pk, ())

    def table(self, passe: Passe, number: int | None) -> ShownTable | None:
        return next((table for table in self.tables(passe) if table.number == number), None)

    def _shown_tables(self, passe: Passe) -> tuple[ShownTable, ...]:
        seats: dict[int, list[ShownSeat]] = defaultdict(lambda: [ShownSeat("", "")] * 4)
        for place in self._places[passe.pk]:
            if place.table and place.seat is not None:
                points = "" if place.points is None else points_text(place.points)
                seats[place.table][place.seat] = ShownSeat(self._names[place.entrant], points)
        for passe_id, table, seat, scored in self._empty_seats:
            if passe_id == passe.pk:
                seats[table][seat] = ShownSeat(
                    gettext("Stand-in"), "" if scored is None else points_text(scored)
                )
        side_count = len(set(self.evening.sides))
        return tuple(ShownTable(number, tuple(seats[number]), side_count) for number in sorted(seats))

    def gone_but_seated(self, passe: Passe) -> list[str]:
        """Returns the names of those who have left, and would get the points that their table still makes."""
        gone = {one.pk for one in self.entrants if not one.is_active}
        waiting = [one for one in self._places[passe.pk] if one.table and one.points is None]
        return [self._names[place.entrant] for place in waiting if place.entrant in gone]

    def sitting_out(self, passe: Passe) -> list[str]:
        return [self._names[place.entrant] for place in self._places[passe.pk] if place.table is None]

    def place_of(self, entrant: Person, passe: Passe) -> PassePlace | None:
        return next((place for place in self._places[passe.pk] if place.entrant == entrant.pk), None)

    def who_sits_where(self, passe: Passe) -> list[Whereabouts]:
        """Lists the Passe's places by name, so that everyone finds their name."""
        found = [
            Whereabouts(self._names[place.entrant], self._residences[place.entrant], place.table, place.team)
            for place in self._places[passe.pk]
        ]
        return sorted(found, key=lambda one: alphabetical(one.name))

    @cached_property
    def standings(self) -> tuple[ShownStanding, ...]:
        drawn = {place.entrant for passe in self.passen for place in self._places[passe.pk]}
        ranked = in_alphabetical_order(one for one in self.entrants if one.is_active or one.pk in drawn)
        passen = {passe: self._places[passe.pk] for passe in self.counted}
        return shown_standings(self.evening, ranked, passen, self._adjustments)

    def published(self) -> PublishedRanking:
        return published_ranking(self.evening, self.counted, self.standings)

    @property
    def winners(self) -> list[str]:
        is_known = self.finished and not self.held_back
        return [row.name for row in self.standings if row.rank == 1] if is_known else []


_reading = threading.Lock()


def overview_of(evening: Evening) -> EveningOverview:
    """Returns the evening's overview from a cache, since after each result every phone in a hall asks."""
    # With the lock, phones that ask together wait for one reading instead of each making their own.
    with _reading:
        return _cached_overview(evening, evening.roster.version, evening.used_at, get_language())


@lru_cache(maxsize=16)
def _cached_overview(evening: Evening, *cache_key: object) -> EveningOverview:
    return EveningOverview(evening)


def alphabetical(name: str) -> str:
    """Returns a sort key that puts "Änneli" beside "Anna"."""
    return "".join(
        sign for sign in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(sign)
    )


def in_alphabetical_order(entrants: Iterable[Person]) -> list[Person]:
    return sorted(entrants, key=lambda entrant: alphabetical(entrant.shown_name))
