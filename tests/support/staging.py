"""Puts a table of every game, in every phase, into a running site's database, all with the longest names.

Run as a program in that site's environment. It prints the first player's cookie and the pages to visit.
"""

import json
import os
from random import Random

import django

from engine.games.schieber.rules import Factors

GAMES = {
    "schieber": {"factors": dict.fromkeys(Factors.model_fields, 2), "target": 1000, "striche": True},
    "differenzler": {},
    "coiffeur": {"rows": 10},
    "bieter": {},
    "molotow": {},
    "sidi": {"target": 1000},
    "schmaus": {},
    "schnellen": {"players": 5, "bidding": True, "exchanging": True},
}
# These look like another game's, and each staged table takes a few seconds.
LEFT_OUT = {("sidi", "choosing-theirs"), ("sidi", "trick-mine"), ("sidi", "trick-theirs")}


def phase_of(game):
    """Names what the first seat is shown, in a way that tells apart all that is laid out differently."""
    from rooms.presenters.pacing import weis_on_show

    view = game.view(0)
    if game.over or game.awaits_deal:
        return "result" if game.over else "count-up"
    turn = "mine" if view.legal else "theirs"
    if not view.trick:
        return f"{getattr(view, 'stage', None) or 'choosing'}-{turn}"
    if game.name == "schmaus":
        if "rob" in view.legal:
            return "robbing-mine"
        return "weis-mine" if view.legal and all(view.weis_shown) and view.weis_calls[1] else None
    if weis_on_show(view):
        return "weis"
    if len(view.taken) == 4 and view.legal and len(view.trick.cards) >= 2:
        return "piles-mine"
    return f"trick-{turn}" if len(view.trick.cards) >= 2 and not view.taken else None


def logs_by_phase(name, rules):
    """Returns for each phase, the shortest log that leads there, from a few matches played at random."""
    from engine.games import new_game
    from engine.records import advance
    from tests.engine.every_game import random_step

    found = {}
    for seed in range(4):
        game, rng, steps = new_game(name, rules), Random(seed), []
        while not game.over:
            steps.append(random_step(game, rng))
            game = advance(game, steps[-1])
            found.setdefault(phase_of(game), list(steps))
    return {phase: steps for phase, steps in found.items() if phase and (name, phase) not in LEFT_OUT}


def stage():
    from importlib import import_module

    from django.conf import settings
    from django.db import transaction
    from django.urls import reverse

    from engine.games import new_game
    from rooms.common.names import MAX_NAME
    from rooms.core.changes import change_room
    from rooms.core.log import append
    from rooms.core.matches import open_room, start_match
    from rooms.core.players import ensure_player
    from rooms.core.table import load_table
    from rooms.models import Action, Player, Room

    session = import_module(settings.SESSION_ENGINE).SessionStore()
    people = [ensure_player(session), *(Player.objects.create() for _ in range(5))]
    session.save()
    for number, person in enumerate(people):
        Player.objects.filter(pk=person.pk).update(name="M" * (MAX_NAME - number) + "W" * number)

    def table(kind, name, steps=None):
        game = new_game(name, GAMES[name])
        count = {"solo": 1, "quick": game.seats, "friends": game.seats + (steps is None)}[kind]
        ids, clock = [person.pk for person in people[:count]], 0 if kind == "solo" else 60
        options = {"game": name, "rules": game.full_rules, "level": "normal", "turn_seconds": clock}
        room = open_room(kind, ids, host=None if kind == "quick" else people[0], **options)
        if steps is not None:
            change_room(room.pk, start_match)
            state = load_table(room.pk)
            for step in steps:
                state = append(state, step, Action.By.PERSON if isinstance(step, str) else Action.By.DEALER)
            # All but the viewer are for a rematch, which takes the most room.
            room.members.exclude(player=people[0]).update(wants_rematch=True)
        return Room.objects.get(pk=room.pk)

    tables, pages = {}, {}
    with transaction.atomic():
        ids = [people[1].pk, people[0].pk]
        invited = open_room("friends", ids, host=people[1], game="schieber", rules={}, level="hard")
        tables["first guest's lobby"] = invited.get_absolute_url()
        for name, rules in GAMES.items():
            tables[f"{name} lobby"] = table("friends", name).get_absolute_url()
            for phase, steps in logs_by_phase(name, rules).items():
                # A solo table has other buttons, and a public one another result.
                kinds = ("solo", "quick") if name == "schieber" else ()
                for kind in (*kinds[: 1 + (phase == "result")], "friends"):
                    room = table(kind, name, steps)
                    tables[f"{name} {kind} {phase}"] = room.get_absolute_url()
                if phase == "result":
                    pages[f"{name} overview"] = reverse("match", args=[room.match.key])
                    pages[f"{name} replay"] = reverse("replay", args=[room.match.key, 2]) + "#6"
                    pages["fair"] = reverse("fair", args=[room.match.key])
    cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session.session_key}
    return {"cookie": cookie, "tables": tables, "pages": pages}


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "jasssite.settings"
    django.setup()
    print(json.dumps(stage()))
