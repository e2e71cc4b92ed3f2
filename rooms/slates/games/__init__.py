"""How each kind of slate is typed in and shown. Nothing else in `rooms.slates` asks which kind it is.

A kind has a module here, in engine/slates/ and in static/js/slates/games/, and a template. One with options
is also named in slate.css, which shows the chosen game's on the set-up page.
"""

from typing import Any, NamedTuple

from rooms.presenters import PRESENTERS
from rooms.slates.games.base import SlateGame
from rooms.slates.games.coiffeur import CoiffeurSlate
from rooms.slates.games.differenzler import DifferenzlerSlate
from rooms.slates.games.free import FreeSlate
from rooms.slates.games.passe import PasseSlate
from rooms.slates.games.schieber import SchieberSlate
from rooms.slates.games.sidi import SidiSlate

GAMES: dict[str, type[SlateGame]] = {
    game.name: game
    for game in (SchieberSlate, CoiffeurSlate, DifferenzlerSlate, SidiSlate, FreeSlate, PasseSlate)
}


class GameName(NamedTuple):
    name: str
    title: Any


GAME_NAMES = {
    name: GameName(name, game.title) for games in (PRESENTERS, GAMES) for name, game in games.items()
}
"""Every game that a result can be of, online or on a slate."""
