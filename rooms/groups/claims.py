"""A member claims a name on the list, and the founder decides. See `rooms.scorebook.claims`."""

from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.groups import table
from rooms.groups.changes import as_founder, as_member, person_in, require_founder
from rooms.groups.limits import MAX_DEVICES
from rooms.groups.models import Group
from rooms.groups.signals import people_merged
from rooms.groups.succession import keep_a_founder
from rooms.scorebook.claims import claim_name, confirm_claim, drop_claims, played_together
from rooms.scorebook.models import Person


def claim(actor: Person, person_id: int) -> None:
    """Claims the name. The founder needs no consent for one that nobody has."""
    _check_history(actor, person_in(actor.roster.group, person_id, active=False))
    with as_member(actor) as (group, member):
        claimed = person_in(group, person_id, active=False)
        if member == claimed or not claimed.can_be_claimed:
            raise Refused(_("You cannot do that now."))
        for player_id in member.memberships.values_list("player", flat=True):
            claim_name(claimed, player_id)
        if member.is_founder and not claimed.memberships.exists():
            _confirm(group, member, claimed.pk)


def grant(actor: Person, person_id: int, claimed_id: int) -> None:
    """Confirms a claim. `claimed_id` is the name that the founder's page showed, and may be out of date."""
    require_founder(actor)
    _check_history(*(person_in(actor.roster.group, one, active=False) for one in (person_id, claimed_id)))
    with as_founder(actor) as group:
        _confirm(group, person_in(group, person_id), claimed_id)


def drop_claim(actor: Person, person_id: int) -> None:
    """Drops a claim: the founder declines it, or the claimant takes it back."""
    with as_member(actor) as (group, member):
        if member.pk != person_id:
            require_founder(member)
        drop_claims(person_in(group, person_id, active=False).memberships.all())


def settle_merge(group: Group, kept: Person) -> None:
    """Brings the devices, the table and the founder's job into line, after someone has become `kept`."""
    people_merged.send(Group, kept=kept)
    oldest = kept.memberships.order_by("-since").values_list("pk", flat=True)[MAX_DEVICES:]
    kept.memberships.filter(pk__in=list(oldest)).delete()
    table.sync_table_members(group)
    keep_a_founder(group, rather=kept)


def _confirm(group: Group, claimant: Person, claimed_id: int) -> None:
    membership = claimant.memberships.filter(claim__pk=claimed_id).first()
    if membership is None or membership.claim is None:
        raise Refused(_("That request has been taken back."))
    confirm_claim(membership)
    settle_merge(group, membership.claim)


def _check_history(claimant: Person, claimed: Person) -> None:
    """Refuses two who have played together. It may read all their results, so it runs before the lock."""
    if claimant != claimed and played_together(claimant, claimed):
        text = _("%(one)s and %(other)s have played in the same match, so they cannot be one person.")
        raise Refused(text % {"one": claimant.name, "other": claimed.name})
