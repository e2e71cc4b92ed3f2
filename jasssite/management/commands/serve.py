"""The whole site in one process: Daphne, a Celery worker and SQLite."""

import ipaddress
import logging
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from threading import Thread
from typing import Any

import ifaddr
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection
from filelock import FileLock

from jasssite.celery import start_embedded_worker
from jasssite.configuration.staticfiles import collect_if_changed
from jasssite.device.build import BuildFailed, build_if_outdated
from jasssite.device.files import has_runtime
from jasssite.operations import keys, locks, wal
from jasssite.operations.probes import known_migrations

logger = logging.getLogger(__name__)

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

# After this long the site starts without offline play, and offers it once it is there.
OFFLINE_PLAY_WAIT_SECONDS = 60


class Command(BaseCommand):
    help = "Migrate the database, then run the whole site with no other service."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--web-only", action="store_true", help="only Daphne: no migration, worker or beat"
        )
        parser.add_argument(
            "--get-offline-play", action="store_true", help="fetch its runtime, as ./run does"
        )

    def handle(
        self, *args: Any, host: str, port: int, web_only: bool, get_offline_play: bool, **options: Any
    ) -> None:
        if web_only and not settings.REDIS_URL:
            raise CommandError("--web-only needs REDIS_URL, through which it reaches the workers.")
        address = free_address(host.strip(), port)
        if not address.is_loopback and not settings.JASS_HOSTS:
            # A phone may know this machine by any of its addresses and names.
            settings.ALLOWED_HOSTS = ["*"]
        if not settings.JASS_PROXIES:
            settings.JASS_PORT_ON_THE_NETWORK = port if address.is_unspecified else None
            settings.SESSION_COOKIE_SECURE = settings.CSRF_COOKIE_SECURE = settings.SECURE_SSL_REDIRECT = (
                False
            )
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), locks.serving(web_only=web_only):
            self.say("Getting ready. The first start takes up to a minute.")
            getting = Thread(target=self.prepare_offline_play, args=[get_offline_play], daemon=True)
            getting.start()
            if connection.vendor == "postgresql":
                open_named_connection()
            with FileLock(settings.DATA_DIR / "starting.lock"):
                if not web_only:
                    migrate()
                    self.record_key()
                collect_if_changed()
            getting.join(OFFLINE_PLAY_WAIT_SECONDS)
            known_migrations()  # Loaded now, or the first readiness probe would time out.
            if not web_only:
                start_embedded_worker()
            on_sqlite = connection.vendor == "sqlite"
            with wal.checkpointing(connection.settings_dict["NAME"]) if on_sqlite else nullcontext():
                self.listen(address, port)

    def prepare_offline_play(self, fetch: bool) -> None:
        """Says in one line how to get offline play, if the site lacks it."""
        cause = ""
        try:
            if fetch:
                build_if_outdated()
        except BuildFailed as failure:
            cause = f" ({failure})"
        if cause or not has_runtime():
            state = "outdated" if has_runtime() else "off"
            self.say(
                f"Offline play is {state}{cause}. To get it, install npm and run ./run get_offline_play."
            )

    def record_key(self) -> None:
        """Records the secret key's fingerprint, and warns if it differs from the last run's."""
        if not keys.is_in_use(settings.SECRET_KEY):
            logger.warning(
                "The secret key is not the one that this site last ran with, so every guest is signed out. "
                "If that is a mistake, start it again with the earlier SECRET_KEY."
            )
        keys.record_in_use(settings.SECRET_KEY)
        connection.close()

    def listen(self, address: Address, port: int) -> None:
        # Importing these installs Twisted's reactor and reads the collected static files.
        from jasssite.operations.web_server import WebServer  # isort: skip
        from jasssite.asgi import application

        def announce() -> None:
            self.say(f"Jass is running at {' and '.join(urls(address, port))} (Ctrl-C stops it)")

        server = WebServer(application, str(address), port, announce)
        server.run()
        if server.abort_start:
            sys.exit(1)

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def open_named_connection() -> None:
    """Opens the pool under a known application name, so that `restore` can tell that the site is running."""
    connection.settings_dict["OPTIONS"]["application_name"] = locks.APPLICATION_NAME
    connection.pool.open()  # type: ignore[attr-defined]


def migrate() -> None:
    try:
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                # Processes that start together take turns.
                cursor.execute("SELECT pg_advisory_lock(hashtext('jass migrate'))")
            # `fake_initial` mends a first migration that an earlier version was killed in.
            call_command("migrate", interactive=False, fake_initial=True, verbosity=0)
            if connection.vendor == "postgresql":
                cursor.execute("SELECT pg_advisory_unlock_all()")
        connection.close()
    except DatabaseError as error:
        raise CommandError(f"Cannot use the database {connection.settings_dict['NAME']}: {error}") from None


def free_address(host: str, port: int) -> Address:
    """Resolves the host and checks that the port is free. Raises CommandError otherwise."""
    if not 0 < port < 65536:
        raise CommandError(f"--port must be from 1 to 65535, not {port}.")
    try:
        family, *_, place = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        socket.create_server((str(place[0]), port), family=family).close()
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CommandError(
            f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host."
        ) from None
    return ipaddress.ip_address(place[0])


def urls(address: Address, port: int) -> list[str]:
    if address.is_unspecified:
        hosts = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    else:
        hosts = [f"[{address}]" if address.version == 6 else str(address)]
    return [f"http://{host}:{port}/" for host in hosts]
