"""`change_slate`, which saves every change to a slate except that of its maker in a merge or an erasure.

It writes only the fields that its operation has changed, so it does not undo those.
"""

from collections.abc import Callable

from django.utils import timezone
from django.utils.translation import gettext as _

from engine.slates.standing import Miswritten, SlateStanding
from rooms.common.errors import Refused
from rooms.slates.api import seat_people
from rooms.slates.entries import Stamp
from rooms.slates.models import Slate
from rooms.slates.owners import owner_of
from rooms.slates.words import REFUSALS

OPERATIONS_REMEMBERED = 1000
_CHANGED_IN_PLACE = ("entries", "predictions")


def change_slate(slate_id: int, stamp: Stamp, operation: Callable[..., object], *arguments: object) -> Slate:
    """Calls `operation(slate, stamp, *arguments)` and saves the slate. If it raises, nothing is changed.

    It counts the slate before it takes the lock, and starts again if somebody else has saved meanwhile.
    So an operation must not write to the database.
    """
    while True:
        slate = Slate.objects.select_related("roster", "result").get(pk=slate_id)
        if stamp.id in slate.applied:
            return slate
        before = {field.attname: getattr(slate, field.attname) for field in Slate._meta.concrete_fields}
        written, names = _what_is_written(slate), slate.names
        standing = apply(slate, stamp, operation, *arguments)
        changed = {
            name: getattr(slate, name)
            for name, value in before.items()
            if name in _CHANGED_IN_PLACE or getattr(slate, name) != value
        }
        with owner_of(slate).changing(slate, standing):
            if not Slate.objects.filter(pk=slate_id, version=before["version"]).update(**changed):
                continue
            if slate.names != names:
                seat_people(slate, slate.names)
            if _what_is_written(slate) != written:
                owner_of(slate).write_score(slate, standing, stamp.player_id)
        return slate


def apply(slate: Slate, stamp: Stamp, operation: Callable[..., object], *arguments: object) -> SlateStanding:
    """Runs the operation in memory and counts the slate. It needs no database."""
    slate.version += 1
    try:
        operation(slate, stamp, *arguments)
        standing = slate.standing()
    except Miswritten as error:
        text = _("Deal %(number)d: %(what)s")
        raise Refused(text % {"number": error.deal + 1, "what": REFUSALS[error.mistake.name]}) from None
    slate.applied, slate.used_at = [*slate.applied, stamp.id][-OPERATIONS_REMEMBERED:], timezone.now()
    return standing


def _what_is_written(slate: Slate) -> tuple[object, ...]:
    return slate.game, slate.rules, slate.first_chooser, [dict(entry["facts"]) for entry in slate.entries]
