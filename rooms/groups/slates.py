"""A group's slates. They show its people's names, and whoever has their links can change its tally."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from engine.games import new_game
from rooms.common.errors import Refused
from rooms.common.secret_links import new_link_key
from rooms.groups.changes import as_member, person_in, require_founder
from rooms.groups.limits import MAX_OPEN_SLATES
from rooms.groups.lookups import active_memberships
from rooms.groups.models import Group, Person, Result
from rooms.groups.results import begin_result
from rooms.slates.api import open_slate
from rooms.slates.models import Slate


def slates_of(group: Group) -> QuerySet[Slate]:
    return Slate.objects.filter(pk__in=group.results.values("slate"))


def unfinished_slates(group: Group) -> QuerySet[Result]:
    return group.results.filter(finished_at=None, slate__isnull=False)


def open_group_slate(actor: Person, player_id: int, game: str, person_ids: Sequence[int | None]) -> Slate:
    """`person_ids` are by seat, with None for a guest."""
    with as_member(actor) as member:
        group = member.group
        people = [person_in(group, one) if one else None for one in person_ids]
        for seat, person in enumerate(people):
            if person and person in people[:seat]:
                raise Refused(_("%(name)s is chosen twice.") % {"name": person.name})
        if unfinished_slates(group).count() >= MAX_OPEN_SLATES:
            text = _("A group can have at most %(limit)d unfinished slates. Discard one under “All results”.")
            raise Refused(text % {"limit": MAX_OPEN_SLATES})
        rules = group.rules if game == group.game else {}
        names = [person.name if person else "" for person in people]
        # Not the group's link: a guest at the table may be given the slate's.
        back = reverse("group-of-table", args=[group.room.code])
        slate = open_slate(
            player_id, game, rules, names, names_fixed=True, back_url=back, back_title=group.name
        )
        begin_result(group.pk, game, person_ids, new_game(game, rules).sides, slate=slate, online=False)
        return slate


def follow(previous: Result, slate: Slate) -> None:
    people = list(previous.lines.order_by("seat").values_list("person", flat=True))
    sides = new_game(slate.game, slate.rules).sides
    begin_result(previous.group_id, slate.game, people, sides, slate=slate, online=False)


def discard(actor: Person, result_id: int) -> None:
    """For those who play on the slate, and the founder."""
    with as_member(actor) as member:
        for result in unfinished_slates(member.group).filter(pk=result_id):
            if not result.lines.filter(person=member).exists():
                require_founder(member)
            Slate.objects.filter(pk=result.slate_id or 0).delete()
            result.delete()


def write_name(person: Person, name: str) -> None:
    seats = dict(person.lines.exclude(result__slate=None).values_list("result__slate", "seat"))
    slates = list(Slate.objects.select_for_update().filter(pk__in=seats).order_by("pk"))
    for slate in slates:
        slate.names[seats[slate.pk]] = name
        slate.version += 1
    Slate.objects.bulk_update(slates, ["names", "version"])


def keep_with_members(group: Group) -> None:
    """The slates of whoever has gone become the founder's, since a maker can delete theirs."""
    members = active_memberships().filter(group=group)
    if founder := members.filter(person__is_founder=True).order_by("since").last():
        slates_of(group).exclude(maker__in=members.values("player")).update(maker=founder.player_id)


def take_out_of_reach(group: Group) -> None:
    """Gives every slate new links, which members find on the group's page."""
    renewed = [
        Slate(pk=pk, key=new_link_key(), view_key=new_link_key())
        for pk in slates_of(group).values_list("pk", flat=True)
    ]
    Slate.objects.bulk_update(renewed, ["key", "view_key"])
