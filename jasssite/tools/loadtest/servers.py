"""The servers under test: processes of their own, with a throw-away data folder."""

import os
import secrets
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import psycopg
from django.conf import settings

from jasssite.tools.loadtest.services import Postgres, Redis, free_port

START_SECONDS = 240
DAPHNES_IN_PRODUCTION = 2
THIS_CODE: Path = settings.PACKAGE.parent
_SERVE = ["-m", "django", "serve"]
_BARE = ["-m", "jasssite.tools.loadtest.bare"]
_WORKER = ["-m", "celery", "--quiet", "-A", "jasssite.celery", "worker", "--pool", "solo", "-Q"]
_MOVES_STORED = """SELECT count(*) FROM rooms_action WHERE "by" = 'person'"""


class Servers:
    def __init__(self, stack: ExitStack, code: Path) -> None:
        self._stack, self._folder = (
            stack,
            Path(stack.enter_context(TemporaryDirectory(prefix="jass-loadtest-"))),
        )
        self._web: list[psutil.Process] = []
        self._services: list[psutil.Process] = []
        self.urls: list[str] = []
        # The operator's own database, Redis and mail are never touched.
        self._environment = {
            name: value for name, value in os.environ.items() if not name.startswith("JASS_")
        } | {
            "JASS_DATA_DIR": str(self._folder),
            "JASS_PACE": "0",
            "JASS_PROXIES": "1",
            "DATABASE_URL": "",
            "REDIS_URL": "",
            "SECRET_KEY": secrets.token_hex(32),
            "DJANGO_SETTINGS_MODULE": "jasssite.settings",
            "PYTHONPATH": str(code),
        }

    def add_service(self, setting: str, service: Postgres | Redis) -> None:
        self._stack.enter_context(service)
        assert service.process is not None
        self._services.append(psutil.Process(service.process.pid))
        self._environment[setting] = service.url

    def add_web_process(self, arguments: list[str]) -> None:
        port = free_port()
        process = self.launch([*arguments, "--port", str(port)])
        _wait_until_listening(process, port)
        self._web.append(psutil.Process(process.pid))
        self.urls.append(f"http://127.0.0.1:{port}")

    def launch(self, arguments: list[str]) -> subprocess.Popen[bytes]:
        command = [sys.executable, *arguments]
        process = subprocess.Popen(
            command, env=self._environment, cwd=self._folder, stdout=subprocess.DEVNULL
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def cpu_seconds(self) -> float:
        """Of the web processes, with the workers that they hold."""
        return sum(sum(process.cpu_times()[:2]) for process in self._web)

    def services_cpu_seconds(self) -> float:
        seconds = 0.0
        for service in self._services:
            for process in (service, *service.children()):
                with suppress(psutil.NoSuchProcess):
                    seconds += sum(process.cpu_times()[:4])
        return seconds

    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self._web) / 1e6

    def moves_stored(self) -> int:
        url = self._environment["DATABASE_URL"]
        with closing(
            psycopg.connect(url) if url else sqlite3.connect(self._folder / "jass.sqlite3")
        ) as database:
            return int(database.execute(_MOVES_STORED).fetchall()[0][0])


@contextmanager
def site(*, production: bool, workers: bool = False, code: Path = THIS_CODE) -> Iterator[Servers]:
    """Plain `serve` holds its own workers; in production they are started only if asked for."""
    with ExitStack() as stack:
        servers = Servers(stack, code)
        if production:
            servers.add_service("DATABASE_URL", Postgres())
            servers.add_service("REDIS_URL", Redis())
            if servers.launch(["-m", "django", "migrate"]).wait():
                raise OSError("the database could not be migrated")
            for queue in ("celery", "reviews") if workers else ():
                servers.launch([*_WORKER, queue])
        for _ in range(DAPHNES_IN_PRODUCTION if production else 1):
            servers.add_web_process([*_SERVE, "--web-only"] if production else _SERVE)
        yield servers


@contextmanager
def bare_consumer(*, production: bool) -> Iterator[Servers]:
    with ExitStack() as stack:
        servers = Servers(stack, THIS_CODE)
        if production:
            servers.add_service("REDIS_URL", Redis())
        for _ in range(DAPHNES_IN_PRODUCTION if production else 1):
            servers.add_web_process(_BARE)
        yield servers


def _wait_until_listening(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.2)
    raise OSError("the server under test did not start")
