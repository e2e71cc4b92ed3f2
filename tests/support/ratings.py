"""Rated matches played straight into the database, always with the same cards."""

from random import Random

from bots.players import Level, player_for
from rooms.core.changes import change_room
from rooms.core.log import append
from rooms.core.matches import open_room, start_match
from rooms.core.table import load_table
from rooms.models import Action, Room
from rooms.play import shuffle
from rooms.ratings.models import RatedSeat, Rating, WeeklyRating

RULES = {"scoring": "simple", "target": 1000, "weis": True}


def rated_room(*devices, kind=None, seed=9, rules=RULES, game="schieber"):
    kind = kind or ("quick" if len(devices) > 1 else "rated")
    ids = [device.player.pk for device in devices]
    room = open_room(kind, ids, game=game, rules=rules, level="normal", host_id=ids[0])
    change_room(room.pk, lambda locked: start_match(locked, seed=f"{seed:064x}"))
    return Room.objects.get(pk=room.pk)


def play(room, deals=0, *, steps=0, throwing=(), clock=()):
    """So many deals to their end, or so many steps. Seats that are `throwing` play at random."""
    table, normal = load_table(room.pk), player_for("schieber", Level.NORMAL)
    last = table.seq + steps
    while table.in_play and (deals or table.seq < last):
        seat, rng = table.game.to_act, Random(table.seq)
        if seat is None:
            table = append(table, shuffle.next_deal(table, {}), Action.By.DEALER)
            continue
        step = rng.choice(table.game.legal()) if seat in throwing else normal(table.game.view(seat), rng)
        by = Action.By.CLOCK if seat in clock else Action.By.PERSON
        table = append(table, step, Action.By.NORMAL if table.computer_plays(seat) else by)
        deals -= bool(deals and table.game.to_act is None)
    return table


def seats_of(device):
    return list(RatedSeat.objects.filter(player=device.player).order_by("deal__position"))


def stakes_of(device):
    return [seat.stake for seat in seats_of(device)]


def shown(device):
    return Rating.objects.filter(player=device.player).values_list("shown", flat=True).first()


def all_ratings():
    return (
        sorted(Rating.objects.values_list("player", "mean", "variance", "shown", "deals", "provisional")),
        sorted(WeeklyRating.objects.values_list("player", "week", "deals", "gain", "shown")),
    )
