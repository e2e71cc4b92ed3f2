import time
from datetime import timedelta
from functools import lru_cache

from django import template
from django.db.models import Count, Q
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import get_language

from rooms.core.players import player_of
from rooms.evenings.models import Evening, EveningTable
from rooms.evenings.overview import EveningOverview
from rooms.evenings.places import seat_in_play
from rooms.evenings.shown_standings import ShownStanding
from rooms.models import Action
from rooms.scorebook.links import with_keys
from rooms.scorebook.models import Membership

register = template.Library()

OFFERED_AT_HOME = timedelta(days=14)
PROGRESS_CACHE_SECONDS = 5


@register.inclusion_tag("rooms/evenings/mine.html", takes_context=True)
def my_evenings(context: template.Context, every_one: bool = False, most: int = 3) -> dict[str, object]:
    """Lists the evenings that the visitor organises or has signed up for: the latest few, or `every_one`."""
    player = player_of(context["request"].session)
    if player is None:
        return {}
    entered = player.roster_memberships.values("roster")
    evenings = Evening.objects.filter(Q(organiser=player) | Q(roster__in=entered))
    evenings = with_keys(evenings).order_by("-used_at")
    if not every_one:
        evenings = evenings.filter(used_at__gt=timezone.now() - OFFERED_AT_HOME)[:most]
    return {"evenings": evenings, "player": player, "every_one": every_one}


@register.simple_tag
def standings_table(overview: EveningOverview, rows: tuple[ShownStanding, ...]) -> str:
    return _rendered(
        "standings",
        get_language(),
        rows=rows,
        numbers=tuple(passe.number for passe in overview.counted),
        adjusted=bool(overview.counted) and any(row.adjustment for row in rows),
        credits_the_mean=overview.evening.sit_out_credit is None,
        lowest_wins=overview.evening.lowest_wins,
    )


@register.simple_tag
def seating_plan(tables: object, online: bool, with_points: bool) -> str:
    return _rendered("seating", get_language(), tables=tables, online=online, with_points=with_points)


@register.simple_tag
def free_name_options(overview: EveningOverview) -> str:
    names = tuple((entrant.name, entrant.residence) for entrant in overview.free_names)
    return _rendered("name_options", get_language(), names=names)


# After each result every phone in the hall asks for the same long tables.
@lru_cache(maxsize=32)
def _rendered(part: str, language: str, **context: object) -> str:
    return render_to_string(f"rooms/evenings/{part}.html", context)


@register.simple_tag
def own_table_in_play(evening: Evening, membership: Membership | None) -> EveningTable | None:
    line = seat_in_play(evening, membership.player_id) if membership else None
    return line.result.table if line else None


@register.simple_tag
def tables_in_play(overview: EveningOverview) -> list[tuple[int, int]]:
    """Returns each running table's number, and the deal that it has come to."""
    return _tables_in_play(overview, time.monotonic() // PROGRESS_CACHE_SECONDS)


# Counting the deals reads every running match's log, and every entrant's page shows the result.
@lru_cache(maxsize=16)
def _tables_in_play(overview: EveningOverview, period: float) -> list[tuple[int, int]]:
    tables = EveningTable.objects.filter(
        passe__evening=overview.evening, match__isnull=False, match__finished_at=None
    )
    dealt = Count("match__actions", filter=Q(match__actions__by=Action.By.DEALER))
    return list(tables.annotate(deal=dealt).order_by("number").values_list("number", "deal"))
