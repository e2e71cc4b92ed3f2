from collections import Counter
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from bots.puzzles import Difficulty, Position, Theme, read_puzzles, shipped
from bots.puzzles.solving import solve
from bots.puzzles.themes import equal_cards, is_explained, theme_of

PUZZLES = list(shipped().values())


def solved(view, seed=0):
    return solve(view, Random(seed), for_the_match=False, wanted=lambda answer: True)


def test_at_least_500_are_shipped_of_every_theme_and_difficulty_and_no_deal_twice():
    assert len({puzzle.hands for puzzle in PUZZLES}) == len(PUZZLES) >= 500
    assert set(Counter((one.theme, one.difficulty) for one in PUZZLES)) == {
        (theme, difficulty) for theme in Theme for difficulty in Difficulty
    }


def test_each_has_one_answer_or_equal_cards_with_a_reason_and_a_cost_for_every_option():
    for puzzle in PUZZLES:
        view, answer = puzzle.view(), puzzle.answers[0]
        assert tuple(puzzle.costs) == view.legal
        assert puzzle.answers == equal_cards(view, answer)
        assert puzzle.costs[puzzle.runner_up] >= 8
        assert is_explained(puzzle)
        assert puzzle.theme is Theme.FINISH or puzzle.theme in {theme_of(view, one) for one in puzzle.answers}


def test_a_clear_answer_is_found_again_on_other_guesses():
    clearest = max(
        (one for one in PUZZLES if one.theme is Theme.COUNTING), key=lambda one: one.costs[one.runner_up]
    )
    assert [action for action, cost in solved(clearest.view(), 99).items() if not cost] == clearest.answers


def test_a_check_names_the_line_of_a_puzzle_with_the_wrong_answer(monkeypatch):
    right = next(one for one in PUZZLES if one.theme is Theme.COUNTING and one.costs[one.runner_up] > 20)
    wrong = right.model_copy(update={"costs": dict.fromkeys(right.costs, 20) | {right.runner_up: 0}})
    monkeypatch.setattr("jasssite.management.commands.check_puzzles.shipped", lambda: {1: right, 2: wrong})
    assert call_command("check_puzzles") == "1 of 2 puzzles hold. Delete these lines of puzzles.jsonl: 2"


def test_a_choice_between_equal_cards_is_no_puzzle():
    hands = (
        "HJ H9 HA HK HQ H10 H8 H7 H6",
        "S6 S7 D6 D7 D8 D9 D10 DJ DQ",
        "S8 S9 S10 SJ SQ SK SA DK DA",
        "C6 C7 C8 C9 C10 CJ CQ CK CA",
    )
    view = Position(start=(0, 0), chooser=0, hands=hands, actions="H HJ").view()
    assert equal_cards(view, "D6") == ["D6", "D7", "D8", "D9"]
    assert solved(view) is None


def test_mining_adds_to_its_file(tmp_path):
    (path := tmp_path / "puzzles.jsonl").write_text(PUZZLES[0].model_dump_json() + "\n")
    for seed in range(5):
        call_command("mine_puzzles", path, "--minutes=0", f"--seed={seed + 100}", stdout=StringIO())
    first, *new = read_puzzles(path)
    assert first == PUZZLES[0]
    assert new
    assert all(tuple(one.costs) == one.view().legal for one in new)


def test_mining_leaves_another_kind_of_file_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("Milk, bread\n")
    with pytest.raises(CommandError, match="other than puzzles"):
        call_command("mine_puzzles", path)
    assert path.read_text() == "Milk, bread\n"


def test_a_reason_that_fits_any_wrong_answer_explains_nothing():
    leading = next(
        one
        for one in PUZZLES
        if one.theme is Theme.DRAWING_TRUMP and len(one.answers) == 2 and len(one.wrong_answers) > 1
    )
    # The second trump is declared the worst answer, so it is not the runner-up.
    assert not is_explained(leading.model_copy(update={"costs": leading.costs | {leading.answers[1]: 999}}))
