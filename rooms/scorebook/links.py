"""Making, opening and renewing secret links.

`revoke_link` ends one link for everyone. `renew_links` ends all of a roster's links for everyone but its
members, who can still use the old ones. It writes one row, however many slates the roster has.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from rooms.common.errors import Refused
from rooms.common.pages import View, refusal_page
from rooms.core.players import player_of
from rooms.scorebook.models import Link, LinkTarget, Roster

OLD_LINKS_KEPT = 100
Target = TypeVar("Target", bound=LinkTarget)


class LinkRenewed(Exception):
    def __init__(self, roster: Roster) -> None:
        self.roster = roster


def add_links(targets: Sequence[LinkTarget], key: str = "") -> None:
    """Gives each target a new link in each of its roles. `key` is one that a browser made for its target."""
    links = []
    for target in targets:
        own = [
            Link(target=target, role=one, generation=target.roster.link_generation) for one in target.roles
        ]
        target.key = own[0].key = key or own[0].key
        links += own
    Link.objects.bulk_create(links)


def revoke_link(target: LinkTarget, role: Link.Role) -> None:
    target.links.filter(role=role).delete()


def renew_links(owner: LinkTarget) -> None:
    """Outdates the links of the owner's roster, except personal ones, and gives the owner new ones."""
    owner.roster.link_generation += 1
    owner.roster.save(update_fields=["link_generation"])
    owner.links.filter(generation__lt=owner.roster.link_generation - OLD_LINKS_KEPT).delete()
    add_links([owner])


def with_keys(targets: QuerySet[Target]) -> QuerySet[Target]:
    """Loads each target's `key` in the same query."""
    annotated: QuerySet[Target] = targets.annotate(key=targets.model.key_query())
    return annotated


def open_link(targets: QuerySet[Target], role: Link.Role, key: str, session: SessionBase) -> Target:
    """Returns the link's target, with its roster and `key`. Raises DoesNotExist or LinkRenewed."""
    found: QuerySet[Target] = (
        with_keys(targets)
        .filter(links__key=key, links__role=role)
        .annotate(used_key=F("links__key"), used_generation=F("links__generation"))
    )
    target = found.select_related("roster").get()
    if role != Link.Role.PERSONAL and target.used_generation < target.roster.link_generation:
        player = player_of(session)
        if not (player and target.roster.member(player.pk)):
            raise LinkRenewed(target.roster)
    return target


def by_link(
    targets: QuerySet[Any], role: Link.Role, refuse: Callable[[HttpRequest, Roster | None], HttpResponse]
) -> Callable[[View], View]:
    """Decorates a view, to pass it the link's target in place of `key`.

    `refuse` answers for a link that was renewed, and then gets the roster, or that leads nowhere. If the view
    raises Refused, the target's own page shows the reason.
    """

    def decorate(view: View) -> View:
        @never_cache
        @wraps(view)
        def opened(request: HttpRequest, key: str, **arguments: object) -> HttpResponse:
            try:
                target = open_link(targets, role, key, request.session)
                return view(request, target, **arguments)
            except LinkRenewed as renewed:
                return refuse(request, renewed.roster)
            except targets.model.DoesNotExist:
                return refuse(request, None)
            except Refused as refusal:
                if role == Link.Role.WATCH:  # The target's own address would let them write.
                    return refusal_page(request, refusal, status=409)
                messages.error(request, str(refusal))
                return redirect(target)

        return opened

    return decorate
