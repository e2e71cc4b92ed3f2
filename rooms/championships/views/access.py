"""Who may see a championship's pages, and what all of them show."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from rooms.championships.changes import runs
from rooms.championships.models import Championship
from rooms.common.pages import View, refusal_page
from rooms.core.players import ensure_player, player_of
from rooms.groups.views.access import refuse_link
from rooms.scorebook.links import by_link
from rooms.scorebook.models import Link, Roster


def _refuse(request: HttpRequest, renewed: Roster | None) -> HttpResponse:
    if renewed:
        return refuse_link(request, renewed)
    text = _("This link leads to no championship. It may be mistyped, or its evenings were deleted.")
    return refusal_page(request, text, status=404)


by_championship_link = by_link(Championship.objects.select_related("roster__group"), Link.Role.JOIN, _refuse)


def for_the_organiser(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, championship: Championship, **more: Any) -> HttpResponse:
        if not runs(player_of(request.session), championship):
            return refusal_page(
                request, _("Only the person who runs the championship can do that."), status=403
            )
        ensure_player(request.session)  # Renews a guest's session, which is their right to run it.
        return view(request, championship, **more)

    return by_championship_link(checked)


def render_page(
    request: HttpRequest, name: str, championship: Championship, *, status: int = 200, **context: object
) -> HttpResponse:
    context["championship"] = championship
    return render(request, f"rooms/championships/{name}.html", context, status=status)
