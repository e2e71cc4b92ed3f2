"""The site's own settings, pointed at a throw-away data folder.

JASS_TEST_DATABASE_URL and JASS_TEST_REDIS_URL put the tests on PostgreSQL and Redis.
"""

import atexit
import os
import shutil
import tempfile
from urllib.parse import urlsplit

from jasssite.configuration import environment, services

# An operator's settings must reach neither the tests nor the processes that they start.
for _name in list(os.environ):
    if _name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY") or (
        _name.startswith(("JASS_", "CELERY_")) and not _name.startswith("JASS_TEST_")
    ):
        del os.environ[_name]

_folder = tempfile.mkdtemp(prefix="jass-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ.update(JASS_DATA_DIR=_folder, JASS_PACE="0")

from jasssite.settings import *  # noqa: E402, F403

if _database := environment.text("JASS_TEST_DATABASE_URL"):
    DATABASES["default"] = services.database(_database, DATA_DIR)  # noqa: F405
else:
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # noqa: F405
    # A throw-away database need not wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # noqa: F405

if _redis := services.redis_url(environment.text("JASS_TEST_REDIS_URL")):
    # Each of pytest's workers gets a database number of its own.
    _number = environment.text("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")
    REDIS_URL = JASS_LIMITS_URL = CELERY_BROKER_URL = urlsplit(_redis)._replace(path=f"/{_number}").geturl()
    CELERY_BROKER_TRANSPORT_OPTIONS = services.broker_options(REDIS_URL)
    CHANNEL_LAYERS = {"default": services.channel_layer(REDIS_URL)}

# Browser tests run the real `serve`, with hashed files; the others need not collect any.
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # The real one is slow on purpose.
