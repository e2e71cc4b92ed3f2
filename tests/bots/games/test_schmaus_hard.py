"""Hard's compiled rules, solver and guesses, each held to the engine."""

from dataclasses import replace
from math import inf
from random import Random

import numpy as np
import pytest

from bots.games.schmaus import hard, normal
from bots.games.schmaus.hard import guessing
from bots.games.schmaus.hard import table as compiled
from bots.games.schmaus.hard.ending import new_workspace, solve
from bots.games.schmaus.memory import SchmausMemory
from engine.games.schmaus import Schmaus
from tests.bots.moments import moments_of
from tests.engine.every_game import play_at_random
from tests.engine.positions import after, schmaus_deal, schmaus_ending


def open_table(game):
    """The compiled table with every card filled in."""
    deal, seat = game.phase, game.to_act
    numbering = compiled.Numbering(deal.mode)
    tables = hard.table_as_seen(SchmausMemory(game.view(seat)), numbering)
    tables["hands"] = [*map(numbering.cards, deal.hands)]
    tables["stock"][0, : len(deal.stock)] = [*map(numbering.card, reversed(deal.stock))]
    tables["stoeck"] = -1 if deal.stoeck_holder is None else deal.stoeck_holder
    return tables, numbering


def worth(game, seat):
    won = (seat in game.winners) - (1 - seat in game.winners)
    return game.score[seat] - game.score[1 - seat] + compiled.WIN * won


def brute_force(game, seat):
    if game.to_act is None:
        return worth(game, seat)
    best = max if game.to_act == seat else min
    return best(brute_force(game.act(game.to_act, action), seat) for action in game.legal())


def solved(game, seat, workspace=None):
    workspace = workspace or new_workspace()
    workspace[0][0] = open_table(game)[0][0]
    return solve(workspace, seat, 9)


def ending(seed, held):
    """Random play until each holds so many cards. In two of three, the target is within reach."""
    game = play_at_random("schmaus", {}, seed, deals=1).moments[-1 - 2 * held]
    rng, line = Random(seed), game.sheet[-1]
    needs = [rng.randint(1, 12 * held) if seed % 3 else 400 for _ in range(2)]
    before = tuple(1000 - need - gained for need, gained in zip(needs, line.gained, strict=True))
    return replace(game, sheet=(replace(line, before=before),))


def test_the_compiled_rules_follow_the_engine_through_whole_matches():
    for seed in range(6):
        match = play_at_random("schmaus", {}, seed)
        for game, step, then in zip(match.moments, match.log, match.moments[1:], strict=False):
            if not isinstance(step, str):
                (table,), numbering = open_table(then)
                continue
            deal, seat = game.phase, game.to_act
            if deal.trick.must_follow and deal.trick.cards:
                legal = numbering.cards(deal.trick.legal(deal.hands[seat]))
                assert compiled.answers(table["hands"][seat], table["led"]) == legal
            if step == "rob":
                compiled.rob(table)
            else:
                played = next(card for card in deal.hands[seat] if card.code == step)
                compiled.play(table, numbering.card(played), compiled.own_call(table))
            assert list(table["hands"]) == [*map(numbering.cards, then.phase.hands)]
            assert tuple(1000 - table["needs"]) == then.score
            assert compiled.is_over(table) == (then.to_act is None)


@pytest.mark.parametrize(("held", "seeds"), [(2, range(30)), (3, range(30)), (4, range(12)), (5, (0, 1))])
def test_the_solver_agrees_with_brute_force_on_the_engine(held, seeds):
    workspace = new_workspace()
    for game in (ending(seed, held) for seed in seeds):
        assert solved(game, 0, workspace) == brute_force(game, 0)


def test_with_more_cards_a_worth_is_that_of_the_best_move_whatever_was_solved_before():
    """Together with brute force on few cards, this holds the solver to the engine on all nine."""
    shared = new_workspace()
    for seed in range(6):
        game = ending(seed, 9)
        while game.to_act is not None:
            moved = [game.act(game.to_act, action) for action in game.legal()]
            worths = [worth(one, 0) if one.to_act is None else solved(one, 0) for one in moved]
            best = (min if game.to_act else max)(worths)
            assert solved(game, 0, shared) == best
            game = moved[worths.index(best)]


def test_hard_plays_the_last_nine_tricks_perfectly():
    for seed in range(0, 18, 3):
        game, rng = ending(seed, 9), Random(seed)
        seat, promised = game.to_act, solved(game, game.to_act)
        while game.to_act is not None:
            assert solved(game, seat) == promised
            game = game.act(game.to_act, hard.decide(game.view(game.to_act), rng, inf))
        assert worth(game, seat) == promised


def test_hard_gives_up_points_to_reach_the_target_first():
    hands = "HJ D10", "H9 DA"
    assert hard.decide(schmaus_ending(*hands).view(0), Random(0), inf) == "D10"
    assert hard.decide(schmaus_ending(*hands, start=(970, 990)).view(0), Random(0), inf) == "HJ"


def guessed(game, number=50):
    numbering = compiled.Numbering(game.phase.mode)
    memory = SchmausMemory(game.view(game.to_act))
    return guessing.guesses(memory, numbering, number, Random(0)), numbering


def test_every_guess_deals_the_unseen_cards_and_makes_the_call_that_was_heard():
    calls = set()
    for game in (game for seed in range(6) for game in moments_of("schmaus", {}, seed)):
        (found, numbering), deal, other = guessed(game, 10), game.phase, 1 - game.to_act
        theirs = numbering.cards(SchmausMemory(game.view(game.to_act)).theirs)
        assert len(found)
        for hand, _, call, *stock in found.tolist():
            assert (hand.bit_count(), hand & theirs) == (len(deal.hands[other]), theirs)
            assert hand + sum(1 << card for card in stock) == numbering.cards(
                deal.hands[other] + deal.stock[:-1]
            )
            if deal.trick.cards and deal.stock:
                calls.add(heard := game.view(None).weis_calls[other])
                assert compiled.WEIS_POINTS[call] == heard
    assert calls >= {0, 20, 50}


def test_a_weis_that_lost_is_remembered_by_its_value():
    deal = schmaus_deal("DJ DQ DK DA S6 S8 C7 H7 H9", "C9 C10 CJ CQ S7 S9 D7 D9 H8", "HA SA SQ")
    game = after(Schmaus.start({"rules": {}}).deal(deal), "S8 S7")
    found, numbering = guessed(game, 200)
    assert len(found) == 200
    for hand in found[:, guessing.HAND]:
        # The hand of the first trick, but for the card drawn since.
        earlier = hand | numbering.cards(game.phase.taken[0].cards[1:])
        assert compiled.WEIS_POINTS[compiled.best_weis(earlier, 0, 0)] >= 50


def test_calls_that_no_guess_fits_still_leave_guesses(monkeypatch):
    monkeypatch.setattr(guessing, "_fitting", lambda *_: np.zeros(compiled.NO_WEIS + 1))
    game = moments_of("schmaus", {}, 0)[8]
    assert len(guessed(game)[0]) == 50


def test_a_search_that_runs_out_of_time_answers_with_the_best_so_far(monkeypatch):
    game, trials = ending(0, 9), []
    monkeypatch.setattr(hard, "is_past", lambda deadline: bool(trials))
    monkeypatch.setattr(
        hard, "worths_of", lambda card, seen, some, *_: trials.append(card) or np.zeros(len(some))
    )
    view = game.view(game.to_act)
    assert (hard.decide(view, Random(0), 0), len(trials)) == (normal.play(view, Random(0)), 1)


def test_the_search_releases_the_gil():
    assert hard.worths_of.targetoptions["nogil"]
    assert guessing._sample.targetoptions["nogil"]
