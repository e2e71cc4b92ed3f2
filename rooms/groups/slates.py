"""A group's slates. They show its people's names, and whoever has their links can change its tally."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from engine.game import Json
from rooms.common.errors import Refused
from rooms.groups.changes import as_member, person_in
from rooms.groups.limits import MAX_OPEN_SLATES
from rooms.groups.models import Group
from rooms.scorebook.models import Person, Result
from rooms.scorebook.results import Editor, void_result
from rooms.slates.api import open_slate
from rooms.slates.models import IN_PLAY, Slate


def slates_in_play(group: Group) -> QuerySet[Result]:
    """Returns the results of the slates that are unfinished, or that an Undo has reopened."""
    return Result.objects.filter(slate__in=group.roster.slates.filter(IN_PLAY))


def open_group_slate(
    actor: Person, player_id: int, game: str, person_ids: Sequence[int | None], rules: Json | None = None
) -> Slate:
    """Opens a slate for these people by seat, with None for a guest. The rules default to the group's."""
    with as_member(actor) as (group, _member):
        people = [person_in(group, one) if one else None for one in person_ids]
        for seat, person in enumerate(people):
            if person and person in people[:seat]:
                raise Refused(_("%(name)s is chosen twice.") % {"name": person.name}, field=f"seat_{seat}")
        if slates_in_play(group).filter(finished_at=None).count() >= MAX_OPEN_SLATES:
            text = _("A group can have at most %(limit)d unfinished slates. Discard one under “All results”.")
            raise Refused(text % {"limit": MAX_OPEN_SLATES})
        rules = rules or (group.rules if game == group.game else {})
        return open_slate(player_id, game, rules, roster=group.roster, seating=person_ids)


def discard(actor: Person, result_id: int) -> None:
    """Deletes a slate that is in play, with its result."""
    with as_member(actor) as (group, member):
        for result in slates_in_play(group).filter(pk=result_id):
            void_result(result, Editor(member, is_keeper=member.is_founder), delete=True)
