"""Who runs a championship, and locking it for a change."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from rooms.championships.models import Championship
from rooms.common.errors import Refused
from rooms.models import Player
from rooms.scorebook.changes import changing_rosters


def runs(player: Player | None, championship: Championship) -> bool:
    """True for a group's founder, or else for the organiser of the newest evening that has one.

    So a championship is handed on, or moves to another device or to an account, with that evening.
    """
    if player is None:
        return False
    if championship.season is not None:
        member = championship.roster.member(player.pk)
        return member is not None and member.is_founder
    organised = championship.evenings.exclude(evening__organiser=None)
    return organised.values_list("evening__organiser", flat=True).last() == player.pk


@contextmanager
def changing_championship(championship: Championship) -> Iterator[Championship]:
    """Locks the championship's roster, and yields the championship as it is now."""
    with changing_rosters(pk=championship.roster_id):
        if (
            fresh := Championship.objects.select_related("roster").filter(pk=championship.pk).first()
        ) is None:
            raise Refused(_("This championship no longer exists."))
        yield fresh
