"""What the generic tests need to know of each game. A new game adds itself to `KNOWN`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from typing import get_args

from engine.games import GAMES
from engine.games.molotow import tischweis
from engine.records import advance
from engine.weis import stoeck_cards, total

LONGEST_LOG = 5000

OWN_SCORING = {
    "target": (333, 1000, 1500, 2500),
    "factors": (
        None,
        None,
        {"H": 2},
        {"D": 1, "S": 10, "undeufe": 4, "guschti": 5},
        {"slalom": 1, "guschti": 2},
    ),
    "match_bonus": (True, False),
    "striche": (False, True),
    "style": (None, "kreuzjass"),
}
NUMBERS = {"tournament": (0, 4, 8, 12)}


def every_combination(name):
    """Of the values that the game's rules allow."""
    fields = getattr(getattr(GAMES[name].start({"rules": {}}), "setup", None), "rules", None)
    fields = type(fields).model_fields if fields is not None else {}
    own = OWN_SCORING if name == "schieber" else {}
    fields = {key: field for key, field in fields.items() if key not in own}
    values = [
        NUMBERS.get(key) or get_args(field.annotation) or (False, True) for key, field in fields.items()
    ]
    combinations = [dict(zip(fields, chosen, strict=True)) for chosen in product(*values)]
    # A table's own scoring has too many values to combine, so each combination draws one of each.
    rng = Random(name)
    return [
        one | {key: rng.choice(some) for key, some in own.items()}
        for one in combinations
        for _ in range(1 + 2 * bool(own))
    ]


def check_schieber(game):
    line = game.sheet[-1]
    assert sum(tally.cards + tally.last_trick for tally in line.tallies) == 157
    swept = len({trick.taker % 2 for trick in game.phase.taken}) == 1
    assert sum(tally.match for tally in line.tallies) == 100 * (swept and game.rules.with_match_bonus)
    assert min(tally.weis for tally in line.tallies) == 0
    assert game.score == tuple(sum(line.gained[team] for line in game.sheet) for team in (0, 1))


def check_differenzler(game):
    assert sum(game.sheet[-1].points) == 157
    missed = [[abs(line.predictions[seat] - line.points[seat]) for line in game.sheet] for seat in range(4)]
    assert game.score == tuple(map(sum, missed))


def check_molotow(game):
    line = game.sheet[-1]
    assert sum(line.cards) == 157
    assert sum(line.tischweis) == sum(map(tischweis, game.phase.taken))
    assert line.weis.count(0) >= 3
    assert sum(line.stoeck) in (0, -20)


def check_coiffeur(game):
    entry, points = game.sheet[-1], game.phase.points
    swept = all(trick.taker % 2 == entry.team for trick in game.phase.taken)
    assert sum(points) == 157
    assert entry.points == sum(points[entry.team :: 2]) + 100 * swept
    assert len({(one.team, one.factor) for one in game.sheet}) == len(game.sheet)


def check_bieter(game):
    if game.king is not None:
        tallies = game.sheet[-1].tallies
        assert sum(one.cards + one.last_trick + one.laid_away + one.fold for one in tallies) in (157, 257)
        assert sum(one.total - one.weis - one.stoeck for one in tallies) in (157, 257)


def check_schnellen(game):
    if game.play:
        line = game.sheet[-1]
        assert sum(line.tricks) == 5
        for said, tricks, gained in zip(line.said, line.tricks, line.gained, strict=True):
            assert gained / line.multiplier in ((5, -tricks) if said.stays else (1,))
            assert gained != 0


def check_schmaus(game):
    tallies, tricks = game.sheet[-1].tallies, game.phase.taken
    assert len(tricks) == 18
    assert sum(tally.cards + tally.last_trick for tally in tallies) == 157
    assert sum(tally.match for tally in tallies) == 100 * (len({trick.taker for trick in tricks[9:]}) == 1)
    assert sum(tally.stoeck for tally in tallies) == 20 * (game.phase.stoeck_holder is not None)
    assert [tally.weis for tally in tallies] == [total(shown) for shown in game.view(None).weis_shown]


def check_sidi(game):
    if contract := game.auction.contract:
        result, swept = game.sheet[-1].result, len({trick.taker % 2 for trick in game.phase.taken}) == 1
        assert sum(result.cards) == 157
        assert sorted(result.stake) == [0, contract.amount * (1 + contract.doubled)]
        assert sum(game.score) - sum(game.sheet[-1].before) == 157 + 100 * swept + sum(result.stake)


def weis_and_stoeck(game):
    """Worked out from the referee's state, not from a view. A secret Stöck is not among it."""
    deal = game.phase
    if not hasattr(deal, "weis"):
        return None
    plays = [play for trick in (*deal.taken, deal.trick) for play in trick.plays]
    calls = [[weis.points for weis in deal.weis[seat][:1]] for seat, _ in plays[: game.seats]]
    teams, best = getattr(deal, "teams", game.sides), deal.best_weis_seat
    shown = [weis for seat, weis in enumerate(deal.weis) if best is not None and teams[seat] == teams[best]]
    both_played = all(card in [card for _, card in plays] for card in stoeck_cards(deal.mode))
    return calls, shown, deal.stoeck_holder if both_played or game.over else None


def announced_in_bieter(game):
    shown = game.auction.face_down if game.auction and not game.upcard else None
    counted = game.sheet[-1].tallies if game.sheet and game.to_act is None else None
    return weis_and_stoeck(game), shown, counted


def announced_in_schmaus(game):
    deal = game.phase
    rounds = [([weis and weis.points for weis in one.called], one.scored) for one in deal.weis_rounds]
    return rounds, deal.stoeck_announced


@dataclass(frozen=True)
class Known:
    check_points: Callable
    """Asserts that the points of a deal that was played out add up."""
    announced: Callable = lambda game: None
    """What the rules have made the hidden cards tell the table so far."""
    seen: Callable = lambda game, seat: ()
    """Cards that a seat has seen, beyond its hand and those played."""


KNOWN = {
    "schieber": Known(check_schieber, weis_and_stoeck),
    "differenzler": Known(check_differenzler, seen=lambda game, seat: [game.upcard]),
    "coiffeur": Known(check_coiffeur),
    "schnellen": Known(
        check_schnellen,
        seen=lambda game, seat: [
            game.opening.upcard,
            *(() if seat is None else game.opening.hands[seat] + game.opening.laid_away[seat]),
        ],
    ),
    "bieter": Known(
        check_bieter,
        announced_in_bieter,
        seen=lambda game, seat: [game.upcard] if game.upcard else (game.auction or game.phase).face_up,
    ),
    "molotow": Known(check_molotow, weis_and_stoeck),
    "schmaus": Known(
        check_schmaus,
        announced_in_schmaus,
        seen=lambda game, seat: [game.phase.turned_up, *(() if seat is None else game.phase.hands[seat])],
    ),
    "sidi": Known(check_sidi),
}


@dataclass(frozen=True)
class Played:
    log: list
    moments: list
    """The game before each step of the log, and after the last."""


def random_step(game, rng):
    """Each kind of action is as likely as any other, so that one pass is not lost among a hundred bids."""
    if game.awaits_deal:
        return game.shuffle(rng)
    kind = rng.choice(sorted({action.partition("-")[0] for action in game.legal()}))
    return rng.choice([action for action in game.legal() if action.partition("-")[0] == kind])


def play_at_random(name, rules, seed, *, deals=LONGEST_LOG):
    rng, game = Random(seed), GAMES[name].start({"rules": rules})
    log, moments = [], [game]
    while not game.over and len(log) < LONGEST_LOG and (deals := deals - game.awaits_deal) >= 0:
        log.append(random_step(game, rng))
        moments.append(game := advance(game, log[-1]))
    return Played(log, moments)


@cache
def whole_matches(name):
    """Four under the default rules, and six under rules drawn from every combination."""
    rules = [{}] * 4 + Random(name).choices(every_combination(name), k=6)
    return [play_at_random(name, one, seed) for seed, one in enumerate(rules)]


@cache
def openings(name):
    """The first deal under every combination of options."""
    return [play_at_random(name, rules, seed, deals=1) for seed, rules in enumerate(every_combination(name))]
