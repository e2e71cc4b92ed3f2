"""A free slate's score, for any numbers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Malformed
from engine.slates import count_slate

FINISH = {"points": [], "finish": True}


def counted(*deals, **rules):
    entries = [deal if deal is FINISH else {"points": deal} for deal in deals]
    return count_slate("free", {"sides": 3} | rules, entries)


@pytest.mark.parametrize(("lowest_wins", "winners"), [(False, (0,)), (True, (1, 2))])
def test_the_target_ends_the_match_and_later_deals_count_nothing(lowest_wins, winners):
    standing = counted([99, -5, None], [1, 5, 0], [0, 500, 0], target=100, lowest_wins=lowest_wins)
    assert (standing.score, standing.winners, len(standing.counted)) == ((100, 0, 0), winners, 2)


def test_without_a_target_only_the_players_end_it():
    assert not counted([99_999, 0, 0]).finished
    assert counted([-3, -1, -2], FINISH).winners == (1,)


@pytest.mark.parametrize("points", [[1, 2], [1, 2, 3, 4], [1, 2, "3"], [1, 2, 100_000], []])
def test_points_that_do_not_fit_are_malformed(points):
    with pytest.raises(Malformed):
        counted(points)


@settings(max_examples=50, derandomize=True)
@given(st.lists(st.lists(st.none() | st.integers(-999, 999), min_size=3, max_size=3), max_size=12))
def test_each_total_is_the_sum_of_its_column(deals):
    assert counted(*deals).score == tuple(sum(deal[side] or 0 for deal in deals) for side in range(3))
