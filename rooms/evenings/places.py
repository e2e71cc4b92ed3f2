"""Reading who sat where in each Passe, and with what points."""

from decimal import Decimal
from typing import NamedTuple

from django.db.models import Case, When

from rooms.evenings.models import Evening, Passe
from rooms.scorebook.models import Line


class PassePlace(NamedTuple):
    """An entrant's part in a Passe. Someone who sits out has no table."""

    passe: int
    entrant: int
    table: int | None = None
    seat: int | None = None
    points: Decimal | None = None

    @property
    def team(self) -> str:
        return "" if self.seat is None else "AB"[self.seat % 2]


def places_in(evening: Evening) -> list[PassePlace]:
    """Returns the seats by Passe and table, and then those who sit out. Only a finished result has points."""
    lines = Line.objects.filter(result__table__passe__evening=evening, person__isnull=False)
    seated = lines.order_by("result__table__passe__number", "result__table__number", "seat").values_list(
        "result__table__passe",
        "person",
        "result__table__number",
        "seat",
        Case(When(result__finished_at__isnull=False, then="points")),
    )
    sitting_out = Passe.sitting_out.through.objects.filter(passe__evening=evening).order_by("pk")
    return [PassePlace(*row) for row in (*seated, *sitting_out.values_list("passe", "person"))]


def empty_seats_in(evening: Evening) -> list[tuple[int, int, int, Decimal | None]]:
    """Returns the Passe's id, the table, the seat and the points of each seat that a stand-in has."""
    lines = Line.objects.filter(result__table__passe__evening=evening, person=None)
    return list(lines.values_list("result__table__passe", "result__table__number", "seat", "points"))


def seat_in_play(evening: Evening, player_id: int) -> Line | None:
    """Returns the player's line at a running table. Someone whose claim waits for consent has none."""
    running = evening.drawn.filter(tables__match__isnull=False, tables__match__finished_at=None)
    lines = Line.objects.filter(
        result__in=running.values("tables__result"), person__memberships__player=player_id
    )
    return lines.select_related("person", "result__table__match__played_in").first()
