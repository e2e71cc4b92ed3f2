"""How a feature says what becomes of its rows about a player: when merged, exported and erased."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.db import IntegrityError, transaction
from django.db.models import QuerySet

Rows = QuerySet[Any]
Merge = Callable[[Rows, str, int], object]
"""Takes the guest's rows, the name of the field that points at the guest, and the id to put there."""


def move(rows: Rows, field: str, owner_id: int) -> None:
    rows.update(**{field: owner_id})


def move_pairs(other_field: str) -> Merge:
    """A merge for rows that one player has about another. Doubles and pairs with oneself are dropped."""

    def merge(rows: Rows, field: str, owner_id: int) -> None:
        for pk in list(rows.exclude(**{other_field: owner_id}).values_list("pk", flat=True)):
            with suppress(IntegrityError), transaction.atomic():
                move(rows.filter(pk=pk), field, owner_id)
        rows.delete()

    return merge


def drop(rows: Rows, field: str, owner_id: int) -> None:
    """A merge for what belongs to the guest's open page, which the login ends."""
    rows.delete()


def delete(rows: Rows) -> None:
    rows.delete()


def as_declared(rows: Rows) -> None:
    """Left to the field's own `on_delete`."""


@dataclass(frozen=True)
class Relation:
    model: str
    field: str
    merge: Merge
    erase: Callable[[Rows], object]
    exported_as: str | None
    """The key in the export; None for what is not this player's data, although it points at them."""
    columns: tuple[str, ...] = ()

    def rows_of(self, player: object) -> Rows:
        rows: Rows = apps.get_model(self.model)._base_manager.filter(**{self.field: player})
        return rows
