"""The games after this process's latest steps. A game never changes, so a table's consumers share one."""

from collections import OrderedDict
from uuid import UUID

from engine.game import Game
from rooms.core.table import Table

# The others at a table follow within milliseconds.
KEPT = 256

_games: OrderedDict[tuple[UUID, int], Game] = OrderedDict()


def note(table: Table) -> None:
    if match := table.room.match:
        _games[match.key, table.seq] = table.game
        if len(_games) > KEPT:
            _games.popitem(last=False)


def after_the_next_step(table: Table) -> Game | None:
    return _games.get((table.room.match.key, table.seq + 1)) if table.room.match else None
