"""Short texts by which a browser tells whether its scripts and its copies of pages are outdated."""

import hashlib
import json

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language_from_request

from rooms.presenters.preferences import read_preferences


def release() -> str:
    """Changes with any script, style or picture."""
    return getattr(staticfiles_storage, "manifest_hash", "")


def look_stamp(request: HttpRequest) -> str:
    """For a page that is the same for everyone. The month is in it, since a release may change only texts."""
    language = get_language_from_request(request)
    return _digest(
        release(), f"{timezone.now():%Y-%m}", language, read_preferences(request.COOKIES, language)
    )


def options_stamp(request: HttpRequest) -> str:
    """For a page that also follows the visitor's saved rules."""
    return _digest(look_stamp(request), request.session.get("options"))


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:10]
