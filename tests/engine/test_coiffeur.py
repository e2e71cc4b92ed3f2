import pytest

from engine.errors import Reason
from engine.games.coiffeur import Coiffeur
from engine.modes import Mode
from tests.engine.positions import WHOLE_SUITS, after, dealt, played_out, refusal


def table(*hands, rows=8, actions=""):
    return after(Coiffeur.start({"rules": {"rows": rows}, "chooser": 0}).deal(dealt(*hands)), actions)


def next_deal(game, actions=""):
    return after(played_out(game).deal(dealt(*WHOLE_SUITS)), actions)


@pytest.mark.parametrize(
    ("rows", "factors"),
    [
        (8, {"C": 1, "H": 2, "S": 3, "D": 4, "obenabe": 5, "undeufe": 6, "joker7-H": 7, "joker8-undeufe": 8}),
        (10, {"slalom-undeufe": 7, "guschti-obenabe": 8, "joker9-D": 9, "joker10-obenabe": 10}),
    ],
)
def test_each_row_has_its_factor(rows, factors):
    assert {action: table(rows=rows, actions=action).entry.factor for action in factors} == factors


def test_slalom_and_guschti_need_ten_rows():
    assert refusal(table(), "slalom-obenabe") is Reason.NOT_PLAYED_HERE
    assert refusal(table(rows=10), "joker7-H") is Reason.NOT_PLAYED_HERE


def test_a_pass_goes_to_the_next_seat_and_whoever_chooses_leads():
    game = table(actions="pass pass pass H")
    assert (game.to_act, game.entry.team) == (3, 1)


def test_when_all_pass_the_first_must_choose():
    game = table(actions="pass pass pass pass")
    assert (game.to_act, refusal(game, "pass")) == (0, Reason.ALL_HAVE_PASSED)


def test_a_team_plays_a_row_once_and_the_other_team_may_still():
    game = next_deal(table(*WHOLE_SUITS, actions="H"))
    assert (game.to_act, "H" in game.legal()) == (1, True)
    assert refusal(after(game, "pass"), "H") is Reason.ROW_PLAYED


def test_only_the_choosing_team_scores_257_for_a_match_and_no_weis():
    assert played_out(table(*WHOLE_SUITS, actions="D")).score == (4 * 257, 0)
    assert played_out(table(*WHOLE_SUITS, actions="H")).score == (0, 0)


@pytest.mark.parametrize(
    ("call", "modes"), [("slalom-undeufe", "UOUOUOUOU"), ("guschti-obenabe", "OOOOOUUUU")]
)
def test_slalom_turns_with_every_trick_and_guschti_after_five(call, modes):
    tricks = played_out(table(*WHOLE_SUITS, rows=10, actions=call)).phase.taken
    assert "".join(trick.mode.name[0] for trick in tricks) == modes
    assert {trick.values for trick in tricks} == {Mode(call.partition("-")[2])}
    assert sum(trick.points for trick in tricks) == 152


def test_a_team_with_no_rows_left_is_skipped_and_a_tie_is_shared():
    game = table(*WHOLE_SUITS)
    for team in (0, 1):
        for row in ("C", "H", "S", "D", "obenabe", "undeufe", "joker7-obenabe", "joker8-obenabe"):
            if team:
                assert [after(game, "pass " * passes).to_act % 2 for passes in range(3)] == [1, 1, 1]
                assert "pass" not in after(game, "pass pass").legal()
            game = after(game, "pass" if game.to_act % 2 != team else "")
            game = played_out(after(game, row))
            if not game.over:
                game = game.deal(dealt(*WHOLE_SUITS))
    # The suit rows go to whoever holds that suit: Schilten and Schellen to team 0, the others to team 1.
    assert (game.score, game.winners) == ((257 * (7 + 26), 257 * (3 + 26)), (0,))
    level = Coiffeur(game.setup.model_copy(update={"start": (0, 257 * 4)}), sheet=game.sheet)
    assert level.winners == (0, 1)
