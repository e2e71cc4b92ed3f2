"""Packs our own code, templates and translations for the browser, as `rooms.device.startup` expects them."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import django
from django.conf import settings
from django.utils.translation import to_locale

from rooms.device.computers import NETWORKS

PACKAGES = Path(__file__).parents[2]
WEIGHTS = PACKAGES / "bots/schieber/hard/weights.npz"
CODE = (
    "engine/**/*.py",
    *(f"bots/{name}.py" for name in ("__init__", "memory", "players")),
    *(f"bots/{name}/**/*.py" for name in ("games", "reasons", "schieber", "search")),
    "bots/search/policies/turning.npy",
    "rooms/__init__.py",
    *(f"rooms/common/{name}.py" for name in ("__init__", "errors", "levels", "names", "regions")),
    *(f"rooms/{name}/*.py" for name in ("device", "presenters", "screen")),
)
TEMPLATES = (
    "templates/icon.html",
    *(f"templates/rooms/{name}/*.html" for name in ("device", "play", "presenters", "realtime")),
)


def code_archive() -> bytes:
    """Returns a zip file. It holds no times, so every process of a release makes the same one."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, path in sorted(_files()):
            archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
    return content.getvalue()


def weights_archive() -> bytes:
    """Returns Hard's file of weights, with only the networks that play without a search."""
    content = BytesIO()
    with ZipFile(WEIGHTS) as whole, ZipFile(content, "w") as archive:
        for name in whole.namelist():
            if name.partition(".")[0] in NETWORKS:
                archive.writestr(ZipInfo(name), whole.read(name))
    return content.getvalue()


def _files() -> Iterator[tuple[str, Path]]:
    for root, patterns in (PACKAGES, CODE), (settings.ASSETS, TEMPLATES):
        for pattern in patterns:
            yield from ((str(path.relative_to(root)), path) for path in root.glob(pattern))
    locales = {"site": settings.LOCALE_PATHS[0], "django": Path(django.__file__).with_name("conf") / "locale"}
    for whose, folder in locales.items():
        for language in settings.JASS_LANGUAGES:
            name = f"{to_locale(language)}/LC_MESSAGES/django.mo"
            if (folder / name).exists():
                yield f"locale/{whose}/{name}", folder / name
