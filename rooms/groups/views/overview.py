"""The group's own page, and the list of all its results."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.utils import timezone
from django.utils.dates import MONTHS

from rooms.common.links import link_to
from rooms.core.seating import in_play
from rooms.groups import dates, succession
from rooms.groups.chart import chart_of
from rooms.groups.seasons import seasons_of
from rooms.groups.slates import slates_in_play
from rooms.groups.table import is_deserted, visits_now
from rooms.groups.tally import results_in, tally_of
from rooms.groups.views.access import Visit, for_members
from rooms.groups.views.shown import everyone_in, shown_result, with_lines
from rooms.presenters import PRESENTERS
from rooms.scorebook.changes import roster_watch_address
from rooms.scorebook.claims import finish_merges
from rooms.scorebook.models import Person
from rooms.slates.games import GAME_NAMES

LATEST_RESULTS, RESULTS_ON_A_PAGE, BEST_PAIRS = 3, 30, 10
SLATE_IN_USE_FOR = timedelta(days=8)


def overview(visit: Visit) -> HttpResponse:
    finish_merges(visit.group.roster)  # In case a restart has cut one off.
    group, people = visit.group, everyone_in(visit.group)
    active = [person for person in people.values() if person.is_active]
    present = set(visits_now(group).values_list("membership__person", flat=True))
    claims = {
        one.pk: device.claim_id for one in active for device in one.memberships.all() if device.claim_id
    }
    in_use = slates_in_play(group).filter(slate__used_at__gt=timezone.now() - SLATE_IN_USE_FOR)
    return visit.page(
        "overview",
        watch=roster_watch_address(group.roster_id),
        link=link_to(visit.request, group.get_absolute_url()),
        active=active,
        founder=next((person for person in active if person.is_founder), None),
        at_the_table=[person for person in active if person.pk in present],
        in_play=in_play(group.room),
        deserted=is_deserted(group),
        slates=[shown_result(one, people) for one in with_lines(in_use)],
        setting=f"{(game := PRESENTERS[group.game].styled(group.rules)).title} · {game.setting(group.rules)}",
        claims=[(people[one], people[claimed]) for one, claimed in claims.items() if claimed in people],
        requests=[
            (person, succession.takeover_from(person), succession.may_take_over(person))
            for person in active
            if person.asked_for_job_at
        ],
        **_date(visit, active),
        **_tally(visit, people),
    )


def _date(visit: Visit, active: list[Person]) -> dict[str, Any]:
    if (start := dates.next_date(visit.group)) is None:
        return {"start": None}
    answered = [person for person in active if person.answered_for == start.date()]
    return {
        "start": start,
        "months": [MONTHS[visit.group.first_month], MONTHS[visit.group.last_month]],
        "coming": [person for person in answered if person.comes],
        "not_coming": [person for person in answered if not person.comes],
        "silent": [person for person in active if person.answered_for != start.date()],
        "without_phone": [person for person in active if not person.memberships.all()],
    }


def _tally(visit: Visit, people: Mapping[int, Person]) -> dict[str, Any]:
    asked, seasons = visit.request.GET, seasons_of(visit.group)
    by_year = {str(season.year): season for season in seasons}
    season = None if asked.get("season") == "all" else by_year.get(asked.get("season", ""), seasons[0])
    results = results_in(visit.group, season)
    played = set(results.values_list("game", flat=True).distinct())
    game = asked.get("game") if asked.get("game") in played else None
    results = results.filter(game=game) if game else results
    tally = tally_of(results, people)
    # An old unfinished slate is reached only by the tally's link to all results.
    old_slates = slates_in_play(visit.group).filter(slate__used_at__lte=timezone.now() - SLATE_IN_USE_FOR)
    return {
        "has_tally": bool(played) or len(seasons) > 1 or old_slates.exists(),
        "seasons": seasons,
        "season": season,
        "games": [shown for name, shown in GAME_NAMES.items() if name in played],
        "game": game,
        "tally": tally,
        "pairs": tally.pairs if asked.get("pairs") == "all" else tally.pairs[:BEST_PAIRS],
        "chart": chart_of(tally, visit.me),
        "latest": [shown_result(one, people) for one in with_lines(results)[:LATEST_RESULTS]],
    }


@for_members
def all_results(visit: Visit) -> HttpResponse:
    people, finished = everyone_in(visit.group), with_lines(results_in(visit.group, None))
    page = Paginator(finished, RESULTS_ON_A_PAGE).get_page(visit.request.GET.get("page"))
    unfinished = [shown_result(one, people) for one in with_lines(slates_in_play(visit.group))]
    return visit.page(
        "results", page=page, results=[shown_result(one, people) for one in page], slates=unfinished
    )
