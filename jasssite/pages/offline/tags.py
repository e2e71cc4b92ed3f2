"""`{% offline_script %}`, which every page has in its head, and the offer of play on the device."""

import json
from math import ceil

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _

from jasssite.device import files
from jasssite.pages.offline.copies import may_be_kept
from jasssite.pages.offline.stamps import options_stamp, release

# The copies of the home page and the table, with their scripts and decks.
PAGES_MEGABYTES = 0.5

register = template.Library()


@register.inclusion_tag("jasssite/pages/offline/script.html", takes_context=True)
def offline_script(context: template.Context) -> dict[str, object]:
    """Nothing on a page that is rendered without a session, as some error pages are."""
    request = context.get("request")
    if request is None or not hasattr(request, "session"):
        return {}
    return {
        "stamp": options_stamp(request),
        "release": release(),
        "keep": may_be_kept(request.resolver_match),
        "posted": request.method == "POST",
        "is_copy": getattr(request, "is_offline_copy", False),
        "words": json.dumps(_outbox_words(), ensure_ascii=False),
        "device": json.dumps(_for_the_device("room" in context), ensure_ascii=False),
        "on_device": context.get("on_device", False),
    }


@register.simple_tag
def offline_megabytes() -> int | None:
    """Returns the size of the download for playing on the device, or None if the site has no runtime."""
    return ceil(files.manifest()["download"] / 1e6 + PAGES_MEGABYTES) if files.has_runtime() else None


def _for_the_device(at_a_table: bool) -> dict[str, object]:
    """For static/js/offline/device.js and what it imports."""
    routes = {
        "home": "home",
        "offline": "offline",
        "table": "device-table",
        "matches": "my-matches",
        "owner": "device-owner",
        "upload": "upload-match",
    }
    site: dict[str, object] = {name: reverse(route) for name, route in routes.items()}
    if at_a_table:
        site["meanwhileStyle"] = static("css/play/meanwhile.css")
        site["words"] = {
            "staysOnServer": _("This match cannot go on offline: its hidden cards stay on the server."),
            "meanwhile": _("Play a new match on this device"),
        }
    return site


def _outbox_words() -> dict[str, str]:
    """For static/js/slates/unsaved.js, which lists unsent entries on whatever page is open."""
    return {
        "waiting": _("Not sent yet: %(count)d"),
        "onlyHere": _("Only this device has them. Go online with it within a week."),
        "failed": _("The site could not save this entry:"),
        "tryAgain": _("Try again"),
        "discard": _("Discard mine"),
        "unsaved": _("Written offline, and not saved"),
        "gone": _(
            "The slate was deleted, or has a new link. Open the new link here, and this is written there."
        ),
        "back": _("Back to the slate"),
        "discardAll": _("Discard these entries"),
    }
