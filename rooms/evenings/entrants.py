"""Changes to an evening's list of names. Call them inside `changing_evening`."""

from collections.abc import Iterable, Sequence

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.common.names import name_key
from rooms.evenings.limits import MOST_ENTRANTS
from rooms.evenings.list_columns import ListedName
from rooms.evenings.models import Evening
from rooms.evenings.waiting_list import admit_or_queue
from rooms.models import Player
from rooms.scorebook.claims import add_member, claim_name
from rooms.scorebook.models import Membership, Person, Roster
from rooms.scorebook.people import find_person, without_results


class NameIsListed(Refused):
    """The typed name is on the list and free, but may be a namesake's."""

    def __init__(self, name: str) -> None:
        super().__init__(_("%(name)s is on the list already.") % {"name": name})
        self.name = name


def add_names(evening: Evening, groups: Sequence[Sequence[ListedName]]) -> None:
    """Adds the organiser's names. A group is one name, or two fixed partners.

    Someone who is on the list already is not added again, but is marked as present.
    """
    were_present = set(evening.roster.active_people())
    teams = _find_or_create(evening, groups)
    for group, team in zip(groups, teams, strict=True):
        for listed, entrant in zip(group, team, strict=True):
            entrant.status, entrant.residence = Person.Status.ACTIVE, listed.residence or entrant.residence
    _pair_up(teams)
    _update({entrant for team in teams for entrant in team}, "status", "residence", "pair")
    # Whoever the organiser adds to an evening that has begun is standing in the hall.
    if evening.entry_limit is not None and not evening.drawn.exists():
        listed_now = dict.fromkeys(entrant for team in teams for entrant in team)
        admit_or_queue(evening, [entrant for entrant in listed_now if entrant not in were_present])


def find_or_add(evening: Evening, names: Sequence[str]) -> list[Person]:
    return _find_or_create(evening, [[ListedName(name) for name in names]])[0]


def check_room_for(count: int) -> None:
    if count > MOST_ENTRANTS:
        text = _("That makes %(count)d names, and an evening has room for %(limit)d.")
        raise Refused(text % {"count": count, "limit": MOST_ENTRANTS})


def sign_up(
    evening: Evening, player: Player, name: str, partner_name: str, *, is_listed: bool, residence: str = ""
) -> None:
    """Adds the player's name, or takes it from the list if the player says that it `is_listed`."""
    if evening.roster.memberships.filter(player=player).exists():
        return
    # A finished evening's link is passed on for its results, and a name taken there would carry to the next.
    if evening.drawn.exclude(finished_at=None).count() >= evening.passen:
        raise Refused(_("The sign-up is closed. Please ask the organiser."))
    namesake, partner_name = find_person(evening.roster, name), partner_name if evening.fixed_partners else ""
    if namesake is None:
        _add_own_name(evening, player, [name, partner_name] if partner_name else [name], residence)
        return
    # Among strangers, nobody may inherit the points of a name that was given up.
    has_points = evening.public and namesake.lines.exclude(result__finished_at=None).exists()
    if has_points or holder_of(namesake).exists():
        text = _(
            "Somebody has signed up as %(name)s already. If that is not you, add your village or a nickname."
        )
        raise Refused(text % {"name": namesake.name})
    if evening.public:
        # Nobody lists names for others here, so this one was given up.
        admit_or_queue(evening, [namesake])
        add_member(namesake, player.pk)
        return
    if not is_listed:
        raise NameIsListed(namesake.name)
    partner = find_person(evening.roster, partner_name) if partner_name else None
    if partner_name and not (partner and partner.pair and partner.pair == namesake.pair):
        raise Refused(
            _("Only the organiser can change the partner of a listed name. Take yours without a partner."),
            field="partner",
        )
    _take_name(evening, player, namesake)


def _add_own_name(evening: Evening, player: Player, names: list[str], residence: str) -> None:
    if not evening.sign_up_open or evening.drawn.count() >= evening.passen:
        raise Refused(_("The sign-up is closed. Please ask the organiser."))
    were_listed = set(evening.roster.people.filter(name_key__in=map(name_key, names)))
    team = find_or_add(evening, names)
    if any(entrant.pair for entrant in team):
        raise Refused(_("One of you has another partner already. Please ask the organiser."), field="partner")
    if any(holder_of(partner).exists() for partner in team[1:]):
        raise Refused(
            _("Your partner has signed up alone. Please ask the organiser to put you together."),
            field="partner",
        )
    keep_together([team])
    Person.objects.filter(pk=team[0].pk).update(residence=residence)
    admit_or_queue(evening, [entrant for entrant in dict.fromkeys(team) if entrant not in were_listed])
    add_member(team[0], player.pk)


def _take_name(evening: Evening, player: Player, entrant: Person) -> None:
    """Claims a listed name. Anyone with the link can do this, so it gives no power over the name yet."""
    if player.pk == evening.organiser_id:
        add_member(entrant, player.pk)
        return
    # With the same deals, the seat would show a hand that someone holds at every other table.
    must_wait = evening.same_deals and entrant.lines.filter(result__table__passe__finished_at=None).exists()
    claim_name(entrant, player.pk, on_trust=not must_wait)


def free_name(evening: Evening, player: Player) -> None:
    """Parts the player from their name. In a public evening nobody else is waiting to play under it."""
    own = evening.roster.memberships.filter(player=player)
    if evening.public and (entrant := evening.roster.person_of(player.pk)):
        if was_drawn(entrant):
            set_present(Person.objects.filter(pk=entrant.pk), False)
        else:
            remove(entrant)
    own.delete()


def holder_of(entrant: Person) -> QuerySet[Membership]:
    """Returns the membership of whoever has signed up under the name or claimed it. There is at most one."""
    return Membership.objects.filter(Q(person=entrant) | Q(claim=entrant))


def holders_in(roster: Roster) -> dict[int | None, Membership]:
    """Returns `holder_of` for everyone, by person id."""
    return {one.claim_id or one.person_id: one for one in roster.memberships.all()}


def set_present(people: QuerySet[Person], present: bool) -> None:
    people.update(status=Person.Status.ACTIVE if present else Person.Status.LEFT, waiting_since=None)


def never_drawn(people: QuerySet[Person]) -> QuerySet[Person]:
    return without_results(people.filter(sat_out=None))


def was_drawn(entrant: Person) -> bool:
    return not never_drawn(Person.objects.filter(pk=entrant.pk)).exists()


def rename(entrant: Person, name: str, residence: str) -> None:
    if find_person(entrant.roster, name, other_than=entrant):
        raise NameIsListed(name)
    entrant.name, entrant.residence = name, residence
    entrant.save(update_fields=["name", "name_key", "residence"])


def set_partner(entrant: Person, partner: Person | None) -> None:
    """Makes the two a pair. Whoever was the partner of either is left without one."""
    two = [entrant, partner] if partner else [entrant]
    entrant.roster.people.filter(pair__in=[one.pair for one in two if one.pair]).update(pair=None)
    for one in two:
        one.pair = None
    keep_together([two])


def remove(entrant: Person) -> None:
    if was_drawn(entrant):
        raise Refused(_("Whoever has been drawn stays on the list. Sign them off instead."))
    set_partner(entrant, None)
    entrant.delete()


def teams_of(entrants: Sequence[Person]) -> list[list[Person]]:
    """Groups fixed partners. Those whose partner is missing team up in order; the last may be alone."""
    pairs: dict[int, list[Person]] = {}
    for entrant in entrants:
        pairs.setdefault(entrant.pair or -entrant.pk, []).append(entrant)
    alone = [team[0] for team in pairs.values() if len(team) == 1]
    complete = [team for team in pairs.values() if len(team) == 2]
    return complete + [alone[index : index + 2] for index in range(0, len(alone), 2)]


def keep_together(teams: Sequence[Sequence[Person]]) -> None:
    """Stores as a pair each team of two without partners. A stand-in for an absent partner stays single."""
    _update(_pair_up(teams), "pair")


def _pair_up(teams: Sequence[Sequence[Person]]) -> list[Person]:
    paired: list[Person] = []
    for team in teams:
        if len(set(team)) == 2 and all(entrant.pair is None for entrant in team):
            team[0].pair = team[1].pair = team[0].pk
            paired += team
    return paired


def _find_or_create(evening: Evening, groups: Sequence[Sequence[ListedName]]) -> list[list[Person]]:
    existing = list(evening.roster.people.all())
    known, new = {one.name_key: one for one in existing}, list[Person]()

    def entrant_for(listed: ListedName) -> Person:
        if (key := name_key(listed.name)) not in known:
            known[key] = Person(roster=evening.roster, name=listed.name)
            new.append(known[key])
        return known[key]

    teams = [[entrant_for(listed) for listed in group] for group in groups]
    check_room_for(len(existing) + len(new))
    Person.objects.bulk_create(new)
    return teams


def _update(entrants: Iterable[Person], *fields: str) -> None:
    # An upsert, because bulk_update is several times slower, and this holds the write lock.
    Person.objects.bulk_create(entrants, update_conflicts=True, unique_fields=["pk"], update_fields=fields)
