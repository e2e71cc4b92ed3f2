"""People and results as the pages list them, each with a fixed number of queries."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from rooms.groups.models import Group
from rooms.scorebook.models import Correction, Line, Membership, Person, Result
from rooms.slates.games import GAME_NAMES
from rooms.slates.models import Slate


class ShownResult(NamedTuple):
    result: Result
    title: str
    sides: list[tuple[list[str], Line]]
    """For each side, its names and its first line."""
    link: str
    """To the replay or the slate, as long as that is kept."""
    corrections: list[tuple[str, Correction]]
    """Each with the name of whoever made it."""


def everyone_in(group: Group) -> dict[int, Person]:
    """Returns the people by id, those who have gone included, with their memberships and players loaded."""
    devices = Prefetch("memberships", Membership.objects.select_related("player"))
    return {person.pk: person for person in group.roster.people.prefetch_related(devices)}


def with_lines(results: QuerySet[Result]) -> QuerySet[Result]:
    """Orders the results newest first, and loads what `shown_result` needs."""
    results = results.select_related("match").prefetch_related("lines", "corrections")
    return results.annotate(slate_key=Slate.key_query(pk_field="slate")).order_by("-finished_at", "-pk")


def shown_result(result: Result, people: Mapping[int, Person]) -> ShownResult:
    def name_at(row: Line | Correction) -> str:
        person = people.get(row.person_id) if row.person_id else None
        return person.shown_name if person else _("Computer") if online else _("A guest")

    online, slate_key = result.source == Result.Source.MATCH, getattr(result, "slate_key", None)
    replay = reverse("match", args=[result.match.key]) if result.match else ""
    return ShownResult(
        result,
        str(GAME_NAMES[result.game].title),
        [([name_at(line) for line in lines], lines[0]) for lines in result.sides],
        reverse("slate", args=[slate_key]) if slate_key else replay,
        [(name_at(correction), correction) for correction in result.corrections.all()],
    )
