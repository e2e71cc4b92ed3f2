"""Replays a device's match with the engine. It needs no database, so it runs before any lock."""

from itertools import pairwise
from typing import NamedTuple

from bots.players import Level
from engine.errors import Illegal, Malformed
from engine.fairness import fair_deal
from engine.game import Game, Json
from engine.games import new_game
from engine.records import Step
from rooms.device.stored import SEAT, StoredMatch
from rooms.models import Action
from rooms.screen.state import TAKE_BACK

MOST_STEPS = 10_000
MOST_LEVEL_CHANGES = 500
LONGEST_ACTION = 40


class RefereedMatch(NamedTuple):
    stored: StoredMatch
    game: Game
    """After the last step."""
    steps: list[tuple[Step, Action.By]]
    taken_back: bool


def referee_match(stored: StoredMatch) -> RefereedMatch:
    """Returns the match if it is legal and over, or raises Malformed.

    Who made each step follows from the turn and the levels, whatever the log says.
    """
    if len(stored.log) > MOST_STEPS:
        raise Malformed(f"a match has at most {MOST_STEPS} steps")
    game = new_game(stored.game, new_game(stored.game, stored.rules).full_rules)
    changes = _level_changes(stored, game.seats)
    levels, deals, taken_back = changes[0], 0, False
    earlier: list[Game] = []
    steps: list[tuple[Step, Action.By]] = []
    for seq, logged in enumerate(stored.log):
        step, levels = logged.step, changes.get(seq, levels)
        try:
            if game.over:
                raise Malformed("the match is already over")
            if isinstance(step, str):
                seat = game.to_act
                earlier.append(game)
                game = _after_action(game, step)
                by = Action.By.PERSON if seat is None or seat == SEAT else Action.By(levels[seat].value)
                steps.append((step, by))
            elif TAKE_BACK in step:
                undone = _actions_undone(step, len(earlier))
                game, earlier, taken_back = earlier[-undone], earlier[:-undone], True
                steps.append(({TAKE_BACK: undone}, Action.By.PERSON))
            else:
                dealt = _checked_deal(game, step, stored.seed, deals)
                game, earlier, deals = game.deal(dealt), [], deals + 1
                steps.append((dealt, Action.By.DEALER))
        except (Illegal, Malformed) as error:
            raise Malformed(f"step {seq}: {error}") from None
    if not game.over:
        raise Malformed("the match is not over")
    return RefereedMatch(stored, game, steps, taken_back)


def _level_changes(stored: StoredMatch, seats: int) -> dict[int, tuple[Level, ...]]:
    if len(stored.levels) > MOST_LEVEL_CHANGES:
        raise Malformed(f"levels: a match has at most {MOST_LEVEL_CHANGES} changes")
    firsts = [first for first, _levels in stored.levels]
    in_order = firsts[:1] == [0] and all(one < other <= len(stored.log) for one, other in pairwise(firsts))
    if not in_order or any(len(levels) != seats for _first, levels in stored.levels):
        raise Malformed("levels: every seat needs one, from step 0 on and in the order of the steps")
    return dict(stored.levels)


def _after_action(game: Game, action: str) -> Game:
    if len(action) > LONGEST_ACTION:
        raise Malformed(f"an action has at most {LONGEST_ACTION} characters")
    return game.act(game.to_act, action)


def _actions_undone(step: Json, most: int) -> int:
    undone = step[TAKE_BACK]
    if type(undone) is not int or not 1 <= undone <= most:
        raise Malformed("only actions of the current deal can be taken back")
    return undone


def _checked_deal(game: Game, step: Json, seed: str, number: int) -> Json:
    """Returns the deal as the engine writes it, so that nothing else in the step is stored."""
    if not game.awaits_deal:
        raise Malformed("no deal is due")
    dealt = fair_deal(game, seed, number, ())
    if game.deal(step) != game.deal(dealt):
        raise Malformed("the cards are not those that follow from the seed")
    return dealt
