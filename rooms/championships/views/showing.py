"""The championship's own page with its way of counting, and its files."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from rooms.championships.beginning import ensure_open_link
from rooms.championships.changes import changing_championship, runs
from rooms.championships.forms import CountingForm
from rooms.championships.models import Championship
from rooms.championships.people import near_misses
from rooms.championships.table import ChampionshipTable
from rooms.championships.views.access import by_championship_link, for_the_organiser, render_page
from rooms.common.links import link_to
from rooms.core.players import player_of
from rooms.scorebook.changes import roster_watch_address
from rooms.scorebook.models import Membership
from rooms.scorebook.published import PublishedRanking


@require_safe
@gzip_page
@by_championship_link
def show_championship(request: HttpRequest, championship: Championship) -> HttpResponse:
    return _page(request, championship, CountingForm(initial=vars(championship)))


@require_POST
@for_the_organiser
def set_counting(request: HttpRequest, championship: Championship) -> HttpResponse:
    if not (form := CountingForm(request.POST)).is_valid():
        return _page(request, championship, form)
    with changing_championship(championship):
        Championship.objects.filter(pk=championship.pk).update(**form.changes)
    messages.success(request, _("The changes are saved."))
    return redirect(championship)


def _page(request: HttpRequest, championship: Championship, form: CountingForm) -> HttpResponse:
    player, table = player_of(request.session), ChampionshipTable(championship)
    running = runs(player, championship)
    is_member = bool(championship.season and player and championship.roster.member(player.pk))
    if is_member:
        ensure_open_link(championship)
    own = [one for one in table.evenings if player and one.evening.organiser_id == player.pk]
    held = Membership.objects.filter(roster__in=[one.evening.roster_id for one in table.evenings])
    entered = set(held.filter(player=player).values_list("roster", flat=True)) if player else set()
    # The link of an evening that is still to be played lets anyone sign up or take a name.
    unlinked = [
        one
        for one in table.evenings
        if not (one.counts or running or is_member or one in own or one.evening.roster_id in entered)
    ]
    return render_page(
        request,
        "championship",
        championship,
        status=400 if form.errors else 200,
        table=table,
        unlinked=unlinked,
        form=form,
        running=running,
        questions=near_misses(championship) if running else [],
        group=championship.roster.group if is_member else None,
        newest=max(own, key=lambda one: one.pk).evening if own and running else None,
        link=link_to(request, championship.get_absolute_url()),
        watch=roster_watch_address(championship.roster_id),
        watch_source=championship.get_absolute_url(),
        after_language_switch=championship.get_absolute_url(),
    )


@require_safe
@by_championship_link
def standings_file(
    request: HttpRequest, championship: Championship, download: Callable[[PublishedRanking], HttpResponse]
) -> HttpResponse:
    return download(ChampionshipTable(championship).published())
