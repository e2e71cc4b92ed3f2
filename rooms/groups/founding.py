"""Founding a group, and what only its founder can change about it."""

from django.db import transaction
from django.utils.translation import gettext as _

from bots.players import Level
from engine.game import Json
from rooms.common.errors import Refused
from rooms.common.names import clean_text
from rooms.core.changes import change_room
from rooms.core.matches import open_room
from rooms.friends.hosting import change_game
from rooms.groups import joining
from rooms.groups.changes import as_founder
from rooms.groups.limits import MAX_GROUP_NAME
from rooms.groups.models import Group
from rooms.groups.policy import GroupPolicy
from rooms.groups.signals import seasons_moved
from rooms.models import Player
from rooms.scorebook.links import add_links, renew_links
from rooms.scorebook.models import Person, Roster


def clean_group_name(typed: str) -> str:
    name = clean_text(typed)
    if not name:
        raise Refused(_("Please give the group a name."), field="name")
    if len(name) > MAX_GROUP_NAME:
        raise Refused(
            _("A name can have at most %(limit)d characters.") % {"limit": MAX_GROUP_NAME}, field="name"
        )
    return name


@transaction.atomic
def found_group(player: Player, typed_name: str, own_name: str, game: str, rules: Json) -> Group:
    name = clean_group_name(typed_name)
    room = open_room(GroupPolicy.kind, [], game=game, rules=rules, level=Level.NORMAL.value)
    roster = Roster.objects.create(kind=Roster.Kind.GROUP)
    group = Group.objects.create(roster=roster, name=name, room=room, game=game, rules=rules)
    add_links([group])
    joining.join(group, player, own_name)
    return group


def set_name_and_season(actor: Person, name: str, season_month: int) -> None:
    with as_founder(actor) as group:
        is_another_month = season_month != group.season_month
        group.name, group.season_month = clean_group_name(name), season_month
        group.save(update_fields=["name", "season_month"])
    if is_another_month:
        seasons_moved.send(Group, group=group)


def set_rules(actor: Person, game: str, rules: Json) -> None:
    """Sets the group's game and rules. A match that is on the table keeps its own."""
    with as_founder(actor) as group:
        group.game, group.rules = game, rules
        group.save(update_fields=["game", "rules"])
        if group.room.match_id is None:
            change_room(group.room_id, change_game, game, rules)


def renew_link(actor: Person) -> None:
    """Renews the group's link, and its slates' too: whoever had the first could have collected those."""
    with as_founder(actor) as group:
        renew_links(group)
