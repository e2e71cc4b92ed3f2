"""The matches that follow one another at a table."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from engine.game import Json
from rooms.common.errors import Refused
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.models import Result, Roster
from rooms.slates.api import open_slate
from rooms.slates.models import Slate
from rooms.slates.owners import refuse_if_fixed

MOST_MATCHES = 100


def series_of(slate: Slate) -> QuerySet[Slate]:
    return slate.roster.slates.filter(series=slate.series).defer("entries", "applied").order_by("number")


def later_matches(slate: Slate) -> QuerySet[Slate]:
    return series_of(slate).filter(number__gt=slate.number)


def next_match(previous: Slate, game: str = "", rules: Json | None = None, *, key: str = "") -> Slate:
    """Opens the next match, like `previous` in all that is not given. If it exists, returns the newest."""
    refuse_if_fixed(previous)
    chooser = previous.standing().chooser
    with changing_rosters(pk=previous.roster_id):
        if later := later_matches(previous).last():
            return later
        if previous.number >= MOST_MATCHES:
            reason = _("At most %(limit)d matches can follow one another. Please open a new slate.")
            raise Refused(reason % {"limit": MOST_MATCHES})
        lines = series_of(previous).get(pk=previous.pk).result.lines.order_by("seat")  # It may be deleted.
        return open_slate(
            # Someone who is no longer a member would find the new links on their home page.
            previous.maker_id
            if not previous.has_owner or previous.roster.member(previous.maker_id)
            else None,
            game or previous.game,
            rules or previous.rules,
            # As it was when the visitor's link was checked, so that a renewal since outdates the new links.
            roster=previous.roster,
            seating=list(lines.values_list("person", flat=True)),
            key=key,
            series=previous.series,
            number=previous.number + 1,
            first_chooser=chooser,
        )


def delete_slates(slates: QuerySet[Slate]) -> None:
    """Deletes the slates. A group keeps its finished results. A roster of slates goes with its last one."""
    with changing_rosters(pk__in=slates.values("roster")) as rosters:
        own = [roster.pk for roster in rosters if roster.kind == Roster.Kind.SLATES]
        Result.objects.filter(slate__in=slates, roster__in=own).delete()
        slates.delete()
        Roster.objects.filter(pk__in=own, results=None).delete()
