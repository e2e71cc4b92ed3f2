import re
from datetime import timedelta

import pytest
from django.utils import timezone

from bots.puzzles import Difficulty, Theme, shipped
from bots.reasons import SIMULATED, _reasons
from rooms.common.days import today
from rooms.models import Player
from rooms.puzzles import rating
from rooms.puzzles.models import Attempt, DailyAnswer, PuzzleRating
from rooms.puzzles.serving import puzzle_of
from rooms.puzzles.verdicts import puzzle_verdict
from tests.support.people import Device, guest, registered
from tests.support.puzzles import Question
from tests.support.sockets import cards_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def own_puzzles():
    """The shipped puzzles, which the test may change."""
    before = dict(shipped())
    yield shipped()
    shipped().update(before)


def test_looking_makes_no_player_and_reloading_skips_no_puzzle():
    device = Device()
    first = Question(device).puzzle
    for path in ("choose/", "today/", "mistakes/", "?theme=nonsense"):
        assert device.get(f"/puzzles/{path}").status_code == 200
    assert (Question(device).puzzle, Player.objects.count()) == (first, 0)


@pytest.mark.parametrize("theme", Theme)
def test_a_question_shows_only_what_its_seat_has_seen(theme):
    asked = Question(guest(), f"/puzzles/?theme={theme}")
    view = asked.puzzle.view()
    played = [card for trick in (*view.taken, *filter(None, [view.trick])) for card in trick.cards]
    assert asked.puzzle.theme is theme
    assert cards_in(asked.text) == {card.code for card in (*view.hand, *played)}
    enabled = asked.page.select("button[data-action]:not([aria-disabled])")
    assert {button["data-action"] for button in enabled} == set(view.legal)
    assert ("Still needed for 1000" in asked.text) == (theme is Theme.FINISH)


def test_the_question_would_be_the_same_with_another_answer_and_theme(own_puzzles):
    me = guest()
    before = Question(me)
    puzzle = before.puzzle
    other = {action: 0 if action == puzzle.runner_up else 77 for action in puzzle.costs}
    theme = next(one for one in Theme if one is not puzzle.theme)
    own_puzzles[puzzle.key] = puzzle.model_copy(update={"costs": other, "theme": theme})
    texts = {re.sub(r'value="[^"]{30,}"', "", asked.text) for asked in (before, Question(me))}
    assert len(texts) == 1


def test_every_puzzle_has_a_verdict_with_a_reason_and_all_its_options():
    for puzzle in shipped().values():
        right, wrong = (
            puzzle_verdict(puzzle, one, "swiss") for one in (puzzle.answers[-1], puzzle.runner_up)
        )
        assert (right.solved, wrong.solved) == (True, False)
        assert len(wrong.options) == len(puzzle.view().legal)
        assert "No simple rule" not in right.reason + wrong.reason


def test_no_verdict_gives_a_reason_that_fits_the_wrong_answer_just_as_well(monkeypatch):
    monkeypatch.setattr("rooms.puzzles.verdicts.reason_sentence", lambda reason, deck, **more: reason.kind)
    for puzzle in shipped().values():
        view = puzzle.view()
        for wrong in puzzle.wrong_answers:
            given = puzzle_verdict(puzzle, wrong, "swiss").reason
            assert given not in {*SIMULATED, *(reason.kind for reason in _reasons(view, wrong))}, puzzle.key


def test_an_old_verdict_shows_the_rating_as_it_was_then():
    me = guest()
    first = Question(me)
    first.answer()
    then = PuzzleRating.objects.get().value
    Question(me).answer(right=False)
    assert PuzzleRating.objects.get().value != then
    page = me.get(f"/puzzles/answer/{first.puzzle.key}/").text
    assert f'"puzzle-rating">{then}</b> (+{then - rating.START})' in page


def test_only_the_first_answer_counts_and_the_verdict_is_only_for_whoever_has_answered():
    asked = Question(Device())
    address = f"/puzzles/answer/{asked.puzzle.key}/"
    assert asked.device.get(address).url == "/puzzles/"
    first, second = asked.answer(right=False), asked.answer(right=True)
    assert ['data-solved="false"' in page.text for page in (first, second)] == [True, True]
    own = PuzzleRating.objects.get()
    assert (own.puzzles, own.value - rating.START) == (1, Attempt.objects.get().change)
    assert own.value < rating.START
    assert guest().get(address).url == "/puzzles/"
    assert Question(asked.device).puzzle != asked.puzzle


def test_practice_is_not_rated_and_is_no_way_around_the_rated_puzzle():
    me = guest()
    rated = Question(me).puzzle
    for _each in range(3):
        asked = Question(me, f"/puzzles/?difficulty={rated.difficulty}")
        assert (asked.puzzle != rated, asked.puzzle.difficulty) == (True, rated.difficulty)
        assert f"/puzzles/?difficulty={rated.difficulty}" in asked.answer().text
    assert (Question(me).puzzle, PuzzleRating.objects.count()) == (rated, 0)


def test_a_puzzle_served_to_another_browser_is_not_rated():
    me = guest()
    Question(me).answer()
    for other in (Device(), guest()):
        Question(other).answer(device=me)
    assert PuzzleRating.objects.get().puzzles == 1


def test_bad_answers_are_refused_and_a_dropped_puzzle_breaks_nothing(own_puzzles):
    me = guest()
    daily, answered = Question(me, "/puzzles/today/"), Question(me)
    daily.answer()
    address, open_one = answered.answer().request["PATH_INFO"], Question(me)
    for data in ({"ticket": open_one.ticket, "action": "X9"}, {"ticket": "forged", "action": "HJ"}):
        assert me.post("/puzzles/answer/", data).status_code == 400
    data = {"ticket": open_one.ticket, "action": open_one.puzzle.answers[0]}
    for asked in (daily, answered, open_one):
        del own_puzzles[asked.puzzle.key]
    assert "no longer there" in me.post("/puzzles/answer/", data).text
    for path in (address, "/puzzles/", "/puzzles/today/", "/puzzles/choose/"):
        assert me.get(path, follow=True).status_code == 200
    assert Attempt.objects.count() == 2


def test_after_the_last_puzzle_they_come_round_again_unrated():
    me = guest()
    Attempt.objects.bulk_create(Attempt(player=me.player, puzzle=key, solved=False) for key in shipped())
    asked = Question(me)
    assert 'data-solved="true"' in asked.answer().text
    assert Question(me).puzzle != asked.puzzle
    assert (PuzzleRating.objects.count(), Attempt.objects.filter(solved=True).count()) == (0, 0)


def test_the_puzzle_of_the_day_is_everyones_and_counts_for_a_streak_only(monkeypatch):
    me, now = guest(), timezone.now()
    for days, right, streak in (
        (0, True, "1 day."),
        (1, True, "2 days"),
        (2, False, ""),
        (3, True, "1 day."),
    ):
        monkeypatch.setattr(timezone, "now", lambda days=days: now.replace(hour=12) + timedelta(days=days))
        asked = Question(me, "/puzzles/today/")
        assert asked.puzzle.key == Question(Device(), "/puzzles/today/").puzzle.key == puzzle_of(today())
        asked.answer(right=right)
        page = asked.answer().text
        assert f"Streak: {streak}" in page if right else "Streak" not in page
    assert (DailyAnswer.objects.count(), PuzzleRating.objects.count()) == (4, 0)


@pytest.mark.parametrize("puzzles", [0, 5, 500])
@pytest.mark.parametrize("value", [0, 1000, 3000])
def test_a_harder_puzzle_brings_more_and_costs_less(value, puzzles):
    gains, losses = (
        [rating.change_of(value, puzzles, one, solved=solved) for one in Difficulty]
        for solved in (True, False)
    )
    assert (gains, losses) == (sorted(gains), sorted(losses))
    assert losses[-1] < 0 < gains[0]


@pytest.mark.parametrize("has_a_rating", [False, True])
@pytest.mark.django_db(transaction=True)
def test_logging_in_brings_the_puzzles_along_but_an_accounts_rating_stands(has_a_rating):
    owner, visitor = registered(), guest()
    for device in (owner, visitor):
        Question(device, "/puzzles/today/").answer()
    if has_a_rating:
        Question(owner).answer(right=False)
    Question(visitor).answer()
    keys = set(Attempt.objects.values_list("puzzle", flat=True))
    visitor.log_in()
    exported = visitor.export()
    assert sorted(one["puzzle"] for one in exported["puzzles"]) == sorted(keys)
    assert (exported["puzzle_rating"][0]["value"] < rating.START) == has_a_rating
    assert (len(exported["puzzles_of_the_day"]), Attempt.objects.exclude(change=None).count()) == (1, 1)


def test_deleting_ones_data_leaves_no_answer():
    me = guest()
    Question(me).answer()
    Question(me, "/puzzles/today/").answer()
    me.post("/account/delete/")
    assert [model.objects.count() for model in (Attempt, DailyAnswer, PuzzleRating)] == [0, 0, 0]


def test_the_verdict_marks_the_right_and_the_chosen_card_in_the_hand():
    question = Question(Device(), "/puzzles/?theme=schmieren")
    puzzle, wrong = question.puzzle, question.puzzle.runner_up
    hand = question.answer(right=False).context["hand"]
    assert {one.card.code for one in hand if one.better} == set(puzzle.answers)
    assert [(one.card.code, one.worth) for one in hand if one.chosen] == [(wrong, f"−{puzzle.costs[wrong]}")]
    assert {one.card.code for one in hand if not one.dimmed} == set(puzzle.costs)
