"""An evening as its pages show it, read in three queries whatever its size."""

import unicodedata
from collections import defaultdict
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.play import DEAL_POINTS
from rooms.events.models import Entrant, Event, Passe, Place
from rooms.events.standings import NoPoints, Outcome, Standing, points_text, standings


class PlaceRow(NamedTuple):
    passe: int
    entrant: int
    table: int | None
    seat: int | None
    points: Decimal | None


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


class ShownCredit(NamedTuple):
    points: str
    own_mean: bool
    missed: bool
    dropped: bool


class ShownStanding(NamedTuple):
    entrant: int
    rank: int
    name: str
    total: str
    credits: tuple[ShownCredit, ...]

    @property
    def has_points(self) -> bool:
        return any(credit.points and not credit.missed for credit in self.credits)


class Whereabouts(NamedTuple):
    name: str
    table: int | None
    """None for someone who sits out."""
    team: str


class Overview:
    def __init__(self, event: Event) -> None:
        self.event = event
        # Places first: whatever they point at is then there in the later reads, unless it has just gone.
        columns = ("passe", "entrant", "table__number", "seat", "points")
        rows = list(Place.objects.filter(passe__event=event).order_by("pk").values_list(*columns))
        self.passen = list(event.drawn.all())
        self.entrants = list(event.entrants.all())
        self._names = {entrant.pk: entrant.shown_name for entrant in self.entrants}
        self._places: dict[int, list[PlaceRow]] = defaultdict(list)
        for place in map(PlaceRow._make, rows):
            if place.entrant in self._names:
                self._places[place.passe].append(place)

    @property
    def newest(self) -> Passe | None:
        return self.passen[-1] if self.passen else None

    @property
    def next_number(self) -> int | None:
        return len(self.passen) + 1 if len(self.passen) < self.event.passen else None

    @property
    def finished(self) -> bool:
        return self.next_number is None and all(passe.finished_at for passe in self.passen)

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.present]

    @property
    def signed_up(self) -> int:
        return sum(entrant.player_id is not None for entrant in self.present)

    @property
    def free_names(self) -> list[str]:
        return sorted((one.name for one in self.entrants if one.name and not one.player_id), key=alphabetical)

    @cached_property
    def counted(self) -> list[Passe]:
        """A Passe counts from its first result, or those who sit out would lead while it is played."""
        return [passe for passe in self.passen if self.has_result(passe)]

    def has_result(self, passe: Passe) -> bool:
        return any(place.points is not None for place in self._places[passe.pk])

    def tables(self, passe: Passe) -> list[ShownTable]:
        seats: dict[int, list[ShownSeat]] = defaultdict(lambda: [ShownSeat("", "")] * 4)
        for place in self._places[passe.pk]:
            if place.table and place.seat is not None:
                points = "" if place.points is None else points_text(place.points)
                seats[place.table][place.seat] = ShownSeat(self._names[place.entrant], points)
        return [ShownTable(number, tuple(seats[number])) for number in sorted(seats)]

    def sitting_out(self, passe: Passe) -> list[str]:
        return [self._names[place.entrant] for place in self._places[passe.pk] if place.table is None]

    def place_of(self, entrant: Entrant, passe: Passe) -> PlaceRow | None:
        return next((place for place in self._places[passe.pk] if place.entrant == entrant.pk), None)

    def who_sits_where(self, passe: Passe) -> list[Whereabouts]:
        """In the order of the alphabet, so that everyone finds their name."""
        found = [
            Whereabouts(self._names[place.entrant], place.table, "AB"[(place.seat or 0) % 2])
            for place in self._places[passe.pk]
        ]
        return sorted(found, key=lambda one: alphabetical(one.name))

    @cached_property
    def standings(self) -> tuple[ShownStanding, ...]:
        drawn = {place.entrant for places in self._places.values() for place in places}
        ranked = tuple((one.pk, one.shown_name) for one in self.entrants if one.present or one.pk in drawn)
        counted = tuple(tuple(self._places[passe.pk]) for passe in self.counted)
        # With the same deals 0 is the average, and staying away must not beat playing badly.
        nothing = -Fraction(DEAL_POINTS * self.event.deals, 2) if self.event.same_deals else Fraction()
        return _standings(ranked, counted, self.event.drop_worst, nothing)

    @property
    def winners(self) -> list[str]:
        return [row.name for row in self.standings if row.rank == 1] if self.finished else []


def alphabetical(name: str) -> str:
    """Sorts "Änneli" beside "Anna"."""
    return "".join(
        sign for sign in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(sign)
    )


# After each result every phone in the hall asks for the same standings.
@lru_cache(maxsize=16)
def _standings(
    ranked: tuple[tuple[int, str], ...],
    passen: tuple[tuple[PlaceRow, ...], ...],
    drop_worst: bool,
    nothing: Fraction,
) -> tuple[ShownStanding, ...]:
    names = dict(sorted(ranked, key=lambda one: alphabetical(one[1])))
    outcomes: dict[int, list[Outcome]] = {entrant: [NoPoints.MISSED] * len(passen) for entrant in names}
    for index, places in enumerate(passen):
        for place in places:
            outcomes[place.entrant][index] = _outcome(place)
    rows = standings(outcomes, drop_worst=drop_worst, nothing=nothing)
    return tuple(_shown(row, names[row.entrant]) for row in rows)


def _outcome(place: PlaceRow) -> Outcome:
    if place.table is None:
        return NoPoints.SAT_OUT
    return NoPoints.AWAITED if place.points is None else Fraction(place.points)


def _shown(row: Standing, name: str) -> ShownStanding:
    credits = tuple(
        ShownCredit(
            "" if credit.points is None else points_text(credit.points),
            own_mean=credit.outcome is NoPoints.SAT_OUT,
            missed=credit.outcome is NoPoints.MISSED,
            dropped=credit.dropped,
        )
        for credit in row.credits
    )
    return ShownStanding(row.entrant, row.rank, name, points_text(row.total), credits)
