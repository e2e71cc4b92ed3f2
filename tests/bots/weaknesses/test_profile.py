from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.puzzles import Theme
from bots.weaknesses.losses import DealLosses, DecisionLoss, Role, add_up
from bots.weaknesses.profile import ENOUGH_DEALS, Verdict, profile_of


def deals(number, seed=1, **rates):
    """Deals that lose 10 points a theme one time in five, as Normal does on its own, or as `rates` say."""
    rng = Random(seed)
    return [
        DealLosses(
            rng.choice(list(Role)),
            {theme: 10.0 * (rng.random() < rates.get(theme.name.lower(), 0.2)) for theme in Theme},
            {theme: 10.0 * (rng.random() < 0.2) for theme in Theme},
        )
        for _ in range(number)
    ]


def test_the_weakest_theme_is_the_one_that_costs_most_beyond_normal():
    profile = profile_of(deals(100, schmieren=0.5, counting=0.9, verwerfen=0))
    assert (profile.weakest, profile.strongest) == (Theme.COUNTING, Theme.VERWERFEN)
    assert profile.themes[Theme.SCHMIEREN].against_normal is Verdict.WORSE


def test_a_player_like_normal_is_rarely_told_anything():
    profiles = [profile_of(deals(100, seed)) for seed in range(1, 101)]
    assert sum(bool(one.weakest) for one in profiles) <= 10
    assert sum(bool(one.strongest) for one in profiles) <= 10
    assert sum(bool(one.total.trend) for one in profiles) <= 5


def test_one_blunder_is_no_weakness_and_a_short_clean_run_no_strength():
    clean = [DealLosses(Role.CHOOSER, {}, {})] * ENOUGH_DEALS
    for theme in Theme:
        blunder = add_up(
            [DecisionLoss(step=0, seat=0, role=Role.CHOOSER, theme=theme, points=250, normals=0)]
        )
        profile = profile_of([*clean, blunder])
        assert (profile.weakest, profile.strongest) == (None, None)


@pytest.mark.parametrize(("before", "now", "trend"), [(0.9, 0.1, "better"), (0.1, 0.9, "worse")])
def test_the_trend_compares_the_newer_half_with_the_older(before, now, trend):
    profile = profile_of(deals(50, schmieren=before) + deals(50, schmieren=now))
    assert {theme: one.trend for theme, one in profile.themes.items() if one.trend} == {
        Theme.SCHMIEREN: trend
    }


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(0, 300), min_size=1, max_size=60))
def test_a_verdict_needs_enough_deals_and_a_gap_beyond_the_margin_shown(points):
    profile = profile_of([DealLosses(Role.PARTNER, {Theme.COUNTING: one}, {None: 5}) for one in points])
    assert list(profile.roles) == [Role.PARTNER]
    for figure in (profile.total, *profile.themes.values(), *profile.roles.values()):
        is_sure = len(points) >= ENOUGH_DEALS and abs(figure.excess) > figure.margin
        assert bool(figure.against_normal) == is_sure
        assert not figure.trend or len(points) >= 2 * ENOUGH_DEALS
