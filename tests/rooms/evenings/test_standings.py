from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rooms.evenings.standings import NoPoints, standings
from rooms.scorebook.published import points_text

OUT, MISSED, AWAITED = NoPoints.SAT_OUT, NoPoints.MISSED, NoPoints.AWAITED


def ranked(drop_worst=False, **points):
    outcomes = {
        name: [Fraction(one) if isinstance(one, int) else one for one in own] for name, own in points.items()
    }
    return [(row.rank, row.entrant, row.total) for row in standings(outcomes, drop_worst=drop_worst)]


def test_sitting_out_is_credited_with_ones_own_mean_and_missing_with_nothing():
    assert ranked(a=[900, MISSED, 1001], b=[900, OUT, 1001]) == [(1, "b", 2851.5), (2, "a", 1901)]


def test_whoever_has_only_sat_out_has_no_points_yet():
    assert ranked(a=[OUT, AWAITED]) == [(1, "a", 0)]


def test_the_worst_passe_is_dropped_but_not_a_lone_one():
    assert ranked(True, a=[800, 1000, OUT], b=[MISSED, 700, 900], c=[500, AWAITED, AWAITED]) == [
        (1, "a", 1900),
        (2, "b", 1600),
        (3, "c", 500),
    ]


def test_a_tie_goes_to_the_best_passe_then_the_second_best_and_is_then_shared():
    rows = ranked(a=[900, 900, 900], b=[1000, 850, 850], c=[800, 900, 1000], d=[850, 1000, 850])
    assert [row[:2] for row in rows] == [(1, "c"), (2, "b"), (2, "d"), (4, "a")]


def test_points_below_the_mean_of_the_same_cards_count_against_one():
    assert ranked(a=[-10, -5], b=[20, -30]) == [(1, "b", -10), (2, "a", -15)]


@pytest.mark.parametrize(
    ("points", "text"),
    [("0", "0"), ("1000", "1000"), ("2851.5", "2851.5"), ("2/3", "0.67"), ("-1/1000", "0")],
)
def test_points_are_written_with_at_most_two_places(points, text):
    assert points_text(Fraction(points)) == text


PASSE = st.integers(-3, 6).map(Fraction) | st.sampled_from([OUT, MISSED])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 6).map(Fraction), PASSE, PASSE), min_size=1, max_size=8), st.booleans()
)
def test_a_rank_is_one_more_than_the_number_who_did_better(field, drop_worst):
    def merit(own):
        played = [one for one in own if one not in (OUT, MISSED)]
        best_first = sorted(
            ({OUT: sum(played) / len(played), MISSED: 0}.get(one, one) for one in own), reverse=True
        )
        return sum(best_first[: 2 if drop_worst else 3]), best_first

    rows = standings(dict(enumerate(field)), drop_worst=drop_worst)
    assert [row.rank for row in rows] == sorted(row.rank for row in rows)
    for row in rows:
        own = merit(field[row.entrant])
        assert (row.total, row.rank) == (own[0], 1 + sum(merit(other) > own for other in field))


def test_a_pair_takes_one_rank_even_if_one_of_them_missed_deals():
    points = {"a": 700, "b": 1000, "c": 900, "d": 900, "e": 800}
    outcomes = {name: [Fraction(own)] for name, own in points.items()}
    rows = standings(outcomes, drop_worst=False, teams=["ab", "cd", "e"])
    assert [(row.rank, row.entrant) for row in rows] == [(1, "b"), (1, "a"), (2, "c"), (2, "d"), (3, "e")]
