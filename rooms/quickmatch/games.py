"""The games that strangers can play, each under fixed rules."""

from collections.abc import Iterable

from bots.rating.deals import can_be_rated
from engine.game import Json
from engine.games import new_game
from engine.games.schieber.rules import TEAMS

RULES: dict[str, Json] = {
    "schieber": {"scoring": "simple", "target": 1000, "weis": True},
    "differenzler": {"deals": 4},
    "coiffeur": {"rows": 8},
    "sidi": {"target": 1000},
    "schmaus": {"target": 1000},
}
COMMON = "schieber"
"""The default game. Everyone knows it, so even a short queue can agree on it."""
SEATS = {game: new_game(game, rules).seats for game, rules in RULES.items()}
FOR_PAIRS = tuple(game for game, rules in RULES.items() if new_game(game, rules).sides == TEAMS)
RATEABLE = tuple(game for game, rules in RULES.items() if can_be_rated(game, rules))
SESSION_KEY = "quick game"
PAIR_SESSION_KEY = "quick pair"
RATED_SESSION_KEY = "quick rated"


def on_offer(pair: str) -> tuple[str, ...]:
    """Returns the games on offer to a pair, or to a single player if `pair` is empty."""
    return FOR_PAIRS if pair else tuple(RULES)


def offered(games: Iterable[str], pair: str = "") -> tuple[str, ...]:
    """Filters `games` to those on offer, without duplicates. Falls back to the default game."""
    return tuple(game for game in dict.fromkeys(games) if game in on_offer(pair)) or (COMMON,)


def initial_games(wish: str, pair: str = "") -> tuple[str, ...]:
    return offered([wish, COMMON], pair)
