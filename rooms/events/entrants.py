"""Changes to an evening's list of names. Call them inside `changing_event`."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.common.names import same_name
from rooms.events.limits import MOST_ENTRANTS
from rooms.events.models import Entrant, Event
from rooms.models import Player


class NameIsListed(Refused):
    """The typed name is on the list and free, but may be a namesake's."""

    def __init__(self, name: str) -> None:
        super().__init__(_("%(name)s is on the list already.") % {"name": name})
        self.name = name


def add_names(event: Event, groups: Sequence[Sequence[str]]) -> list[Entrant]:
    """A group is one name, or two fixed partners. A name that is on the list already is not added again."""
    listed, found = list(event.entrants.all()), []
    known = len(listed)
    for group in groups:
        for name in group:
            if _named(listed, name) is None:
                listed.append(Entrant(event=event, name=name))
        found.append([entrant for name in group if (entrant := _named(listed, name))])
    if len(listed) > MOST_ENTRANTS:
        raise Refused(too_many_names(len(listed)))
    Entrant.objects.bulk_create(listed[known:])
    keep_together(found)
    named = [entrant for group in found for entrant in group]
    event.entrants.filter(pk__in=[entrant.pk for entrant in named], present=False).update(present=True)
    return named


def too_many_names(count: int) -> str:
    text = _("That makes %(count)d names, and an evening has room for %(limit)d.")
    return text % {"count": count, "limit": MOST_ENTRANTS}


def sign_up(event: Event, player: Player, name: str, partner_name: str, *, is_listed: bool) -> None:
    """Adds the name, or takes it from the list if the player says that it `is_listed`."""
    listed = list(event.entrants.all())
    if any(entrant.player_id == player.pk for entrant in listed):
        return
    namesake = _named(listed, name)
    if namesake and namesake.player_id:
        text = _(
            "Somebody has signed up as %(name)s already. If that is not you, add your village or a nickname."
        )
        raise Refused(text % {"name": namesake.name})
    if namesake and not is_listed:
        raise NameIsListed(namesake.name)
    names = [name, partner_name] if partner_name and event.fixed_partners else [name]
    takes_new_names = event.sign_up_open and event.drawn.count() < event.passen
    if not takes_new_names and not all(_named(listed, one) for one in names):
        raise Refused(_("The sign-up is closed. Please ask the organiser."))
    own, *partners = add_names(event, [names])
    if any(partner.pair != own.pair for partner in partners):
        raise Refused(_("One of you has another partner already. Please ask the organiser."))
    event.entrants.filter(pk=own.pk).update(player=player)


def rename(entrant: Entrant, name: str) -> None:
    if _named(list(entrant.event.entrants.exclude(pk=entrant.pk)), name):
        raise NameIsListed(name)
    entrant.name = name
    entrant.save(update_fields=["name"])


def set_partner(entrant: Entrant, partner: Entrant | None) -> None:
    """Whoever was the partner of either is left without one."""
    two = [entrant, partner] if partner else [entrant]
    entrant.event.entrants.filter(pair__in=[one.pair for one in two if one.pair]).update(pair=None)
    for one in two:
        one.pair = None
    keep_together([two])


def remove(entrant: Entrant) -> None:
    if entrant.places.exists():
        raise Refused(_("Whoever has been drawn stays on the list. Sign them off instead."))
    set_partner(entrant, None)
    entrant.delete()


def teams_of(entrants: Sequence[Entrant]) -> list[list[Entrant]]:
    """Fixed partners. Those whose partner is not among them team up in their order; the last may be alone."""
    pairs: dict[int, list[Entrant]] = {}
    for entrant in entrants:
        pairs.setdefault(entrant.pair or -entrant.pk, []).append(entrant)
    alone = [team[0] for team in pairs.values() if len(team) == 1]
    complete = [team for team in pairs.values() if len(team) == 2]
    return complete + [alone[index : index + 2] for index in range(0, len(alone), 2)]


def keep_together(teams: Sequence[Sequence[Entrant]]) -> None:
    """Two who have no partner become a pair. Whoever only stands in for an absent partner does not."""
    paired: list[Entrant] = []
    for team in teams:
        if len(set(team)) == 2 and all(entrant.pair is None for entrant in team):
            team[0].pair = team[1].pair = team[0].pk
            paired += team
    Entrant.objects.bulk_update(paired, ["pair"])


def _named(entrants: Sequence[Entrant], name: str) -> Entrant | None:
    return next((entrant for entrant in entrants if same_name(entrant.name, name)), None)
