"""Sets up as much of Django as a table's templates need. jasssite/device/worker.js calls `connect`."""

import gc
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings

ROOT = Path(__file__).parents[2]
"""Where the archive of our code is unpacked. It has `templates` and `locale` beside the packages."""


def connect(setup_as_json: str, install_numpy: Callable[[], object]) -> Callable[[str], str]:
    """Returns the function that answers each request, from JSON to JSON. The setup comes from the page."""
    setup = json.loads(setup_as_json)
    # What the imports create lasts, and collecting it would slow down the start and later a move.
    gc.disable()
    _configure(setup)
    # These need the settings.
    from rooms.device.computers import Computers
    from rooms.device.connection import Connection

    gc.freeze()
    gc.enable()
    connection = Connection(setup["language"], setup["cookies"], setup["pace"], Computers(install_numpy))
    return lambda request: json.dumps(connection.answer(json.loads(request)))


def _configure(setup: dict[str, Any]) -> None:
    files = [("django.template.loaders.cached.Loader", ["django.template.loaders.filesystem.Loader"])]
    settings.configure(
        INSTALLED_APPS=["django.contrib.staticfiles"],
        LANGUAGES=setup["languages"],
        LANGUAGE_CODE="en",
        LOCALE_PATHS=[ROOT / "locale/site", ROOT / "locale/django"],
        ROOT_URLCONF="rooms.device.addresses",
        STORAGES={"staticfiles": {"BACKEND": "rooms.device.addresses.KnownFiles"}},
        JASS_PAGES=setup["pages"],
        JASS_STATIC_FILES=setup["static"],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "DIRS": [ROOT / "templates"],
                "OPTIONS": {
                    # The partials' app would set this up, but it imports the admin.
                    "loaders": [("template_partials.loader.Loader", files)],
                    "builtins": [
                        "django.templatetags.i18n",
                        "django.templatetags.static",
                        "template_partials.templatetags.partials",
                        "rooms.presenters.portraits",
                        "rooms.presenters.template_tags",
                    ],
                },
            }
        ],
    )
    # `django.setup` would also set up logging, which imports mail and the management commands.
    apps.populate(settings.INSTALLED_APPS)
