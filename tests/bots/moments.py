"""Moments of every game, under a spread of options."""

from functools import cache
from random import Random

from engine.games import new_game
from tests.engine.every_game import play_at_random

ALL_OF_SCHNELLEN = {"bidding": True, "force": True, "hearts_double": True, "exchanging": True}
TABLES = [
    ("schieber", {"target": 1000}),
    (
        "schieber",
        {"target": 1000, "slalom": True, "kreuzweis": True, "low_fours": True, "undeufe_fourfold": True},
    ),
    ("schieber", {"tournament": 8, "slalom": True}),
    ("differenzler", {}),
    ("molotow", {}),
    ("coiffeur", {}),
    ("coiffeur", {"rows": 10}),
    ("bieter", {}),
    ("sidi", {"target": 1000}),
    ("schnellen", {}),
    ("schnellen", {"players": 3, "follow_first": False, "exchanging": True}),
    ("schnellen", {"players": 5, **ALL_OF_SCHNELLEN}),
    ("schnellen", {"players": 5, "exchanging": True, "force": True}),
    ("schnellen", {"players": 3, "bidding": True, "follow_first": False}),
    ("schmaus", {}),
]


def moments_of(name, rules, seed, deals=2):
    """Each moment of random play at which a seat has a choice."""
    moments = play_at_random(name, rules, seed, deals=deals).moments
    return [game for game in moments if len(game.legal()) > 1]


@cache
def decisions():
    """A game's name and a view: one for each kind of decision at each table."""
    found = {}
    for at, (name, rules) in enumerate(TABLES):
        for game in moments_of(name, rules, at):
            view = game.view(game.to_act)
            found.setdefault(
                (at, getattr(view, "stage", None), bool(view.trick and view.trick.cards)), (name, view)
            )
    return list(found.values())


def played_by(player, name, rules, seed, deals):
    """The match after so many deals, or at its end."""
    rng, game = Random(seed), new_game(name, rules)
    while not game.over and (deals := deals - game.awaits_deal) >= 0:
        if game.awaits_deal:
            game = game.deal(game.shuffle(rng))
        game = game.act(game.to_act, player(game.view(game.to_act), rng))
    return game
