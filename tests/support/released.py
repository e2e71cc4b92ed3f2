"""Loading a released database, and reading what its pages show.

It uses only URLs and page hooks, so that the release itself can run it to record what it showed.
"""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from bs4 import BeautifulSoup
from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.test import Client, override_settings

import jasssite.celery  # noqa: F401  (or the jobs that a page queues would go to Celery's default broker)

RELEASED = Path(__file__).parents[1] / "jasssite/released"
FIGURES = ("player", "points", "played", "wins", "strokes", "matches", "place", "score")
# Where a visitor now finds what the recorded page listed.
MOVED = {"/": "/club/"}
TEXTS = (
    "[data-testid^=total-], .side-name, .matches li, [data-testid=slate-back], .rank, .results .side, "
    "[data-testid=group-date], .attendance dd, [data-testid=group-request] p, .people li, .own-table, "
    "[data-testid=own-entry] h2, [data-testid=own-name], [value=leave], "
    "[data-testid=table-result] .team, .event-table .teams, "
    "[data-testid=rating], [data-testid=puzzle-rating], [data-testid=my-group], [data-testid=continue-slate]"
)
# The recordings of 0.4.0 and 0.5.0 lack these. A later one says `"with_details": true`.
DETAILS = (
    ".about p, [data-testid=adjustments] li, [data-testid=waiting-list] li, [data-testid=held-back], "
    ".season tbody tr, [data-testid=group-rhythm], [data-testid=entries] tr, [data-testid=slate-result], "
    "[data-testid=contract], [data-testid=hand-in], .deals .scores, .deals .small-print, .mistake, "
    "[data-testid=practice-outcome], [data-testid=fair], [data-testid=analysis-ready], [data-option] .worth, "
    "[data-testid=my-championship]"
)
# A scorer's link is younger than the recordings, and is made when it is first shown.
LINKS = (
    "input[readonly]:not(#scorer-link), [data-testid=table-link], .results a, .matches a, "
    "[data-testid=group-open-slate], [data-testid=my-group], [data-testid=my-evening], "
    "[data-testid=continue-slate], [data-testid=slate-back]"
)


def load_dump(version, folder):
    with closing(sqlite3.connect(folder / "jass.sqlite3")) as database:
        database.executescript((RELEASED / f"{version}.sql").read_text(encoding="utf-8"))


def recording_of(version):
    return json.loads((RELEASED / f"{version}-pages.json").read_text(encoding="utf-8"))


def visitor(recording, name):
    client = Client(headers={"host": "localhost"})
    if session := recording["sessions"].get(name):
        client.cookies[settings.SESSION_COOKIE_NAME] = session
    return client


@contextmanager
def as_when_recorded(recording):
    """Stops the clock at the recording's time. It needs neither collected static files nor HTTPS."""
    plain_files = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
    now = datetime.fromisoformat(recording["at"])
    with (
        patch("django.utils.timezone.now", return_value=now),
        override_settings(STORAGES=plain_files, SECURE_SSL_REDIRECT=False),
    ):
        yield


def read_pages(recording):
    """Opens each page of the recording as the same visitor, and returns what they show now."""
    texts = f"{TEXTS}, {DETAILS}" if recording.get("with_details") else TEXTS
    with as_when_recorded(recording):
        return {
            visit: shown_in(visitor(recording, name).get(MOVED.get(path, path)), texts)
            for visit in recording["pages"]
            for name, path in [visit.split()]
        }


def shown_in(response, texts=TEXTS):
    if response.status_code != 200:
        return [f"{response.status_code} {response.get('Location', '')}".strip()]
    if "csv" in response["Content-Type"]:
        return response.text.splitlines()
    if "calendar" in response["Content-Type"]:
        event = response.text.partition("BEGIN:VEVENT")[2]
        return [line for line in event.splitlines() if line.startswith(("DTSTART", "RRULE"))]
    page = BeautifulSoup(response.text, "html.parser")
    return [
        *(
            " ".join(filter(None, (row.get(f"data-{one}") for one in FIGURES)))
            for row in page.select("[data-player]")
        ),
        *(" ".join(element.get_text(" ").split()) for element in page.select(texts)),
        *(element.get("href") or element["value"] for element in page.select(LINKS)),
    ]


def copy_to_postgres():
    """Gives the empty default database the schema and the rows of the SQLite file in the data folder."""
    with closing(sqlite3.connect(settings.DATA_DIR / "jass.sqlite3")) as dump:
        latest = dump.execute("SELECT app, max(name) FROM django_migrations GROUP BY app").fetchall()
        MigrationExecutor(connection).migrate(latest)
        tables = connection.introspection.table_names()
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"TRUNCATE {', '.join(tables)}")
            for table in tables:
                rows = dump.execute(f"SELECT * FROM {table}")
                columns = [f'"{column[0]}"' for column in rows.description]
                cursor.executemany(
                    f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})",
                    [[None if value is None else str(value) for value in row] for row in rows],
                )
                if '"id"' in columns:
                    cursor.execute(
                        f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}"
                    )
