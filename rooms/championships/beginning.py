"""Adding an evening to a championship, which its first evening or a group's season brings about."""

from collections.abc import Callable
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from rooms.championships.changes import changing_championship
from rooms.championships.copying import current_evenings
from rooms.championships.ending import tidy_up
from rooms.championships.limits import MOST_EVENINGS, MOST_PEOPLE
from rooms.championships.models import Appearance, Championship, ChampionshipEvening
from rooms.championships.people import appearances_in, people_in
from rooms.common.errors import Refused
from rooms.evenings.changes import EveningDeleted, changing_evening
from rooms.evenings.entrants import holders_in
from rooms.evenings.models import Evening
from rooms.groups.models import Group
from rooms.groups.seasons import Season
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.links import add_links
from rooms.scorebook.models import Membership, Person, Roster


class AlreadyBegun(Exception):
    """The form was sent before, as by a double tap, and made this evening."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening


def begin_evening(
    evening: Evening,
    save: Callable[[], None],
    token: UUID,
    *,
    previous: Evening | None,
    group: Group | None = None,
    afresh: bool = False,
) -> None:
    """Saves the evening by calling `save`, and makes it count.

    It counts for the group's season, or `afresh` for a new championship, or else for that of `previous`.
    """
    with transaction.atomic():
        start = group or previous
        assert start is not None
        # Two taps wait for each other here. Both rosters at once, since locks are taken by id.
        shared = Championship.objects.filter(evenings__evening__roster=start.roster_id).values("roster")
        rosters = Roster.objects.filter(Q(pk=start.roster_id) | Q(pk__in=shared)).order_by("pk")
        if start.roster_id not in list(rosters.select_for_update().values_list("pk", flat=True)):
            raise EveningDeleted
        if made := Evening.objects.filter(in_championship__form_token=token).first():
            raise AlreadyBegun(made)
        if isinstance(start, Group):
            chosen = _season_of(start, evening)
        else:
            chosen = _new_championship(evening) if afresh else _championship_of(start)
        with changing_championship(chosen) as championship:
            _check_room(championship)
            save()
            _add(championship, evening, token)
    current_evenings(championship)
    _carry_phones(championship, evening, previous)


def ensure_championship(evening: Evening) -> None:
    """Makes the evening the first of a new championship, unless it counts for one."""
    if not ChampionshipEvening.objects.filter(evening=evening).exists():
        with changing_evening(evening.pk) as locked:
            _championship_of(locked)


def move_to_its_season(evening_id: int) -> None:
    """Lets a group's evening count for the season of its date. Raises Refused if that one is full."""
    entries = ChampionshipEvening.objects.filter(evening=evening_id, championship__season__isnull=False)
    if (roster_id := entries.values_list("championship__roster", flat=True).first()) is None:
        return
    with changing_rosters(pk=roster_id):
        if (entry := entries.select_related("evening", "championship__roster__group").first()) is None:
            return
        season = _season_of(entry.championship.roster.group, entry.evening)
        if season != entry.championship:
            _check_room(season)
            ensure_open_link(season)
            entries.update(championship=season)
            tidy_up(roster_id)


def ensure_open_link(championship: Championship) -> None:
    """Gives the championship a link if it has none, or if its group has renewed its links since."""
    if not championship.links.filter(generation=championship.roster.link_generation).exists():
        add_links([championship])


def _season_of(group: Group, evening: Evening) -> Championship:
    """Returns the championship of the evening's season. A new one counts as the last one did."""
    year = Season.at(evening.starts_at or evening.created_at, group.season_month).year
    seasons = Championship.objects.filter(roster=group.roster_id)
    rules = seasons.order_by("season").values("counting", "by_rank").last()
    return seasons.get_or_create(roster_id=group.roster_id, season=year, defaults=rules)[0]


def _championship_of(evening: Evening) -> Championship:
    if (championship := Championship.objects.filter(evenings__evening=evening).first()) is None:
        championship = _new_championship(evening)
        with changing_rosters(pk=evening.roster_id):  # Its open pages get the link.
            _add(championship, evening)
    return championship


def _new_championship(first: Evening) -> Championship:
    return Championship.objects.create(
        roster=Roster.objects.create(kind=Roster.Kind.CHAMPIONSHIP), title=first.title
    )


def _check_room(championship: Championship) -> None:
    if championship.evenings.count() >= MOST_EVENINGS or people_in(championship).count() > MOST_PEOPLE:
        text = _("A championship has room for %(evenings)d evenings and %(people)d people.")
        raise Refused(text % {"evenings": MOST_EVENINGS, "people": MOST_PEOPLE})


def _add(championship: Championship, evening: Evening, token: UUID | None = None) -> None:
    ensure_open_link(championship)
    generation = championship.roster.link_generation
    championship.evenings.create(evening=evening, form_token=token, link_generation=generation)


def _carry_phones(championship: Championship, evening: Evening, previous: Evening | None) -> None:
    """Gives each name to the phone that held it last, or to the member's own. A claim stays a claim."""
    new = Appearance.objects.filter(evening__evening=evening).values_list("entrant", "person", "name_key")
    earlier = appearances_in(championship).exclude(evening__evening=evening).order_by("evening")
    last_entrants = dict(earlier.filter(person__in=new.values("person")).values_list("person", "entrant"))
    held = Membership.objects.filter(
        Q(person__in=last_entrants.values()) | Q(claim__in=last_entrants.values())
    )
    by_entrant = {one.claim_id or one.person_id: one for one in held}
    devices = championship.roster.memberships.filter(person__status=Person.Status.ACTIVE)
    by_member = {one.person_id: one.player_id for one in devices.order_by("player__seen_at")}
    by_name = _holders_by_name(previous) if previous else {}
    carried = []
    for entrant, person, name in new:
        holder = by_entrant.get(last_entrants[person]) if person in last_entrants else by_name.get(name)
        if player := by_member.get(person) or (holder and holder.player_id):
            claim = entrant if holder and holder.claim_id and person not in by_member else None
            carried.append(
                Membership(roster_id=evening.roster_id, player_id=player, person_id=entrant, claim_id=claim)
            )
    if carried:
        with changing_evening(evening.pk):
            # Someone who has held two names keeps the first.
            Membership.objects.bulk_create(carried, ignore_conflicts=True)


def _holders_by_name(evening: Evening) -> dict[str, Membership]:
    holders = holders_in(evening.roster)
    return {one.name_key: holders[one.pk] for one in evening.roster.people.all() if one.pk in holders}
