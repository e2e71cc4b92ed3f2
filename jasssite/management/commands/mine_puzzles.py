import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from pydantic import ValidationError

from bots.puzzles import Difficulty, Theme, read_puzzles


class Command(BaseCommand):
    help = "Finds puzzles in computers' play, and adds them to a file. It can be stopped and started again."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the site's own is bots/puzzles/puzzles.jsonl")
        parser.add_argument("--each", type=int, default=100, help="of each theme (default: %(default)s)")
        parser.add_argument("--minutes", type=float, default=60, help="at most (default: %(default)s)")
        parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")

    def handle(self, file: Path, each: int, minutes: float, seed: int, **options: Any) -> None:
        from bots.puzzles.mining import Miner  # It loads numba.

        try:
            file.touch()
            puzzles = read_puzzles(file)
        except OSError as error:
            raise CommandError(f"Cannot use {file}: {error.strerror}.") from None
        except (ValidationError, UnicodeDecodeError):
            raise CommandError(f"{file} holds something other than puzzles.") from None
        deals, until = 0, time.monotonic() + 60 * minutes
        with file.open("a", encoding="utf-8") as out:
            for puzzle in Miner(each, puzzles).puzzles(seed):
                deals += 1
                if puzzle:
                    puzzles.append(puzzle)
                    print(puzzle.model_dump_json(), file=out, flush=True)
                if time.monotonic() > until:
                    break
        found = Counter((puzzle.theme, puzzle.difficulty) for puzzle in puzzles)
        for theme in Theme:
            self.stdout.write(f"{theme}: " + ", ".join(f"{found[theme, one]} {one}" for one in Difficulty))
        self.stdout.write(f"{len(puzzles)} puzzles, after {deals} more deals")
