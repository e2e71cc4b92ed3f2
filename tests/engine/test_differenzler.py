import pytest

from engine.cards import card
from engine.errors import Malformed, Reason
from engine.games import new_game
from engine.games.differenzler import Differenzler
from engine.modes import Mode
from tests.engine.positions import WHOLE_SUITS, after, dealt, played_out, refusal

PREDICTED = "predict-10 predict-20 predict-30 predict-150"


def table(*hands, upcard="C6", actions=""):
    return after(new_game("differenzler", {}).deal({**dealt(*hands), "upcard": upcard}), actions)


def test_the_dealers_last_card_is_shown_and_sets_trump():
    view = table(*WHOLE_SUITS).view(None)
    assert (view.dealer, view.upcard, view.mode) == (3, card("C6"), Mode.EICHELN)


def test_an_upcard_from_another_hand_is_malformed():
    with pytest.raises(Malformed, match="D6 is not in the dealer's hand"):
        table(*WHOLE_SUITS, upcard="D6")


def test_everyone_predicts_from_0_to_157_and_then_forehand_leads():
    game = table(*WHOLE_SUITS)
    assert game.legal() == tuple(f"predict-{points}" for points in range(158))
    assert refusal(game, "D6") is Reason.PREDICT_FIRST
    game = after(game, PREDICTED)
    assert (game.to_act, refusal(game, "predict-1")) == (0, Reason.CARDS_NOW)


def test_predictions_are_secret_until_the_deal_is_over():
    one = table(*WHOLE_SUITS, actions=f"{PREDICTED} D6")
    other = table(*WHOLE_SUITS, actions="predict-10 predict-0 predict-0 predict-0 D6")
    assert (one.view(0), one.view(None)) == (other.view(0), other.view(None))
    assert one.view(1).prediction == 20
    assert played_out(one).view(None).sheet[0].predictions == (10, 20, 30, 150)


def test_only_a_player_who_is_void_may_undertrump():
    void = "C7 S6 S7 S8 S9 S10 SJ SQ SK"
    assert "C7" in table("D6", "CJ", void, "C6", actions=f"{PREDICTED} D6 CJ").legal()
    holding = table("D6", "CJ", "C7 D7", "C6", actions=f"{PREDICTED} D6 CJ")
    assert refusal(holding, "C7") is Reason.UNDERTRUMP


def test_each_scores_the_difference_with_no_weis_stoeck_or_match_bonus():
    assert played_out(table(*WHOLE_SUITS, actions=PREDICTED)).score == (10, 20, 30, 7)


@pytest.mark.parametrize("deals", [4, 8, 12])
def test_the_deal_moves_on_and_the_lowest_sum_wins_shared_if_tied(deals):
    game = Differenzler.start({"rules": {"deals": deals}, "start": [5, 0, 9, 0]})
    for number in range(deals):
        game = game.deal({**dealt(*WHOLE_SUITS), "upcard": "DHSC"[(number - 1) % 4] + "6"})
        assert game.to_act == number % 4
        game = played_out(after(game, "predict-0 predict-0 predict-0 predict-157"))
    assert (game.score, game.verdict()["winners"]) == ((5, 0, 9, 0), [1, 3])
