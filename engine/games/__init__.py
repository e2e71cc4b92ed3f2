"""The registry of games, by the name that records use."""

from engine.errors import Malformed
from engine.game import Game, Json
from engine.games.bieter import Bieter
from engine.games.coiffeur import Coiffeur
from engine.games.differenzler import Differenzler
from engine.games.molotow import Molotow
from engine.games.schieber import Schieber
from engine.games.schmaus import Schmaus
from engine.games.schnellen import Schnellen
from engine.games.sidi import Sidi

GAMES: dict[str, type[Game]] = {
    game.name: game for game in (Schieber, Differenzler, Coiffeur, Schnellen, Bieter, Molotow, Schmaus, Sidi)
}


def game_named(name: str) -> type[Game]:
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        raise Malformed(f"{name[:20]!r} is not a game; choose from {', '.join(GAMES)}") from None


def new_game(name: str, rules: Json) -> Game:
    """Returns a match under these rules, before its first deal."""
    return game_named(name).start({"rules": rules})
