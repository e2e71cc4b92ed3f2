from typing import Any

from django.core.management.base import BaseCommand

from bots.puzzles import shipped


class Command(BaseCommand):
    help = "Has Hard solve the site's puzzles again, and names those whose answer is no longer clearly best."
    requires_system_checks = []

    def handle(self, **options: Any) -> str:
        from bots.puzzles.solving import still_holds  # It loads numba.

        puzzles = list(shipped().values())
        lines = [str(line) for line, puzzle in enumerate(puzzles, 1) if not still_holds(puzzle)]
        verdict = f"{len(puzzles) - len(lines)} of {len(puzzles)} puzzles hold."
        return f"{verdict} Delete these lines of puzzles.jsonl: {', '.join(lines)}" if lines else verdict
