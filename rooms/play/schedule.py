"""Works out a table's next automatic step and when it is due.

It follows from the log alone, so a crash loses nothing.
"""

from typing import NamedTuple

from django.conf import settings

from rooms.core.table import Table
from rooms.models import Action


class Due(NamedTuple):
    """When the next automatic step is due, and who makes it."""

    at: float
    by: Action.By


def pace_of(table: Table) -> float:
    """Returns the factor for the table's pauses, which its slowest player sets."""
    return settings.JASS_PACE * max((member.player.pace for member in table.people_playing), default=1)


def next_due(table: Table, watched_since: float) -> Due | None:
    """Returns the next automatic step, or None if the table waits for a person.

    `watched_since` is when someone connected, since the turn clock does not run in an empty room.
    """
    if not table.in_play:
        return None
    seat = table.game.to_act
    if seat is None and table.policy.is_practice:
        return None
    persons_turn = seat is not None and not table.computer_plays(seat)
    if persons_turn and not table.turn_seconds:
        return None
    at = table.moved_at + table.pause * pace_of(table)
    if persons_turn:
        began = max(at, watched_since, table.room.clock_set_at.timestamp())
        return Due(began + table.turn_seconds, Action.By.CLOCK)
    return Due(at, Action.By.DEALER if seat is None else Action.By(table.seats[seat].level))
