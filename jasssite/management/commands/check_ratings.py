import json
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from bots.players import Level

FEWEST_DEALS = 100


class Command(BaseCommand):
    help = (
        "Measures how many deals the rating needs to tell two close players apart, and how many points need."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--deals", type=int, default=6000, help="in the pool (default: %(default)s)")
        parser.add_argument("--scoring", type=str.lower, choices=("simple", "classic"), default="simple")
        parser.add_argument("--seed", type=int, default=1, help="decides the cards (default: %(default)s)")
        parser.add_argument("--anchors", action="store_true", help="measure Easy's and Hard's skill instead")
        parser.add_argument("--json", action="store_true", help="end with the figures as a line of JSON")

    def handle(self, *, deals: int, scoring: str, seed: int, anchors: bool, **options: Any) -> None:
        if deals < FEWEST_DEALS or seed < 0:
            raise CommandError(f"--deals must be {FEWEST_DEALS} or more, and --seed 0 or more")
        from bots.rating import check, pool  # They load numba.

        rules = {"scoring": scoring}
        if anchors:
            skills = {one: check.measured_anchor(one, rules, deals, seed) for one in (Level.EASY, Level.HARD)}
            lines = [
                f"{one} adds {mean:.1f} ± {margin:.1f} points a deal"
                for one, (mean, margin) in skills.items()
            ]
            self.stdout.write("\n".join([*lines, json.dumps(skills)] if options["json"] else lines))
            return
        try:
            found = check.Pool(list(islice(pool.pooled_deals(rules, seed), deals)), seed).findings()
        except check.TooClose:
            raise CommandError(f"{deals} deals are too few to show who is better. Raise --deals.") from None
        self.stdout.write(
            f"Normal, and Normal with Easy's move one time in four, are in the right order 95 times in 100\n"
            f"  by the rating after {found.deals_needed} deals\n"
            f"  by their points after {found.deals_needed_by_points} deals\n"
            f"which is {found.ratio} times as many (95%: {' to '.join(map(str, found.ratio_interval))}).\n"
            f"After {check.RUN_OF_CARDS} deals Normal has, with"
        )
        runs = {"any cards": found.any_cards, "good cards": found.good_cards, "bad cards": found.bad_cards}
        for cards, run in runs.items():
            self.stdout.write(
                f"  {cards}: {run.points_a_deal} points a deal, rated {run.rating} ± {run.margin}"
            )
        if options["json"]:
            self.stdout.write(json.dumps(found._asdict()))
