"""Adding a step to a match's log. Nobody sees a step before it is stored here."""

from datetime import datetime
from functools import partial
from typing import Any

from channels.db import database_sync_to_async
from django.db import connections, transaction
from django.db.models import F
from django.utils import timezone

from engine.records import Step
from rooms.common import move_thread
from rooms.core import lineup
from rooms.core.signals import deal_finished, match_finished
from rooms.core.table import Table
from rooms.models import Action, Match, Room

# Plain SQL, because this runs for every card: the ORM would need two statements in a transaction, at
# several times the cost. On PostgreSQL the lock makes it wait for a change of the room that is under way.
_INSERT = """
    INSERT INTO rooms_action (match_id, seq, step, "by", at)
    SELECT match_id, %s, %s, %s, %s FROM rooms_room WHERE id = %s AND version = %s {lock}
    ON CONFLICT DO NOTHING
"""


def append(table: Table, step: Step, by: Action.By) -> Table | None:
    """The table after the step, or None if `table` is out of date: someone moved first, or seats changed."""
    now = timezone.now()
    after = table.after(step, now.timestamp())
    if not _is_announced(after):
        return after if _insert(table, step, by, now) else None
    with transaction.atomic():
        if not _insert(table, step, by, now):
            return None
        if table.policy.rated:
            deal_finished.send(Match, table=after)
        if after.game.over:
            _finish(after, now)
    return after


async def append_from_the_loop(table: Table, step: Step, by: Action.By) -> Table | None:
    """The same for a consumer. Only a step that features listen to takes the thread that all else shares."""
    now = timezone.now()
    after = table.after(step, now.timestamp())
    if _is_announced(after):
        return await database_sync_to_async(append)(table, step, by)
    return after if await move_thread.write(partial(_insert, table, step, by, now)) else None


def _is_announced(after: Table) -> bool:
    return after.game.over or (after.game.to_act is None and after.policy.rated)


def _insert(table: Table, step: Step, by: Action.By, at: datetime) -> bool:
    database = connections["default"]
    sql = _INSERT.format(lock="FOR UPDATE" if database.features.has_select_for_update else "")
    row: list[Any] = [
        table.seq,
        database.ops.adapt_json_value(step, None),
        by.value,
        database.ops.adapt_datetimefield_value(at),
    ]
    with database.cursor() as cursor:
        cursor.execute(sql, [*row, table.room.pk, table.room.version])
        return bool(cursor.rowcount)


def _finish(table: Table, now: datetime) -> None:
    """Only whoever has stored the last step comes here, so the end is announced once."""
    game, match = table.game, Match.objects.get(pk=table.room.match_id or 0)
    match.finished_at, match.score, match.winners = now, list(game.score), list(game.winners)
    match.taken_back = table.taken_back
    match.save()
    lineup.settle_at_finish(match, table.seq)
    Room.objects.filter(pk=table.room.pk).update(version=F("version") + 1)
    match_finished.send(Match, match=match, table=table)
