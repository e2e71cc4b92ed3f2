"""The addresses of the pages and static files that a table links to, as the table's page lists them."""

from typing import Any

from django.conf import settings
from django.core.files.storage import Storage
from django.urls import URLPattern
from django.urls.resolvers import RoutePattern

_settings: Any = settings

# The routes are only ever reversed. `path` would import the generic views, and with them mail and commands.
urlpatterns = [
    URLPattern(RoutePattern(address.removeprefix("/"), is_endpoint=True), NotImplementedError, name=name)
    for name, address in _settings.JASS_PAGES.items()
]


class KnownFiles(Storage):
    def url(self, name: str | None) -> str:
        return str(_settings.JASS_STATIC_FILES[name])
