"""How championships are exported, erased and let expire. They follow their evenings and groups in a merge."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, F, OuterRef, Q

from rooms.championships.models import Appearance, Championship, ChampionshipEvening
from rooms.championships.people import ROWS_AT_ONCE, erase_appearances
from rooms.core.relations import Relation, Rows, keep
from rooms.evenings.personal_data import KEPT
from rooms.groups import personal_data as groups
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.models import Membership, Person, Roster
from rooms.scorebook.people import erase_people

PRIVACY_NOTE = "rooms/championships/privacy.html"


def _erase_own_entries(rows: Rows) -> None:
    """Erases the player's name, unless someone else has listed it too. Evenings erase their own entrants."""
    held = Membership.objects.filter(person__in=rows.values("entrant"), claim=None)
    own = list(rows.filter(entrant__in=held.values("person")).values_list("pk", "person"))
    people = Person.objects.filter(pk__in=[person for _pk, person in own], status=Person.Status.GUEST)
    with changing_rosters(pk__in=people.values("roster")):
        Appearance.objects.filter(pk__in=[pk for pk, _person in own]).update(name_key="")
        listed = Appearance.objects.filter(person=OuterRef("pk")).exclude(name_key="")
        erase_people(list(people.filter(~Exists(listed)).values_list("pk", flat=True)))


def _erase_members_entries(rows: Rows) -> None:
    erase_appearances(Appearance.objects.filter(pk__in=list(rows.values_list("pk", flat=True))))


def _columns() -> dict[str, Any]:
    return {
        "championship_title": F("evening__championship__title"),
        "season": F("evening__championship__season"),
        "event_title": F("evening__evening__title"),
        "event_created_at": F("evening__evening__created_at"),
        "name": F("person__name"),
        "points": F("hundredths") / 100.0,
    }


# Before the groups' and the evenings' relations, which delete the memberships that lead to these rows.
RELATIONS = [
    Relation("championships.Appearance", field, keep, erase, exported_as, ("rank",), _columns, ROWS_AT_ONCE)
    for field, erase, exported_as in (
        ("entrant__memberships__player", _erase_own_entries, "championship_results"),
        ("person__memberships__player", _erase_members_entries, "season_results"),
    )
]


def expired(now: datetime) -> dict[str, Rows]:
    """Frees the evenings of championships that are over, which then expire by themselves."""
    in_use = ChampionshipEvening.objects.filter(championship=OuterRef("pk"), evening__used_at__gte=now - KEPT)
    over = Q(~Exists(in_use), season=None) | Q(roster__group__used_at__lt=now - groups.KEPT)
    emptied = Roster.objects.filter(kind=Roster.Kind.CHAMPIONSHIP, championships__evenings=None)
    return {
        "championships' evenings": ChampionshipEvening.objects.filter(
            championship__in=Championship.objects.filter(over)
        ),
        # In case a crash came before `tidy_up`.
        "championships": Roster.objects.filter(pk__in=emptied),
    }
