"""A member says "that name is me", and with the founder's consent the two become one."""

from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.groups import slates, table
from rooms.groups.changes import as_founder, as_member, person_in, require_founder
from rooms.groups.limits import MAX_DEVICES
from rooms.groups.models import Person
from rooms.groups.succession import keep_a_founder


def claim(actor: Person, person_id: int) -> None:
    with as_member(actor) as member:
        claimed = person_in(member.group, person_id, active=False)
        _check(member, claimed)
        if member.is_founder and not claimed.memberships.exists():
            unite(claimed, member)
        else:
            member.claims = claimed
            member.save(update_fields=["claims"])


def grant(actor: Person, person_id: int, claimed_id: int) -> None:
    """`claimed_id` is the name that the founder was asked about, in case the claim has changed since."""
    with as_founder(actor) as founder:
        claimant = person_in(founder.group, person_id)
        if claimant.claims_id != claimed_id:
            raise Refused(_("That request has been taken back."))
        claimed = person_in(founder.group, claimed_id, active=False)
        _check(claimant, claimed)
        unite(claimed, claimant)


def drop_claim(actor: Person, person_id: int) -> None:
    """The founder declines it, or the claimant takes it back."""
    with as_member(actor) as member:
        if member.pk != person_id:
            require_founder(member)
        member.group.people.filter(pk=person_id).update(claims=None)


def played_together(one: Person, other: Person) -> bool:
    return one.lines.filter(result__lines__person=other).exists()


def unite(kept: Person, double: Person) -> None:
    """The double's devices, results, answer and job become the other's."""
    slates.write_name(double, kept.name)
    double.memberships.update(person=kept)
    double.lines.update(person=kept)
    kept.group.people.filter(claims=double).exclude(pk=kept.pk).update(claims=kept)
    if double.is_active:
        kept.status = double.status
    if double.answered_for and (not kept.answered_for or double.answered_for >= kept.answered_for):
        kept.answered_for, kept.comes = double.answered_for, double.comes
    double.delete()
    kept.save(update_fields=["status", "answered_for", "comes"])
    oldest = kept.memberships.order_by("-since").values_list("pk", flat=True)[MAX_DEVICES:]
    kept.memberships.filter(pk__in=list(oldest)).delete()
    table.follow_people(kept.group)
    keep_a_founder(kept.group, rather=kept)


def _check(claimant: Person, claimed: Person) -> None:
    if claimant == claimed or not claimed.can_be_claimed:
        raise Refused(_("You cannot do that now."))
    if played_together(claimant, claimed):
        text = _("%(one)s and %(other)s have played in the same match, so they cannot be one person.")
        raise Refused(text % {"one": claimant.name, "other": claimed.name})
