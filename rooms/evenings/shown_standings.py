"""An evening's standings with names, as its pages and files show them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext

from rooms.evenings.models import Adjustment, Evening, Passe
from rooms.evenings.places import PassePlace
from rooms.evenings.standings import Credit, NoPoints, PasseOutcome, standings
from rooms.scorebook.models import Person
from rooms.scorebook.published import Part, PublishedRanking, PublishedRow, points_text


class ShownStanding(NamedTuple):
    entrant: int
    rank: int
    name: str
    residence: str
    total: str
    credits: tuple[Credit, ...]
    adjustment: int
    """A penalty or bonus, which is part of the total."""
    reason: str

    @property
    def has_points(self) -> bool:
        return any(credit.points is not None and not credit.missed for credit in self.credits)


def shown_standings(
    evening: Evening,
    entrants: Sequence[Person],
    passen: Mapping[Passe, Sequence[PassePlace]],
    adjustments: Sequence[Adjustment],
) -> tuple[ShownStanding, ...]:
    """Ranks the entrants over the Passen. Those who share a rank stay in the order given."""
    people = {entrant.pk: entrant for entrant in entrants}
    by_entrant = [{place.entrant: place for place in places} for places in passen.values()]
    places = {pk: [passe.get(pk) for passe in by_entrant] for pk in people}
    added = {one.person_id: one.points for one in adjustments}
    reasons = {one.person_id: one.reason for one in adjustments}
    rows = standings(
        {pk: list(map(_outcome, passen, own)) for pk, own in places.items()},
        drop_worst=evening.drop_worst,
        # With the same deals 0 is the average, and staying away must not beat playing badly.
        nothing=-Fraction(evening.points_in_a_passe, 2) if evening.same_deals else Fraction(),
        teams=_pairs(places) if evening.fixed_partners else None,
        lowest_wins=evening.lowest_wins,
        sit_out_credit=evening.sit_out_credit,
        adjustments=added,
    )
    return tuple(
        ShownStanding(
            pk,
            rank,
            people[pk].shown_name,
            people[pk].residence,
            points_text(total),
            credits,
            added.get(pk, 0),
            reasons.get(pk, ""),
        )
        for pk, rank, total, credits in rows
    )


def published_ranking(
    evening: Evening, passen: Sequence[Passe], rows: Sequence[ShownStanding]
) -> PublishedRanking:
    adjusted = any(row.adjustment for row in rows)
    headings = [gettext("Passe %(number)s") % {"number": passe.number} for passe in passen]
    held_at = evening.starts_at or (passen[0].drawn_at if passen else evening.created_at)
    day = date_format(timezone.localdate(held_at), "j.n.Y")
    return PublishedRanking(
        evening.shown_title,
        ", ".join(filter(None, (day, evening.place))),
        headings + [gettext("Penalty or bonus")] * adjusted,
        [
            PublishedRow(
                row.rank,
                row.name,
                row.residence,
                Fraction(row.total),
                [Part(one.points, one.dropped) for one in row.credits]
                + [Part(row.adjustment or None)] * adjusted,
            )
            for row in rows
        ],
    )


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
