"""How slates are merged, exported, erased and let expire."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Case, Exists, OuterRef, Subquery, Value, When
from django.db.models.functions import Coalesce, JSONArray

from engine.slates.free import FEWEST_SIDES, MOST_SIDES
from rooms.core.relations import Relation, Rows, move
from rooms.scorebook.models import Line, Link, Person, Result, Roster
from rooms.scorebook.people import without_results
from rooms.slates.models import Slate
from rooms.slates.series import delete_slates

KEPT = timedelta(days=90)
PRIVACY_NOTE = "rooms/slates/privacy.html"
OWN = Roster.Kind.SLATES


def _erase(slates: Rows) -> None:
    """Deletes the player's slates, except a group's."""
    delete_slates(slates.filter(roster__kind=OWN))
    slates.update(maker=None)


def _keys_and_names() -> dict[str, Any]:
    """Returns the export's computed columns. A group's names are not the maker's data."""
    lines = Line.objects.filter(result=OuterRef("result"))
    own = lines.filter(result__roster__kind=OWN).values("person__name")
    names = [Coalesce(Subquery(own.filter(seat=seat)), Value("")) for seat in range(MOST_SIDES)]
    by_size = (
        When(Exists(lines.filter(seat=size - 1)), then=JSONArray(*names[:size]))
        for size in range(MOST_SIDES, FEWEST_SIDES - 1, -1)
    )
    return {
        "key": Slate.key_query(),
        "view_key": Slate.key_query(Link.Role.WATCH),
        "names": Case(*by_size),
    }


_COLUMNS = ("game", "rules", "first_chooser", "entries", "predictions", "created_at", "used_at")
RELATIONS = [
    Relation("slates.Slate", "maker", move, _erase, "slates", _COLUMNS, _keys_and_names, batch_limit=50)
]


def expired(now: datetime) -> dict[str, Rows]:
    unused = Slate.objects.filter(used_at__lt=now - KEPT)
    return {
        "slates": Result.objects.filter(slate__in=unused, roster__kind=OWN),
        "groups' unused slates": unused,
        "slates' names": without_results(Person.objects.filter(roster__kind=OWN)),
        "slates' rosters": Roster.objects.filter(kind=OWN, results=None),
    }
