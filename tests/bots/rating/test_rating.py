import json
from io import StringIO
from random import Random
from statistics import fmean

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.players import Level, player_for
from bots.rating.deals import Par, can_be_rated, can_end_the_match, gain_if_forfeited, gain_over, most_to_gain
from bots.rating.par import par_of
from bots.rating.pool import played
from bots.rating.skill import ANCHORS, NEWCOMER, Skill, after_a_deal, after_a_rest, is_provisional, shown
from engine.cards import PACK
from engine.games.schieber import Schieber
from engine.games.schieber.presets import PRESETS

EASY, NORMAL = player_for("schieber", Level.EASY), player_for("schieber", Level.NORMAL)
EVEN = Par(lead=0, multiplier=1, noise=56)


def dealt(seed, start=(0, 0), **rules):
    game = Schieber.start({"rules": {"scoring": "simple", **rules}, "start": start, "chooser": seed % 4})
    return game.deal(game.shuffle(Random(seed)))


def at_random(view, rng):
    return rng.choice(view.legal)


def test_only_plain_classic_and_simple_can_be_rated():
    assert can_be_rated("schieber", {"scoring": "classic", "target": 1000, "weis": False})
    assert can_be_rated("schieber", {"scoring": "simple"})
    others = [
        *PRESETS.values(),
        {"slalom": True},
        {"tournament": 8},
        {"striche": True},
        {"match_bonus": False},
    ]
    assert not any(can_be_rated("schieber", rules) for rules in others)
    assert not can_be_rated("coiffeur", {})


def test_a_whole_suit_has_the_par_of_a_match():
    hands = [[card.code for card in PACK if card.suit == suit] for suit in "HDSC"]
    game = Schieber.start({"rules": {"scoring": "simple", "weis": False}, "chooser": 0})
    assert par_of(game.deal({"hands": hands})).lead == 257


def test_the_same_deal_has_the_same_par():
    assert par_of(dealt(1, start=(900, 850))) == par_of(dealt(1, start=(900, 850)))


def test_par_takes_most_of_the_luck_out_and_favours_no_team():
    deals = [dealt(seed) for seed in range(60)]
    ends = [(par_of(one), played(one, [NORMAL] * 4, "")) for one in deals]
    gains, leads = [gain_over(*end) for end in ends], [end.score[0] - end.score[1] for _, end in ends]
    assert fmean(gain**2 for gain in gains) < fmean(lead**2 for lead in leads) / 3
    assert abs(fmean(gains)) < 15


def test_in_a_deal_that_can_end_the_match_only_winning_counts():
    deal = next(one for seed in range(50) if 0.2 < par_of(one := dealt(seed, start=(930, 930))).chance < 0.8)
    par, ends = par_of(deal), [played(deal, [at_random] * 4, str(seed)) for seed in range(40)]
    gains = {team: {gain_over(par, end) for end in ends if end.winners == (team,)} for team in (0, 1)}
    assert len({end.score for end in ends if end.winners == (0,)}) > 1
    assert [len(gains[0]), len(gains[1])] == [1, 1]
    assert min(gains[0]) > 0 > max(gains[1])


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 10_000), st.tuples(*[st.integers(0, 999)] * 2), st.sampled_from(["simple", "classic"]))
def test_forfeiting_is_never_better_than_any_play(seed, start, scoring):
    deal = dealt(seed, start, scoring=scoring, target=1000)
    par, end = par_of(deal), played(deal, [at_random, NORMAL, EASY, NORMAL], str(seed))
    assert gain_if_forfeited(par, deal, 0) <= gain_over(par, end) <= gain_if_forfeited(par, deal, 1)
    assert gain_if_forfeited(par, deal, 0) < 0 < gain_if_forfeited(par, deal, 1)
    assert all(end.sheet[-1].gained[team] <= most_to_gain(deal, team) for team in (0, 1))
    assert can_end_the_match(deal) or not end.over


@pytest.mark.parametrize("leverage", [1.0, 0.3])
def test_a_rating_finds_the_true_skill_whatever_the_company(leverage):
    rng, skill = Random(1), NEWCOMER
    assert is_provisional(skill)
    for _ in range(20_000):
        others, par = rng.choices(list(ANCHORS.values()), k=3), EVEN._replace(tilt=rng.uniform(-0.7, 0.7))
        ours, theirs = (
            (9 + others[1].mean) * (1 + par.tilt),
            (others[0].mean + others[2].mean) * (1 - par.tilt),
        )
        gain = rng.gauss(leverage * (ours - theirs), par.noise * leverage**0.5)
        skill, *after = after_a_deal([skill, *others], gain, par._replace(leverage=leverage))
        assert after == others
    assert shown(skill) == pytest.approx(1500 + 9 * 20, abs=30)
    assert not is_provisional(skill)


def test_whoever_is_least_sure_moves_most():
    sure = Skill(0, 4)
    new, opponent, partner, _ = after_a_deal([NEWCOMER, sure, sure, sure], 50, EVEN)
    assert new.mean > partner.mean == -opponent.mean > 0


def test_a_rest_adds_doubt_but_never_more_than_a_newcomers():
    rested = [after_a_rest(Skill(7, 4), days) for days in (-1, 0, 365, 10**6)]
    assert {skill.mean for skill in rested} == {7}
    assert 4 == rested[0].variance == rested[1].variance < rested[2].variance < rested[3].variance
    assert rested[3].variance == pytest.approx(NEWCOMER.variance)


def test_check_ratings_ends_with_its_figures(monkeypatch):
    monkeypatch.setattr("bots.rating.check.CAREERS", 300)
    monkeypatch.setattr("bots.rating.check.BOOTSTRAPS", 50)
    call_command("check_ratings", "--deals=150", "--json", stdout=(out := StringIO()))
    found = json.loads(out.getvalue().splitlines()[-1])
    assert 1 < found["deals_needed"] < found["deals_needed_by_points"]
    rating, margin, points = found["good_cards"]
    assert points > found["any_cards"][2] + 30
    assert rating < 1500 + margin


def test_check_ratings_refuses_a_pool_that_could_show_nothing():
    with pytest.raises(CommandError, match="100 or more"):
        call_command("check_ratings", "--deals=5")
