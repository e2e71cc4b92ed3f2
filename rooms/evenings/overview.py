"""An evening as its pages show it, read in a fixed number of queries, once after each change."""

import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.utils.translation import get_language, gettext

from rooms.evenings.entrants import holders_in
from rooms.evenings.models import Evening, Passe
from rooms.evenings.places import PassePlace, places_in
from rooms.evenings.standings import Credit, NoPoints, PasseOutcome, standings
from rooms.scorebook.models import Person
from rooms.scorebook.published import Part, PublishedRanking, PublishedRow, points_text


class ShownSeat(NamedTuple):
    name: str
    """Empty for a computer."""
    points: str


class ShownTable(NamedTuple):
    number: int
    seats: tuple[ShownSeat, ...]

    @property
    def has_result(self) -> bool:
        return any(seat.points for seat in self.seats)

    @property
    def teams(self) -> tuple[tuple[ShownSeat, ...], ...]:
        return self.seats[0::2], self.seats[1::2]


class ShownStanding(NamedTuple):
    entrant: int
    rank: int
    name: str
    residence: str
    total: str
    credits: tuple[Credit, ...]

    @property
    def has_points(self) -> bool:
        return any(credit.points is not None and not credit.missed for credit in self.credits)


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
        return tuple(ShownTable(number, tuple(seats[number])) for number in sorted(seats))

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
        passen = [{place.entrant: place for place in self._places[passe.pk]} for passe in self.counted]
        places = {entrant.pk: [passe.get(entrant.pk) for passe in passen] for entrant in ranked}
        rows = standings(
            {entrant: list(map(_outcome, self.counted, own)) for entrant, own in places.items()},
            drop_worst=self.evening.drop_worst,
            # With the same deals 0 is the average, and staying away must not beat playing badly.
            nothing=-Fraction(self.evening.points_in_a_passe, 2) if self.evening.same_deals else Fraction(),
            teams=_pairs(places) if self.evening.fixed_partners else None,
        )
        return tuple(
            ShownStanding(
                entrant, rank, self._names[entrant], self._residences[entrant], points_text(total), credits
            )
            for entrant, rank, total, credits in rows
        )

    def published(self) -> PublishedRanking:
        headings = [gettext("Passe %(number)s") % {"number": passe.number} for passe in self.counted]
        rows = [
            PublishedRow(
                row.rank,
                row.name,
                row.residence,
                Fraction(row.total),
                [Part(credit.points, credit.dropped) for credit in row.credits],
            )
            for row in self.standings
        ]
        return PublishedRanking(self.evening.shown_title, "", headings, rows)

    @property
    def winners(self) -> list[str]:
        return [row.name for row in self.standings if row.rank == 1] if self.finished else []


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


def _pairs(places: dict[int, list[PassePlace | None]]) -> list[list[int]]:
    """Groups those who were one team in every Passe. Whoever changed partners stands alone.

    It goes by the draws and not by `Person.pair`, so that a later change of the list moves no rank.
    """
    teams: dict[object, list[int]] = defaultdict(list)
    for entrant, own in places.items():
        teams[tuple(place and (place.table, place.team) for place in own)].append(entrant)
    return list(teams.values())


def _outcome(passe: Passe, place: PassePlace | None) -> PasseOutcome:
    if place is None:
        return NoPoints.MISSED
    if place.table is None:
        return NoPoints.SAT_OUT
    if place.points is None:
        # An evening that was ended early may leave a table with no result for good.
        return NoPoints.MISSED if passe.finished_at else NoPoints.AWAITED
    return Fraction(place.points)
