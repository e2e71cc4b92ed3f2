from collections import Counter
from random import Random

import pytest
from django.core.management import CommandError, call_command

from bots.puzzles import Theme, shipped
from bots.puzzles.themes import theme_of_decision
from bots.weaknesses import benchmark, pools
from bots.weaknesses.losses import losses_in
from engine.games.schieber import Schieber


def lost(first=("obenabe",), *, rules=None, start=(0, 0)):
    """The losses of a deal that seat 0 opens, in which each action made trails another by 30 points."""
    game = Schieber.start({"rules": rules or {"scoring": "simple"}, "start": start, "chooser": 0})
    moments, actions, stored = [game.deal(game.shuffle(Random(1)))], [], []
    while (game := moments[-1]).to_act is not None:
        step = len(actions)
        actions.append(made := first[step] if step < len(first) else game.legal()[0])
        if best := next((one for one in game.legal() if one != made), None):
            options = {one: [30 * (one == best), 1] for one in game.legal()}
            stored.append({"step": step, "options": options, "best": best, "mistake": False})
        moments.append(game.act(game.to_act, made))
    return list(losses_in(moments, actions, stored))


@pytest.mark.parametrize(("first", "chooser"), [(["obenabe"], 0), (["schiebe", "obenabe"], 2)])
def test_the_chooser_is_whoever_named_the_mode(first, chooser):
    roles = {(loss.seat, loss.role) for loss in lost(first)}
    assert roles == {(chooser, "chooser"), (2 - chooser, "partner"), (1, "defender"), (3, "defender")}


def test_losses_count_before_the_multiplier():
    choice, *cards = lost(rules={"scoring": "classic"})
    assert (choice.theme, choice.points) == (Theme.WHICH_TRUMP, 15)
    assert {loss.points for loss in cards} == {10}


def test_normals_loss_is_that_of_its_own_action_in_the_same_position():
    decisions = lost()
    assert {one.normals for one in decisions} == {0, 30}
    assert all(one.points == 30 for one in decisions)


def test_near_the_target_every_card_counts_for_the_finish():
    assert {(loss.theme, loss.points) for loss in lost(start=(900, 900))[1:]} == {("finish", 30)}


def test_a_wrong_answer_to_a_puzzle_mostly_counts_for_that_puzzles_theme():
    found = {theme: Counter() for theme in Theme}
    for puzzle in shipped().values():
        found[puzzle.theme][theme_of_decision(puzzle.view(), puzzle.runner_up, puzzle.answers[0])] += 1
    assert all(counts[theme] > counts.total() / 2 for theme, counts in found.items()), found


def test_a_kept_pool_is_not_reviewed_again_and_the_benchmark_reads_it(tmp_path, monkeypatch):
    players, kept = [None, *Theme], tmp_path / "pool.jsonl"
    pool = pools.pool_of(players, 1, seed=1, kept_in=kept)
    monkeypatch.setattr(pools, "judge", None)
    monkeypatch.setattr(benchmark, "CAREERS", 2)
    assert pools.pool_of(players, 1, seed=1, kept_in=kept) == pool
    assert all(deal.by_theme == deal.normals for deal in benchmark.losses_of(pool, None))
    assert [line.split(":")[0] for line in benchmark.themes_named(pool, 1)] == [*Theme, "plain Normal"]


def test_the_command_refuses_too_few_deals_and_a_file_that_is_no_pool(tmp_path):
    with pytest.raises(CommandError, match="at least 20 deals"):
        call_command("check_weaknesses", deals=3)
    (notes := tmp_path / "notes.txt").write_text("Hoi")
    with pytest.raises(CommandError, match="cannot keep the deals"):
        call_command("check_weaknesses", pool=notes)
    assert notes.read_text() == "Hoi"
