from datetime import timedelta
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from rooms.admission.leaving import wait_after
from rooms.quickmatch.games import SEATS, on_offer
from rooms.quickmatch.matching import NewTable, Waiting, new_tables, newcomers, regroup_by_rating, seat_order

DIFFERENZLER, COIFFEUR = ("differenzler", "schieber"), ("coiffeur", "schieber")


def games_at(*queue, apart=()):
    formed = new_tables([Waiting(*one) for one in queue], set(map(frozenset, apart)), SEATS)
    return [(table.game, table.players) for table in formed]


def tables(*queue, apart=()):
    return [players for _game, players in games_at(*queue, apart=apart)]


def test_four_with_the_same_favourite_start_it_at_once():
    queue = [(1, 5), *((player, 0, False, COIFFEUR) for player in (2, 3, 4, 5))]
    assert games_at(*queue) == [("coiffeur", [2, 3, 4, 5])]


def test_a_small_crowd_with_different_favourites_shares_one_table_after_ten_seconds():
    def crowd(waited):
        return [(1, waited, True, COIFFEUR), (2, waited, False, DIFFERENZLER), (3, 0), (4, 0)]

    assert games_at(*crowd(9)) == []
    assert games_at(*crowd(10)) == [("schieber", [1, 2, 3, 4])]


def test_a_short_table_plays_what_brings_most_people_and_else_the_favourite():
    assert games_at((1, 20, False, COIFFEUR)) == [("coiffeur", [1])]
    assert games_at((1, 20, False, COIFFEUR), (2, 0)) == [("schieber", [1, 2])]


def test_two_fill_a_table_of_schmaus_but_its_few_seats_draw_no_one_from_their_favourite():
    schmaus, also_schmaus = ("schmaus", "schieber"), ("schieber", "schmaus")
    assert games_at((1, 0, False, schmaus), (2, 0, False, schmaus)) == [("schmaus", [1, 2])]
    assert games_at((1, 20, False, also_schmaus)) == [("schieber", [1])]
    assert "schmaus" not in on_offer("a pair")
    assert "sidi" in on_offer("a pair")


def test_whoever_has_just_come_is_not_drawn_away_from_their_favourite():
    assert games_at((1, 20), (2, 0.5, False, COIFFEUR)) == [("schieber", [1])]


def test_nobody_is_seated_at_a_game_that_they_did_not_ask_for():
    assert games_at((1, 20, False, ("coiffeur",)), (2, 20)) == [("coiffeur", [1]), ("schieber", [2])]
    assert newcomers("coiffeur", [1], [Waiting(2, 99)], (), 4) == []


def test_four_people_start_at_once_even_the_patient():
    assert tables((1, 3, True), (2, 2), (3, 1), (4, 0), (5, 0)) == [[1, 2, 3, 4]]


def test_fewer_wait_twenty_seconds_and_then_whoever_is_there_starts():
    assert tables((1, 19.9), (2, 1)) == []
    assert tables((1, 20), (2, 1)) == [[1, 2]]


def test_whoever_chose_to_keep_waiting_stays_in_the_queue():
    assert tables((1, 99, True), (2, 20), (3, 1)) == [[2, 3]]


def test_whoever_keeps_waiting_joins_a_running_table_only_to_make_four_people():
    queue = [Waiting(8, 99, patient=True), Waiting(9, 1)]
    assert newcomers("schieber", [1], queue, (), 4) == [9]
    assert newcomers("schieber", [1, 2], queue, (), 4) == [8, 9]


def test_a_block_keeps_two_apart_without_holding_up_the_others():
    assert tables((1, 0), (2, 0), (3, 0), (4, 0), (5, 0), apart=[(1, 2), (1, 3)]) == [[2, 3, 4, 5]]
    assert tables((1, 20), (2, 20), apart=[(2, 1)]) == [[1], [2]]


@settings(derandomize=True)
@given(
    st.lists(st.tuples(st.floats(0, 40), st.booleans()), max_size=14),
    st.lists(st.tuples(st.integers(0, 13), st.integers(0, 13))),
)
def test_nobody_is_seated_twice_or_with_someone_blocked_or_left_past_their_time(people, blocks):
    queue = [(player, *rest) for player, rest in enumerate(people)]
    formed = tables(*queue, apart=blocks)
    seated = [player for table in formed for player in table]
    assert len(seated) == len(set(seated))
    assert not {frozenset(pair) for table in formed for pair in combinations(table, 2)} & set(
        map(frozenset, blocks)
    )
    assert all(player in seated for player, waited, patient in queue if waited >= 20 and not patient)
    assert not any(people[player][1] for table in formed if len(table) < 4 for player in table)


def test_the_wait_for_leaving_doubles_up_to_an_hour():
    assert [wait_after(n) / timedelta(minutes=1) for n in (0, 1, 2, 3, 4, 7, 999)] == [0, 0, 2, 4, 8, 60, 60]


def test_each_game_has_its_own_number_of_seats():
    queue = [Waiting(player, 0, games=("duel",)) for player in range(3)]
    assert list(new_tables(queue, set(), {"duel": 2})) == [("duel", queue[:2])]


def pair(first, second, waited=0):
    return first, waited, False, ("schieber",), second


def test_a_pair_is_never_split_and_an_earlier_single_player_does_not_hold_two_pairs_up():
    assert tables((1, 3), (2, 2), (3, 1), pair(4, 5)) == [[1, 4, 5, 2]]
    assert tables((1, 3), pair(2, 3), pair(4, 5)) == [[2, 3, 4, 5]]
    assert tables(pair(1, 2), (3, 0), (4, 0), apart=[(2, 4)]) == []
    assert newcomers("schieber", [9], [Waiting(*pair(1, 2))], (), 4) == []


def test_a_pair_sits_opposite_and_of_four_singles_the_strongest_plays_with_the_weakest():
    def seats(*parties):
        table = NewTable("schieber", [Waiting(*one) for one in parties])
        return list(seat_order(table, {1: 1500, 2: 1900, 3: 1100, 4: 1600}))

    assert seats(pair(1, 2)) == [1, None, 2, None]
    assert seats((3, 0), pair(1, 2)) == [1, 3, 2, None]
    assert seats(pair(1, 2), pair(3, 4)) == [1, 3, 2, 4]
    assert seats((1, 0), (2, 0), (3, 0), (4, 0)) == [3, 1, 2, 4]


def test_of_eight_who_are_seated_together_close_ratings_share_a_table():
    planned = list(new_tables([Waiting(player, 0) for player in range(9)], (), SEATS))
    ratings = {player: 1000 + 800 * (player % 2) for player in range(9)}
    assert [one.players for one in regroup_by_rating(planned, (), SEATS, ratings)] == [
        [0, 2, 4, 6],
        [1, 3, 5, 7],
    ]


@settings(derandomize=True)
@given(
    st.lists(
        st.tuples(st.floats(0, 40), st.booleans(), st.sampled_from([COIFFEUR, ("schieber",)]), st.booleans()),
        min_size=8,
        max_size=16,
    ),
    st.lists(st.tuples(st.integers(0, 15), st.integers(0, 15)), max_size=8),
    st.randoms(),
)
def test_ratings_change_neither_who_is_seated_nor_at_which_game(people, blocks, chance):
    queue = [Waiting(n, *rest, n + 100 if paired else None) for n, (*rest, paired) in enumerate(people)]
    apart, ratings = set(map(frozenset, blocks)), {player: chance.random() for player in range(120)}
    planned = list(new_tables(queue, apart, SEATS))
    regrouped = list(regroup_by_rating(planned, apart, SEATS, ratings))

    def fates(formed):
        return sorted((player, one.game, len(one.players)) for one in formed for player in one.players)

    assert fates(regrouped) == fates(planned)
    for table in regrouped:
        assert not apart & set(map(frozenset, combinations(table.players, 2)))
        seats = list(seat_order(table, ratings))
        assert sorted(one for one in seats if one is not None) == sorted(table.players)
        assert all(seats[seat - 2] == one - 100 for seat, one in enumerate(seats) if one and one >= 100)
