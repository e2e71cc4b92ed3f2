"""Collects static files under hashed names and compresses them, once for each version."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

from jasssite.configuration import bundles

# django-htmx ships several builds of htmx; compressing those that we never load would slow the first start.
UNUSED = ["htmax-*", "*-4.js", "*-4.min.js", "*-2.js"]
# The same goes for what the admin needs only for debugging, maps and autocompletion.
UNUSED += ["jquery.js", "xregexp.js", "gis", "select2"]


class HashedStorage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    # Each pass settles at least one more level of imports, and a slate's scripts have ten.
    max_post_process_passes = 15

    def post_process(self, paths: dict[str, Any], *args: Any, **options: Any) -> Iterator[Any]:
        if not options.get("dry_run"):
            for name, text in bundles.joined_stylesheets():
                self.delete(name)
                paths[self.save(name, ContentFile(text.encode()))] = self, name
        yield from super().post_process(paths, *args, **options)


def collect_if_changed() -> None:
    """Runs `collectstatic` if any static file has changed since the last run."""
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: str(found[0])):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    for name, text in bundles.joined_stylesheets():
        digest.update((name + text).encode())
    stamp = Path(settings.STATIC_ROOT) / "collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", interactive=False, clear=True, ignore_patterns=UNUSED, verbosity=0)
        stamp.write_text(digest.hexdigest())
