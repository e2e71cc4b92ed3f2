"""The copies that a browser keeps of pages. Each is rendered as for a stranger with the visitor's rules."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import partial

from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import ResolverMatch, resolve, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from jasssite.device.files import has_runtime
from jasssite.pages import device
from jasssite.pages.guide.views import show
from jasssite.pages.home import home_on_device
from jasssite.pages.offline.stamps import look_stamp
from rooms.slates.games import GAMES
from rooms.slates.views import blank_slate


def blank_slates() -> dict[str, str]:
    """By game, the name under which its blank slate is kept. No page is at that address."""
    return {
        game: f"{reverse('offline')}blank-{game}"
        for game, kind in GAMES.items()
        if kind.blank_rules({}) is not None
    }


def may_be_kept(page: ResolverMatch | None) -> bool:
    return page is not None and (page.func is show or page.url_name in ("slate", "offline"))


def _view_of(path: str, saved: Mapping[str, str]) -> Callable[[HttpRequest], HttpResponse]:
    for game, name in blank_slates().items():
        if path == name and (rules := GAMES[game].blank_rules(saved)) is not None:
            return partial(blank_slate, game=game, rules=rules)
    on_device = {reverse("home"): home_on_device, reverse("device-table"): device.table}
    if path in on_device and has_runtime():
        return on_device[path]
    if not may_be_kept(page := resolve(path)):
        raise Http404
    return partial(page.func, **page.kwargs)


@require_safe
@never_cache
@gzip_page
def copy_of_a_page(request: HttpRequest) -> HttpResponse:
    """It is sent as plain text, so that nobody takes it for the page itself."""
    path, saved = request.GET.get("of", ""), request.session.get("options", {})
    view, stranger = _view_of(path, saved), copy(request)
    stranger.path, stranger.META = path, request.META | {"QUERY_STRING": "", "HTTP_ACCEPT_ENCODING": ""}
    stranger.session = SessionStore()
    stranger.session["options"] = saved
    stranger.is_offline_copy = True  # type: ignore[attr-defined]
    page = view(stranger)
    if page.has_header("Location"):  # A slate's alias.
        raise Http404
    headers = {"Content-Type": "text/plain; charset=utf-8", "X-Look": look_stamp(request)}
    return HttpResponse(page.content, status=page.status_code, headers=headers)
