"""The real `serve`, as a process of its own."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

from django.conf import settings

from jasssite.tools.loadtest.services import free_port

ROOT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


class Site:
    def __init__(self, data_dir, *arguments, command=MANAGE, first_start=False, **environment):
        """With `first_start`, `serve` makes its database from nothing, which takes seconds."""
        self.data_dir, self.port = Path(data_dir), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command, self.arguments, self.first_start = command, arguments, first_start
        self.database = self.data_dir / "jass.sqlite3"
        self.environment = os.environ | {"JASS_DATA_DIR": str(data_dir), "JASS_PACE": "0"} | environment
        self.environment.pop("DJANGO_SETTINGS_MODULE", None)
        self.log = self.data_dir / "errors.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.process.terminate()
        # Its workers run at a low priority, and finish their job slowly beside other tests.
        self.process.communicate(timeout=120)
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def start(self):
        serve = [*self.command, "serve", "--port", str(self.port), *self.arguments]
        # Collecting takes seconds, so later sites get a copy of the first one's. `serve` still checks it.
        kept, own = settings.DATA_DIR / "static-of-a-site", self.data_dir / settings.STATIC_ROOT.name
        if kept.exists() and not own.exists():
            shutil.copytree(kept, own)
        if not (self.first_start or self.database.exists() or self.environment.get("DATABASE_URL")):
            shutil.copy(migrated_database(), self.database)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                serve, env=self.environment, cwd=self.data_dir, stdout=subprocess.PIPE, stderr=log, text=True
            )
        assert any("running at" in line for line in self.process.stdout), self.log.read_text()
        if not kept.exists():
            shutil.copytree(own, kept)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def manage(self, *arguments):
        return subprocess.run(
            [*self.command, *arguments], env=self.environment, capture_output=True, text=True, timeout=240
        )

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.database, timeout=20)) as database, database:
            return database.execute(sql, values).fetchall()


class SeededSite(Site):
    """Deals the same cards whenever the same test runs."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.environment["DJANGO_SETTINGS_MODULE"] = "tests.support.seeded_settings"


@cache
def migrated_database():
    """The path of a new site's database, for others to copy."""
    site = Site(settings.DATA_DIR / "migrated")
    done = site.manage("migrate")
    assert done.returncode == 0, done.stderr
    site.query("PRAGMA wal_checkpoint(TRUNCATE)")
    return site.database
