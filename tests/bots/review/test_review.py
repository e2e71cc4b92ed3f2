from dataclasses import replace
from random import Random

import pytest

from bots import review
from bots.players import Level, untimed_schieber
from bots.review import Loss, benchmark, judge
from bots.review.benchmark import decisions
from bots.schieber.hard import Estimate
from tests.bots.schieber.positions import playing
from tests.engine.positions import table

# Rosen are trump, and the partner's Ace is taking the first trick.
LAST_TO_PLAY = ("HJ H7 C10 C7 S6 S7 S8 D6 D7", "C6 CA C8")


def position(start=(0, 0)):
    return table("C6", "CA", "C8", LAST_TO_PLAY[0], actions="H C6 CA C8", weis=False, start=start).view(3)


@pytest.mark.parametrize("start", [(0, 0), (600, 600)])
def test_a_planted_blunder_is_marked_and_the_right_card_is_not(start):
    blunder = judge(position(start), "HJ", Random(1))
    assert (blunder.mistake, blunder.best) == (True, "C10")
    assert set(blunder.options) == set(position().legal)
    assert all(abs(value) <= 257 for value, _ in blunder.options.values())
    assert not judge(position(start), "C10", Random(1)).mistake


@pytest.mark.parametrize("seed", range(3))
def test_the_choice_of_mode_is_judged_too(seed):
    view = table("HJ H9 HA H10 H7 H6 CA SA D7", weis=False).view(0)
    wrong, right = (judge(view, mode, Random(seed)) for mode in ("undeufe", "H"))
    assert (wrong.mistake, wrong.best, right.loss) == (True, "H", 0)


def test_under_the_opponents_buur_the_six_is_advised_and_never_marked():
    view = playing("H", "C6 C7 C8 C9 CQ CK H6 H7 H10", "HJ HA HK")
    assert judge(view, "H10", Random(1)).best == "H6"
    for seed in range(3):
        judged = judge(view, "H6", Random(seed))
        assert (judged.mistake, judged.best, judged.loss) == (False, "H6", 0)


def with_estimates(monkeypatch, view, losses=(50, 50, 50), **values):
    """The first look finds these values, and each model these losses."""
    found = iter(losses)
    options = {action: Estimate(values.get(action, 0), 1) for action in view.legal}
    monkeypatch.setattr(review, "estimates_from", lambda *_: options)
    monkeypatch.setattr(review, "loss_of", lambda *_: Loss(next(found), 1))


@pytest.mark.parametrize(
    ("losses", "marked"),
    [((50, 50, 50), True), ((50, 1, 50), False), ((50, 50, -9), False), ((5, 5, 5), False)],
)
def test_a_mark_must_hold_under_each_model_on_fresh_guesses(monkeypatch, losses, marked):
    with_estimates(monkeypatch, position(), losses, C10=50)
    assert judge(position(), "C7", Random(1)).mistake is marked


@pytest.mark.parametrize(
    ("position", "made", "trick"),
    [
        (("undeufe", "D6 DK S6 S7 SQ SA CK CQ H9"), "S6", "SA"),
        (("H", "HJ H9 HA H6 CA S6 S7 D6 D7"), "H9", "CA"),
        (("H", "D8 SK SQ S9 C7 C8 H6 H7", "D6 D7 DA D9"), "D8", "C7"),
    ],
)
def test_a_habit_is_never_marked_in_favour_of_a_computers_trick(monkeypatch, position, made, trick):
    view = playing(*position)
    with_estimates(monkeypatch, view, **{trick: 50})
    assert not judge(view, made, Random(1)).mistake


def test_the_benchmark_counts_a_mark_as_false_if_the_long_appraisal_finds_no_loss(monkeypatch):
    monkeypatch.setattr(benchmark, "loss_of", lambda *_: Loss(-1, 1))
    [line] = benchmark.false_marks(1, seed=1)
    assert "1 below half of it (false), and 1 with no loss at all" in line


def test_steady_hard_answers_alike_however_late_it_is(monkeypatch):
    views = [view for view, _ in decisions(Level.NORMAL, 0, 1)][:4]
    moves = [untimed_schieber()(view, Random(7)) for view in views]
    monkeypatch.setattr("bots.search.race.monotonic", lambda: 1e12)
    assert [untimed_schieber()(replace(view), Random(7)) for view in views] == moves
