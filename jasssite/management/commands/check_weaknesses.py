from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from bots.puzzles import Theme
from bots.weaknesses.profile import ENOUGH_DEALS


class Command(BaseCommand):
    help = "Measures how often a weakness that was planted in a computer is named after 100 deals."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--deals", type=int, default=250, help="for each computer (default: 250)")
        parser.add_argument("--seed", type=int, default=2, help="decides the cards (default: 2)")
        parser.add_argument("--pool", type=Path, help="a file that keeps the reviewed deals for the next run")

    def handle(self, *, deals: int, seed: int, pool: Path | None, **options: Any) -> None:
        if deals < ENOUGH_DEALS:
            raise CommandError(f"a margin needs at least {ENOUGH_DEALS} deals, not {deals}")
        from bots.weaknesses import benchmark, pools  # They load numba.

        try:
            reviewed = pools.pool_of([None, *Theme], deals, seed, kept_in=pool)
        except (OSError, ValueError) as error:
            raise CommandError(f"cannot keep the deals in {pool}: {error}") from error
        for line in benchmark.themes_named(reviewed, seed):
            self.stdout.write(line)
