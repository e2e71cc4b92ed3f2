"""The games that strangers can play, each under fixed rules."""

from collections.abc import Iterable

from engine.game import Json
from engine.games import new_game

RULES: dict[str, Json] = {
    "schieber": {"scoring": "simple", "target": 1000, "weis": True},
    "differenzler": {"deals": 4},
    "coiffeur": {"rows": 8},
}
COMMON = "schieber"
"""The one that everybody knows, and so the one on which a small crowd can agree."""
SEATS = {game: new_game(game, rules).seats for game, rules in RULES.items()}
FOR_PAIRS = tuple(game for game, rules in RULES.items() if len(set(new_game(game, rules).sides)) == 2)
SESSION_KEY = "quick game"
PAIR_SESSION_KEY = "quick pair"


def on_offer(pair: str) -> tuple[str, ...]:
    return FOR_PAIRS if pair else tuple(RULES)


def offered(games: Iterable[str], pair: str = "") -> tuple[str, ...]:
    """Those of the games that quick match offers, in order and each once, or else the common one."""
    return tuple(game for game in dict.fromkeys(games) if game in on_offer(pair)) or (COMMON,)


def ticked_at_first(wish: str, pair: str = "") -> tuple[str, ...]:
    return offered([wish, COMMON], pair)
