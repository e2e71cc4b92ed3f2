"""Plays at many tables on a site of its own, and compares the cost with a bare consumer's."""

import json
import resource
import signal
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import aiohttp
from django.core.management.base import BaseCommand, CommandError

from jasssite.tools.loadtest.figures import measure_tables
from jasssite.tools.loadtest.run import Plan
from jasssite.tools.loadtest.tables import SEATS

RANGES = {"tables": (1, 5000), "seconds": (1, 3600), "interval": (0.02, 10), "churn": (0, 100_000)}


class Command(BaseCommand):
    help = "Measure latency, CPU per move and lost moves, on loopback."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--tables", type=int, required=True)
        parser.add_argument("--seconds", type=float, default=30)
        parser.add_argument("--interval", type=float, default=2, help="seconds between a table's moves")
        parser.add_argument("--churn", type=int, default=0, help="replace each table after this many moves")
        parser.add_argument("--production", action="store_true", help="PostgreSQL, Redis and two Daphnes")
        parser.add_argument("--mix", action="store_true", help="also Hard, chat, reviews and pages")
        parser.add_argument(
            "--against", type=Path, metavar="FOLDER", help="also measure the release in there"
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *, production: bool, mix: bool, against: Path | None, **options: Any) -> None:
        for name, (least, most) in RANGES.items():
            if not least <= options[name] <= most:
                raise CommandError(f"--{name} must be from {least} to {most}.")
        if against and not (against / "jasssite" / "settings.py").is_file():
            raise CommandError(f"--against: {against} holds no checkout of this site.")
        if against and mix:
            raise CommandError("--against compares moves alone, so it cannot go with --mix.")
        plan = Plan(**{name: options[name] for name in Plan._fields})
        allow_open_files(2 * SEATS * plan.tables + 200)
        # So that the servers are stopped, and their folder removed, however this ends.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            figures = measure_tables(plan, production=production, mix=mix, against=against)
        except KeyboardInterrupt:
            raise CommandError("Stopped before the end.") from None
        except (OSError, aiohttp.ClientError) as error:
            raise CommandError(f"The run failed: {str(error) or 'a table did not open in time'}.") from None
        if options["json"]:
            self.stdout.write(json.dumps(figures))
        else:
            self.stdout.write("\n".join(f"{name:<26}{value}" for name, value in figures.items()))


def allow_open_files(count: int) -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most != resource.RLIM_INFINITY and most < count:
        raise CommandError(f"That many tables need {count} open files, and this account may have {most}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, count), most))
