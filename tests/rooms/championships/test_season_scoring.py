from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rooms.championships.scoring import season_standings
from rooms.championships.similar_names import similar_pairs

SCORES = st.lists(st.lists(st.none() | st.integers(1, 6), min_size=4, max_size=4), min_size=1, max_size=6)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(SCORES, st.booleans(), st.none() | st.integers(1, 5))
def test_a_total_is_the_best_choice_of_evenings_and_the_rest_is_struck_out(rows, lowest_wins, counting):
    missed, best = (6, min) if lowest_wins else (0, max)
    table = season_standings(dict(enumerate(rows)), lowest_wins=lowest_wins, missed=missed, counting=counting)
    for row in table:
        filled = [missed if score is None else score for score in rows[row.person]]
        assert row.total == best(map(sum, combinations(filled, min(counting or 4, 4))))
        assert row.total == sum(score for at, score in enumerate(filled) if at not in row.dropped)
    assert [row.total for row in table] == sorted((row.total for row in table), reverse=not lowest_wins)


def test_a_tie_goes_to_the_best_evening_and_then_to_whoever_came():
    scores = {1: [5, 5], 2: [9, None], 3: [1, 9], 4: [9, 1], 5: [None, 1]}
    table = season_standings(scores, lowest_wins=True, missed=9, counting=None)
    assert [(row.person, row.rank) for row in table] == [(3, 1), (4, 1), (5, 3), (1, 4), (2, 5)]


@pytest.mark.parametrize(
    "other",
    [
        "Müller Hans",
        "Müller, Hans",
        "Hans Mueller",
        "Hans Muller",
        "H. Müller",
        "Hans M.",
        "Hans Müler",
        "Hans Möller",
        "HansMüller",
    ],
)
def test_a_near_miss_is_found_whichever_came_first(other):
    assert list(similar_pairs({1: "Hans Müller", 2: other})) == [(1, 2)]
    assert list(similar_pairs({2: "Hans Müller", 1: other})) == [(1, 2)]


def test_relatives_and_numbered_names_are_no_near_miss():
    names = [
        "Hans Müller",
        "Heidi Müller",
        "Hans Meier",
        "Hans Müller (2)",
        "Gast 1",
        "Gast 2",
        "Urs",
        "Uri",
        "🙂",
        "🎴",
    ]
    assert list(similar_pairs(dict(enumerate(names)))) == []
