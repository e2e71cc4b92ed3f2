"""The site's own settings, with its chance seeded by the running test."""

from jasssite.settings import *  # noqa: F403

INSTALLED_APPS.append("tests.support.chance.SeededRooms")  # noqa: F405
