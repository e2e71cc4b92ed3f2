"""Making an evening, afresh or after the pattern of another."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from rooms.evenings.entrants import add_names
from rooms.evenings.list_columns import ListedName
from rooms.evenings.models import Evening
from rooms.scorebook.links import add_links
from rooms.scorebook.models import Roster

REGULATION = (
    "venue",
    "place",
    "game",
    "passen",
    "deals",
    "fixed_partners",
    "drop_worst",
    "match_bonus",
    "sit_out_credit",
    "entry_limit",
    "hold_back",
    "same_deals",
    "turn_seconds",
)


def create_evening(evening: Evening, groups: Sequence[Sequence[ListedName]]) -> None:
    """Saves a new evening with its roster, links and names. A group is one name, or two fixed partners."""
    with transaction.atomic():
        evening.roster = Roster.objects.create(kind=Roster.Kind.EVENING)
        evening.save()
        add_links([evening])
        add_names(evening, groups)


def regulation_of(evening: Evening) -> dict[str, Any]:
    """Returns the fields that the next evening of a series copies, as in `Evening(**regulation)`."""
    return {name: getattr(evening, name) for name in REGULATION}
