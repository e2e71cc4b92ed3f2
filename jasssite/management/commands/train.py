from math import inf
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from bots.training.files import WEIGHTS, TrainingError
from bots.training.run import DEALS, TrainingRun, train


class Command(BaseCommand):
    help = "Trains Hard's networks. Run it again with the same arguments to resume."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="for the checkpoint and the weights")
        parser.add_argument("--deals", type=int, default=DEALS, help="default: %(default)s")
        parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
        parser.add_argument("--start", type=Path, help="weights to go on from; default: a copy of Normal")
        parser.add_argument("--minutes", type=float, default=inf, help="ends the run after this time")

    def handle(
        self, *, folder: Path, deals: int, seed: int, start: Path | None, minutes: float, **options: Any
    ) -> str:
        try:
            for progress in train(TrainingRun(deals, seed, start, minutes), folder):
                self.stdout.write(f"{progress.deals} deals saved after {progress.minutes:.1f} minutes")
                for name, gain in progress.gains.items():
                    self.stdout.write(f"  {gain} points of share over the shipped weights {name}")
                self.stdout.flush()
        except (TrainingError, OSError) as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("stopped; the same command resumes", returncode=130) from None
        return f"The weights are in {folder / WEIGHTS}"
