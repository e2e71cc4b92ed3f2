"""What an evening's page, a group's page and the club's place show of championships."""

from typing import Any

from django import template
from django.db.models import Count, Max, Q

from rooms.championships.changes import runs
from rooms.championships.copying import current_evenings
from rooms.championships.models import Championship, ChampionshipEvening, championship_shown_by
from rooms.championships.people import near_misses
from rooms.core.players import player_of
from rooms.evenings.models import Evening
from rooms.groups.models import Group
from rooms.scorebook.links import with_keys

register = template.Library()

MOST_TILES = 6


@register.inclusion_tag("rooms/championships/of_evening.html", takes_context=True)
def championship_of_evening(context: template.RequestContext) -> dict[str, Any]:
    evening, overview, organising = context["evening"], context["overview"], context["organising"]
    between_passen = overview.finished or not overview.passen
    if not (organising or between_passen):
        return {}  # Every phone in the hall asks after each result.
    championship = championship_shown_by(evening)
    shown = {"evening": evening, "championship": championship, "may_go_on": organising and overview.finished}
    if shown["may_go_on"] and not championship:
        shown["is_first"] = not ChampionshipEvening.objects.filter(evening=evening).exists()
    # While the Passen are played, the organiser has other things to do.
    asks = organising and between_passen
    if championship and asks and runs(player_of(context.request.session), championship):
        current_evenings(championship)
        shown["questions"] = near_misses(championship)
    return shown


@register.inclusion_tag("rooms/championships/of_group.html")
def championships_of_group(group: Group) -> dict[str, Any]:
    seasons = with_keys(Championship.objects.filter(roster=group.roster_id)).select_related("roster__group")
    evenings = Evening.objects.filter(in_championship__championship__roster=group.roster_id)
    return {
        "group": group,
        "seasons": seasons.order_by("-season"),
        "evening": with_keys(evenings).order_by("pk").last(),
    }


@register.inclusion_tag("rooms/championships/mine.html", takes_context=True)
def my_championships(context: template.RequestContext) -> dict[str, Any]:
    """Lists those at whose evenings the visitor was an organiser or on the list. A season is in its group."""
    if (player := player_of(context.request.session)) is None:
        return {}
    entered = Q(evening__organiser=player) | Q(evening__roster__in=player.roster_memberships.values("roster"))
    own = Championship.objects.filter(
        season=None, pk__in=ChampionshipEvening.objects.filter(entered).values("championship")
    )
    counted = own.annotate(size=Count("evenings"), used_at=Max("evenings__evening__used_at"))
    return {"championships": with_keys(counted).order_by("-used_at")[:MOST_TILES]}
