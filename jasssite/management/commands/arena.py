import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from bots.arena import ArenaError, compare, contestant_named, play_matches
from engine.game import Json
from engine.games import GAMES


def _read_rules(text: str | None) -> Json | None:
    if text is None:
        return None
    try:
        rules = json.loads(text)
    except (ValueError, RecursionError):
        rules = None
    if not isinstance(rules, dict):
        raise CommandError("""--rules must be a JSON object, such as '{"slalom": true}'""")
    return rules


class Command(BaseCommand):
    help = "Plays duplicate deals or whole matches between two players, and prints how the first one did."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "first",
            metavar="A",
            help="random, easy, normal, hard, or in Schieber policy or a jass-kit URL; a+b is a mixed team",
        )
        parser.add_argument("second", metavar="B", help="its opponent, named in the same way")
        length = parser.add_mutually_exclusive_group()
        length.add_argument(
            "--deals", type=int, default=500, help="each is played from every side (default: 500)"
        )
        length.add_argument("--matches", type=int, help="counts whole matches won, in place of points")
        parser.add_argument("--seed", type=int, default=1, help="decides the cards (default: 1)")
        parser.add_argument("--game", default="schieber", help=f"{', '.join(GAMES)} (default: schieber)")
        parser.add_argument("--rules", metavar="JSON", help="the game's options, as in a match record")

    def handle(
        self,
        *,
        first: str,
        second: str,
        deals: int,
        matches: int | None,
        seed: int,
        game: str,
        rules: str | None,
        **options: Any,
    ) -> str:
        def show_progress(done: int, of: int) -> None:
            if self.stderr.isatty():
                self.stderr.write(f"{done}/{of}", style_func=str, ending="\r")

        terms: dict[str, Any] = {"seed": seed, "game": game, "rules": _read_rules(rules)}
        try:
            players = contestant_named(first, game), contestant_named(second, game)
            if matches is None:
                return compare(*players, deals=deals, progress=show_progress, **terms).report()
            return play_matches(*players, matches=matches, progress=show_progress, **terms).report()
        except ArenaError as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("stopped before the last deal", returncode=130) from None
