from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.players import Level, hurried, player_for
from bots.schieber import hard
from bots.schieber.hard import features, guessing
from bots.schieber.hard import table as compiled_rules
from bots.schieber.hard.guessing import HANDS, PLAYERS, guess_deals
from bots.schieber.hard.observation import observe
from bots.schieber.hard.player_kinds import NORMAL, POLICY
from bots.schieber.hard.playing_order import PLACE, in_playing_order
from bots.schieber.memory import SchieberMemory
from bots.search import race
from bots.search.bits import MODES, bits_of, spread
from bots.search.weis import FOUR_OF, best_weis, shown_cards, stoeck_points, weis_points
from engine.cards import BY_CODE, PACK, cards
from engine.games.schieber import Schieber
from engine.games.schieber.rules import TEAMS
from engine.modes import Mode
from engine.weis import find_weis
from tests.bots.schieber.positions import after_random_actions, choosing, playing

play = player_for("schieber", Level.HARD)

seeded = settings(derandomize=True, deadline=None, max_examples=30)
seeds = st.integers(0, 10**6)


def guesses(view, number=300):
    deals, weights = guess_deals(view, observe(view), number, Random(0))
    return deals[np.random.default_rng(0).choice(number, number, p=weights)]


def share_holding(deals, seat, codes):
    wanted = bits_of(cards(codes))
    return np.mean(deals[:, seat] & wanted == wanted)


def play_on_both(game, mode, pick):
    """Plays a deal on the engine and on the compiled table, which must agree at each card."""
    game, number = game.act(0, mode.value), MODES.index(mode)
    table = compiled_rules.new_tables(np.array([[bits_of(hand) for hand in game.phase.hands]]), number, 0, 0)[
        0
    ]
    while game.to_act is not None:
        assert table["seat"] == game.to_act
        assert compiled_rules.legal(table) == in_playing_order(
            bits_of(map(BY_CODE.get, game.legal())), number
        )
        code = pick(game.legal())
        game = game.act(game.to_act, code)
        compiled_rules.put(table, PLACE[number, PACK.index(BY_CODE[code])])
        assert tuple(table["points"]) == game.score
    return game.score


START = Schieber.start({"rules": {"scoring": "simple", "weis": False}, "chooser": 0})


@settings(seeded, max_examples=100)
@given(seeds, st.sampled_from(Mode))
def test_the_compiled_rules_agree_with_the_engine(seed, mode):
    rng = Random(seed)
    assert sum(play_on_both(START.deal(START.shuffle(rng)), mode, rng.choice)) in (157, 257)


def test_the_compiled_rules_count_a_match():
    suits = [[card.code for card in PACK[at : at + 9]] for at in range(0, 36, 9)]
    assert play_on_both(START.deal({"hands": suits}), Mode.SCHELLEN, min) == (257, 0)


@pytest.mark.parametrize("hand", ["H6 H8 S7", "H6 H7 H8 S9 S10 SJ SQ", "HJ SJ DJ CJ", "H8 S8 D8 C8"])
def test_the_compiled_weis_call_agrees_with_the_engine(hand):
    called = max((weis.points for weis in find_weis(cards(hand), Mode.OBENABE)), default=0)
    assert best_weis(bits_of(cards(hand)), FOUR_OF) == called


def test_guessed_hands_score_their_weis_and_stoeck():
    hands = ["H6 H7 H8 S9 S10 SJ SQ D6 C6", "D8 D9 D10 HK HQ S6 S7 C7 C8", "CQ CK CA H9 H10 D7 DQ S8 SK"]
    deal = [bits_of(cards(hand)) for hand in hands]
    deals = np.array([[*deal, bits_of(PACK) - sum(deal)]])
    assert weis_points(deals, TEAMS).tolist() == [[90, 0]]
    assert stoeck_points(deals, TEAMS, np.array([MODES.index(Mode.ROSEN)])).tolist() == [[0, 20]]
    assert stoeck_points(deals, TEAMS, np.array([MODES.index(Mode.OBENABE)])).tolist() == [[0, 0]]


@seeded
@given(seeds, st.integers(2, 35))
def test_every_guess_is_a_deal_that_could_have_gone_this_way(seed, actions):
    game = after_random_actions(seed, actions)
    view = game.view(game.to_act)
    for deal in guesses(view, 40)[::13]:
        hands = [[card for at, card in enumerate(PACK) if hand >> at & 1] for hand in deal[HANDS]]
        replayed = Schieber.start({"rules": {}, "chooser": view.chooser})
        replayed = replayed.deal({"hands": [[card.code for card in hand] for hand in hands]})
        played = [card.code for trick in SchieberMemory(view).tricks for card in trick.cards]
        for action in ["schiebe"] * view.pushed + [view.mode.value, *played]:
            replayed = replayed.act(replayed.to_act, action)
        assert replayed.view(view.seat).hand == view.hand
        for hand, shown in zip(hands, view.weis_shown, strict=True):
            assert all(set(weis.cards) <= set(hand) for weis in shown)


@seeded
@given(seeds)
def test_the_weis_that_training_shows_is_the_one_that_the_table_shows(seed):
    dealt, view = after_random_actions(seed, 2), after_random_actions(seed, 8).view(0)
    played = [one for trick in SchieberMemory(dealt.view(0)).tricks for one in trick.plays]
    hands = [[*dealt.view(seat).hand, *(card for by, card in played if by == seat)] for seat in range(4)]
    shown = shown_cards(np.array([list(map(bits_of, hands))]), TEAMS)[0]
    # Training leaves out what the mode and the seats decide between Weis of equal points.
    if view.weis_calls.count(max(view.weis_calls)) == 1:
        assert shown.tolist() == observe(view).shown.tolist()


def test_a_seat_that_breaks_a_habit_is_taken_for_a_player_who_knows_none():
    def share_with_habits(led):
        players = guesses(playing("H", "HK H6 SA S7 D8 D6 C7 C8 C9", led))[:, PLAYERS]
        assert (players[:, 1] == POLICY).all()
        return np.isin(players[:, 0], (POLICY, NORMAL)).mean()

    assert share_with_habits("D7") < 0.3
    assert share_with_habits("H9") > 0.6


def with_cards_left(left, seed):
    game = START.deal(START.shuffle(rng := Random(seed)))
    while sum(game.view(0).cards_held) > left:
        game = game.act(game.to_act, hard.play_without_search(game.view(game.to_act), rng))
    return game.view(game.to_act)


def odds_and_share_kept(view, number, seed=0):
    """The chance that each seat was dealt each card, and the share of the guesses that count."""
    deals, weights = guess_deals(view, observe(view), number, Random(seed))
    return weights @ spread(deals[:, HANDS]).reshape(number, -1), np.mean(weights > 0)


def test_dropping_unlikely_guesses_on_the_way_leaves_the_odds_of_each_card(monkeypatch):
    view = with_cards_left(24, seed=4)
    odds, kept = odds_and_share_kept(view, 20_000)
    monkeypatch.setattr(guessing, "_thinned", lambda weights, chance: weights)
    exact, all_kept = odds_and_share_kept(view, 20_000)
    assert kept < 0.7 < all_kept
    assert odds == pytest.approx(exact, abs=0.03)


@pytest.mark.parametrize("deal", range(6))
def test_late_in_a_deal_the_odds_of_each_card_hardly_depend_on_the_seed(deal):
    view = with_cards_left(8, deal)
    odds, kept = zip(*(odds_and_share_kept(view, 5000, seed) for seed in range(5)), strict=True)
    assert np.std(odds, axis=0).max() < 0.06
    assert min(kept) == 1


def test_the_features_say_what_each_seat_made_of_a_trick():
    observation = observe(playing("H", "HK H7 SA S7 D8 D6 C7 C8 C9", "DQ"))
    table = observation.tables(np.zeros((1, 4), np.int64), observation.mode, 0)[0]
    for card in cards("DQ D6 D10 D7"):
        compiled_rules.put(table, observation.place(card))
    table["hands"][0] = in_playing_order(bits_of(cards("DA")), observation.mode)
    features.fill_features(table, planes := np.empty(features.PLANES, np.int64))

    def codes(plane):
        return {card.code for card in PACK if planes[plane] >> observation.place(card) & 1}

    assert [codes(features.GIVEN + at) for at in range(2, 8)] == [
        {"D6"},
        set(),
        set(),
        {"D10"},
        {"D7"},
        set(),
    ]
    assert [codes(features.PASSED + step) for step in range(3)] == [{"DK"}, set(), {"DK"}]
    assert codes(features.FIRST_TRICK) == codes(features.LAST_TRICK) == {"DQ", "D6", "D10", "D7"}


def test_shown_weis_cards_stay_with_their_holder():
    view = playing("H", "HJ HK H6 SA S7 D8 D6 C7", "H9 H7 H8 HQ")
    view = replace(view, weis_shown=((), find_weis(cards("CQ CK CA"), Mode.ROSEN), (), ()))
    assert share_holding(guesses(view), 1, "CQ CK CA") == 1


def test_guesses_fit_a_weis_that_was_only_called():
    view = replace(playing("H", "HK H6 SA S7 D8 D6 C7 C8 C9", "H9"), weis_calls=(50, None, None, None))
    assert np.mean([best_weis(hand, FOUR_OF) == 50 for hand in guesses(view, 1000)[:, 0]]) > 0.8


def test_the_buur_is_guessed_with_the_seat_that_chose():
    hand = "HK H6 SA S7 D8 D6 C7 C8 C9"
    assert share_holding(guesses(playing("H", hand, "H7"), 10_000), 0, "HJ") > 0.5
    assert share_holding(guesses(playing("H", hand, "H7", pushed=True), 10_000), 2, "HJ") > 0.5


def test_a_chooser_who_leads_the_nell_is_guessed_to_hold_the_buur():
    hand = "HQ H6 SA S7 D8 D6 C7 C8 C9"
    assert share_holding(guesses(playing("H", hand, "H9")), 0, "HJ") > 0.8


def test_a_partner_who_pushed_is_seldom_guessed_to_hold_buur_and_nell():
    hand = "SA S7 S6 D8 D6 C7 C8 C9 H6"
    pushed, silent = guesses(choosing(hand, pushed=True), 2000), guesses(choosing(hand), 2000)
    assert share_holding(pushed, 0, "HJ H9") < share_holding(silent, 2, "HJ H9") / 2


@pytest.mark.parametrize("actions", [0, 2, 3, 4])
def test_swapping_hidden_cards_changes_neither_its_move_nor_its_figures(actions):
    game = after_random_actions(7, actions)
    seat, hands = game.to_act, list(game.phase.hands)
    left, right = (seat + 1) % 4, (seat + 3) % 4
    hands[left], hands[right] = hands[right][:4] + hands[left][4:], hands[left][:4] + hands[right][4:]
    swapped = replace(game, phase=replace(game.phase, hands=tuple(hands)))
    assert hard.appraise(game.view(seat), Random(1), 50) == hard.appraise(swapped.view(seat), Random(1), 50)
    assert play(game.view(seat), Random(1)) == play(swapped.view(seat), Random(1))


def test_it_counts_the_match_bonus():
    view = playing("obenabe", "SA SK SQ DA DK CA CK HA HK")
    assert set(hard.appraise(view, Random(0), 20).values()) == {(257, 0)}


@settings(seeded, max_examples=15)
@given(seeds, st.integers(0, 36))
def test_it_appraises_every_legal_action(seed, actions):
    game = after_random_actions(seed, actions)
    estimates = hard.appraise(game.view(game.to_act), Random(0), 20)
    assert tuple(estimates) == game.legal()
    assert all(np.isfinite(value) and 0 <= error < 300 for value, error in estimates.values())


def test_the_last_card_of_a_deal_has_no_error():
    game = after_random_actions(1, 2)
    while sum(game.view(0).cards_held) > 1:
        game = game.act(game.to_act, game.legal()[0])
    [estimate] = hard.appraise(game.view(game.to_act), Random(0)).values()
    assert estimate.error == 0


def test_an_appraisal_out_of_turn_or_without_draws_is_refused():
    view = playing("H", "HJ H9 HA HK H6 SA S7 D8 C7")
    with pytest.raises(ValueError, match="whose turn"):
        hard.appraise(replace(view, legal=()), Random(0))
    with pytest.raises(ValueError, match="at least 2 draws"):
        hard.appraise(view, Random(0), 0)


def test_more_draws_make_the_error_smaller():
    view = playing("H", "HK H7 SA S7 S6 D8 D6 C7 C8", "HJ H6")
    rough, fine = (hard.appraise(view, Random(0), draws)["HK"] for draws in (30, 600))
    assert fine.error < rough.error / 2
    assert fine.value == pytest.approx(rough.value, abs=3 * rough.error)


def test_in_classic_a_good_hand_goes_to_the_dearer_mode():
    hand = "HJ H9 HA HK SA SK DA DK CA"
    assert play(choosing(hand, scoring="classic"), Random(0)) == "obenabe"


def test_it_pushes_a_hand_of_nothing():
    assert play(choosing("H8 H10 S9 SQ D8 D10 DQ C8 C10"), Random(0)) == "schiebe"


def test_one_trick_from_the_target_it_takes_that_trick_at_any_price():
    view = playing("H", "HJ D7 D8 DQ C6 C7 C9 CJ CQ", "S6 S7 SJ")
    assert play(view, Random(0)) != "HJ"
    assert play(replace(view, score=(995, 990)), Random(0)) == "HJ"


def test_its_stoeck_decides_the_mode_when_twenty_points_win_the_match():
    view = choosing("HK HQ SJ S9 SA S6 D7 C7 C9", weis=True)
    assert play(view, Random(0)) == "S"
    assert play(replace(view, score=(985, 999)), Random(0)) == "H"


def test_at_the_deadline_it_stops_with_its_best_move_so_far(monkeypatch):
    view, rounds = replace(playing("H", "HJ H9 HA HK H6 SA S7 D8 C7"), score=(800, 800)), []
    worths = race.Search.worths
    monkeypatch.setattr(race.Search, "worths", lambda *given: rounds.append(given[-1]) or worths(*given))
    monkeypatch.setattr(race, "monotonic", lambda: 0.1 * len(rounds))
    assert hurried("schieber", 0.05)(view, Random(0)) in view.legal
    assert set(rounds) == {race.FIRST_DRAWS}
