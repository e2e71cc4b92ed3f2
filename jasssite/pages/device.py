"""The page of a table on the device, and the files that it runs on."""

from pathlib import Path

from csp.decorators import csp_update
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from bots.players import Level
from engine.games import new_game
from jasssite.device import files
from jasssite.pages.guide.pages import PAGES
from rooms.common.regions import RegionDiffer
from rooms.device.regions import levels_region, screen_of
from rooms.device.stored import SEAT
from rooms.device.table import DeviceTable
from rooms.presenters.options import DEFAULT_GAME
from rooms.presenters.preferences import render_options_for
from rooms.solo.policy import SoloPolicy

CONTENT_TYPES = {
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}


def _require_runtime() -> None:
    if not files.has_runtime():
        raise Http404


@require_safe
@never_cache
@gzip_page
def table(request: HttpRequest) -> HttpResponse:
    """The same page for every visitor and match. Its script reads the query."""
    _require_runtime()
    game = new_game(DEFAULT_GAME, {})
    undealt = DeviceTable.new(game.name, game.full_rules, [Level.NORMAL] * game.seats, face="", now=0)
    regions = screen_of(undealt, settings.JASS_PACE).regions(undealt.state)
    regions["levels"] = levels_region(undealt, undealt.levels)
    context = {
        "on_device": True,
        "policy": SoloPolicy(),
        "room": {"kind": "device", "match": True},
        "table": undealt.state,
        "seat": SEAT,
        "regions": RegionDiffer(render_options_for(request)).render_all(regions),
        "setup": _setup(),
    }
    return render(request, "rooms/device/page.html", context)


def _setup() -> dict[str, object]:
    """Returns what static/js/device/table.js and `rooms.device.startup` need to know of the site."""
    language = get_language()
    decks = [f"decks/{path.name}" for path in sorted((settings.ASSETS / "static/decks").glob("*.svg"))]
    return {
        "version": files.version(),
        "files": {name: one.url for name, one in files.files().items()},
        "language": language,
        "languages": settings.LANGUAGES,
        "pace": settings.JASS_PACE,
        "cookie_seconds": settings.SESSION_COOKIE_AGE,
        "pages": {"home": reverse("home")} | {page.url_name(language): page.url(language) for page in PAGES},
        "static": {name: static(name) for name in ("img/icons.svg", *decks)},
    }


@require_safe
@never_cache
def list_files(request: HttpRequest) -> HttpResponse:
    _require_runtime()
    return JsonResponse(files.manifest())


@require_safe
def file(request: HttpRequest, digest: str, name: str) -> HttpResponseBase:
    _require_runtime()
    found = files.files().get(name)
    if found is None or found.folder != digest:
        raise Http404
    return _worker(request) if name == files.WORKER else _content(request, found)


def _content(request: HttpRequest, found: files.File) -> HttpResponse:
    content, encoding = found.read(request.headers.get("Accept-Encoding", ""))
    headers = {
        "Content-Type": CONTENT_TYPES.get(Path(found.name).suffix, "application/octet-stream"),
        "Cache-Control": "max-age=31536000, public, immutable",
        "Vary": "Accept-Encoding",
    }
    return HttpResponse(content, headers=headers | ({"Content-Encoding": encoding} if encoding else {}))


# A worker follows the policy of its own response, so no page has to allow WebAssembly.
@csp_update({"script-src": ["'self'", "'wasm-unsafe-eval'"]})
def _worker(request: HttpRequest) -> HttpResponse:
    return _content(request, files.files()[files.WORKER])
