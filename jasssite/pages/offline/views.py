import json

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from engine.slates.free import FEWEST_SIDES, MOST_SIDES
from jasssite.device import files
from jasssite.pages.guide.pages import PAGES
from jasssite.pages.offline.copies import blank_slates
from jasssite.pages.offline.stamps import look_stamp, options_stamp, release

ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """What a phone needs in order to put the site on its home screen."""
    fields = {
        "id": reverse("home"),
        "name": "Jass",
        "short_name": "Jass",
        "description": _("Free, with no app and no account."),
        "lang": get_language(),
        "start_url": reverse("home"),
        "scope": reverse("home"),
        "display": "standalone",
        "background_color": "#f6f0e3",
        "theme_color": "#17593f",
        "icons": [
            {
                "src": static(f"img/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in ICONS
        ],
    }
    return JsonResponse(fields, content_type="application/manifest+json")


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker serves only what lies below its own address, so it cannot be a static file."""
    site = {
        "release": release(),
        "files": settings.STATIC_URL,
        "offline": reverse("offline"),
        "plan": reverse("offline-plan"),
        "probe": reverse("release"),
        "copy": reverse("offline-copy"),
        "newSlate": reverse("new-slate"),
        "home": reverse("home"),
        "playSolo": reverse("play-solo"),
        "devicePlan": reverse("offline-device-plan"),
        "deviceTable": reverse("device-table"),
        "deviceFiles": _prefix_of("device-file", arguments=2),
    }
    parts = [static(f"js/offline/{name}.js") for name in ("worker-copies", "worker-device", "worker")]
    script = f"const SITE = {json.dumps(site)};\nimportScripts(...{json.dumps(parts)});\n"
    return HttpResponse(script, content_type="text/javascript")


def _prefix_of(route: str, arguments: int) -> str:
    """Returns what comes before the first argument in the route's addresses."""
    return reverse(route, args=["0"] * arguments).partition("0")[0]


@require_safe
@never_cache
def current_release(request: HttpRequest) -> HttpResponse:
    return HttpResponse(release(), content_type="text/plain")


@require_safe
@never_cache
@gzip_page
def plan(request: HttpRequest) -> HttpResponse:
    """What every browser keeps, the most needed first. It fetches a page anew once its stamp is another."""
    look, options = look_stamp(request), options_stamp(request)
    rules = [{"path": page.get_absolute_url(), "stamp": look} for page in PAGES]
    blanks = [{"path": name, "stamp": options, "personal": True} for name in blank_slates().values()]
    return JsonResponse(
        {
            "stamp": options,
            "look": look,
            "pages": [{"path": reverse("offline"), "stamp": look}, rules[0], *blanks, *rules[1:]],
            "redirects": {page.url(None): page.get_absolute_url() for page in PAGES},
        }
    )


@require_safe
@never_cache
@gzip_page
def device_plan(request: HttpRequest) -> HttpResponse:
    """What a browser keeps in order to play on the device. Its pages are fetched anew with another stamp."""
    if not files.has_runtime():
        raise Http404
    return JsonResponse({**files.manifest(), "stamp": f"{files.version()}-{options_stamp(request)}"})


@require_safe
@never_cache
def offline_page(request: HttpRequest) -> HttpResponse:
    """It stands in for every page of which the browser has no copy."""
    context = {
        "blank_slates": blank_slates(),
        "sizes": range(FEWEST_SIDES, MOST_SIDES + 1),
        "rooms": _prefix_of("room", arguments=1),
    }
    return render(request, "jasssite/pages/offline/page.html", context)
