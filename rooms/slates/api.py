"""Opening a slate, on a roster of its own or on another feature's."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from engine.game import Json
from engine.slates import COUNTERS, count_slate
from rooms.common.errors import Refused
from rooms.presenters import PRESENTERS
from rooms.scorebook.links import add_links
from rooms.scorebook.models import Result, Roster
from rooms.scorebook.people import without_results
from rooms.scorebook.results import open_result
from rooms.slates.models import Slate
from rooms.slates.typed import out_of_date

SLATE_GAMES = tuple(name for name in COUNTERS if name in PRESENTERS)
"""The games that are played both online and on a slate."""


@transaction.atomic
def open_slate(
    maker_id: int | None,
    game: str,
    rules: Json,
    *,
    roster: Roster | None = None,
    seating: Sequence[int | None] = (),
    names: Sequence[str] = (),
    key: str = "",
    **fields: Any,
) -> Slate:
    """Creates a slate with its result and links. Give a locked `roster` and a `seating`, or `names`."""
    if game not in COUNTERS:
        raise Refused(_("This game has no slate of its own. Use a free slate."))
    rules = COUNTERS[game].full_rules(rules)
    sides = count_slate(game, rules, ()).sides
    if seating and len(seating) != len(sides):
        raise out_of_date()
    roster = roster or Roster.objects.create(kind=Roster.Kind.SLATES)
    result = open_result(roster, seating or [None] * len(sides), sides, game=game, source=Result.Source.SLATE)
    slate = add_slate(result, game, rules, key, maker_id=maker_id, **fields)
    if any(names):
        seat_people(slate, names)
    return slate


def add_slate(result: Result, game: str, rules: Json, key: str = "", **fields: Any) -> Slate:
    """Creates a slate and its links for a result that exists. Its roster must be locked."""
    slate = result.roster.slates.create(result=result, game=game, rules=rules, **fields)
    add_links([slate], key)
    return slate


def seat_people(slate: Slate, names: Sequence[str]) -> None:
    """Puts the typed names on the slate's own roster and seats them. Names that no match has are deleted."""
    people, lines = slate.roster.people, slate.result.lines
    known = {person.name: person for person in people.all()}
    lines.update(person=None)
    for seat, name in enumerate(names):
        if name:
            lines.filter(seat=seat).update(person=known.pop(name, None) or people.create(name=name))
    without_results(people.all()).delete()
