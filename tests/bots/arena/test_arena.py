import socket
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from bots.arena import (
    ArenaError,
    Contestant,
    DealsResult,
    MatchResult,
    compare,
    contestant_named,
    play_matches,
)


def first_legal(view, rng):
    return view.legal[0]


def contest(first, second, *, deals=4, seed=1, **options):
    return compare(contestant_named(first), contestant_named(second), deals=deals, seed=seed, **options)


@contextmanager
def player_answering(status, body):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/bot"
        finally:
            server.shutdown()


@pytest.mark.parametrize("name", ["random", "normal"])
def test_luck_cancels_so_a_player_draws_exactly_with_itself(name):
    result = contest(name, name)
    assert (result.mean, result.margin) == (50, 0)


def test_the_two_players_shares_make_a_whole():
    assert contest("normal", "random").mean + contest("random", "normal").mean == pytest.approx(100)


def test_a_share_is_a_part_of_twice_157_points_with_no_match_bonus():
    points = [share * 314 / 100 for share in contest("normal", "random", deals=60).figures]
    assert points == pytest.approx([round(taken) for taken in points])


def test_the_seed_decides_the_result():
    assert contest("easy", "random", seed=7).figures == contest("easy", "random", seed=7).figures
    assert contest("easy", "random", seed=7).figures != contest("easy", "random", seed=8).figures


def test_the_chooser_goes_round_and_a_forced_move_is_not_asked_for():
    asked = []

    def spy(view, rng):
        asked.append(view)
        return view.legal[0]

    compare(Contestant("spy", spy), Contestant("other", first_legal), deals=4, seed=1)
    assert [view.seat for view in asked if view.mode is None] == [0, 1, 2, 3]
    assert min(len(view.legal) for view in asked) == 2


def test_the_report_gives_the_share_its_margin_and_the_times():
    result = DealsResult(
        Contestant("a", first_legal, [0.001] * 99 + [0.101], [0.001]),
        Contestant("b", first_legal, [0.5], [0.25]),
        [50, 60],
    )
    assert result.report().splitlines() == [
        "a takes 55.00% ± 9.80 of the points against b (95% margin, 2 duplicate deals)",
        "a: 2.000 ms per move (1.000 of CPU), 1.000 at p99, 101.000 at most",
        "b: 500.000 ms per move (250.000 of CPU), 500.000 at p99, 500.000 at most",
    ]


def test_a_name_may_have_any_case_and_spaces_around_it():
    assert contestant_named(" Normal ").name == "normal"
    assert contestant_named("Easy + NORMAL").name == "easy+normal"


def test_a_mixed_team_has_one_seat_for_each_of_its_players(monkeypatch):
    seats = {"easy": set(), "normal": set()}

    def spy_for(game, level):
        return lambda view, rng: seats[level].add(view.seat) or view.legal[0]

    monkeypatch.setattr("bots.arena.contestants.player_for", spy_for)
    compare(contestant_named("easy+normal"), Contestant("other", first_legal), deals=2, seed=1)
    assert seats == {"easy": {0, 1}, "normal": {2, 3}}


def test_hards_policy_alone_beats_normal():
    result = contest("policy", "normal", deals=40)
    assert result.mean - result.margin > 50


def test_matches_come_in_pairs_so_a_player_wins_half_against_itself():
    won = play_matches(contestant_named("normal"), contestant_named("normal"), matches=4, seed=1).won
    assert won[0] != won[1]
    assert won[2] != won[3]


def test_the_report_of_matches_gives_the_wins_and_their_interval():
    player = Contestant("a", first_legal, [1], [1])
    report = MatchResult(player, player, [True] * 10).report()
    assert report.startswith("a wins 10 of 10 matches against a: 100.0% (95% interval 72.2 to 100.0)")


@pytest.mark.parametrize(
    ("first", "matches", "cause"),
    [("easy", 0, "at least 1 match"), ("easy+http://127.0.0.1/bot", 2, "only single deals")],
)
def test_matches_that_cannot_be_played_are_refused(first, matches, cause):
    with pytest.raises(ArenaError, match=cause):
        play_matches(contestant_named(first), contestant_named("easy"), matches=matches, seed=1)


@pytest.mark.parametrize(
    ("first", "options", "cause"),
    [
        ("best", {}, "'best' is not a player; choose from random, easy, normal, hard"),
        ("easy+easy+easy", {}, "a team has two seats"),
        ("easy+", {}, "'' is not a player"),
        ("easy", {"deals": 1}, "at least 2 deals"),
        ("easy", {"game": "skat"}, "'skat' is not a game"),
        ("http://", {}, "cannot reach http://"),
        ("http://127.0.0.1:port/bot", {}, "cannot reach .*port"),
    ],
)
def test_a_bad_argument_is_named(first, options, cause):
    with pytest.raises(ArenaError, match=cause):
        contest(first, "random", **options)


def test_an_unreachable_player_is_named():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/bot"
        with pytest.raises(ArenaError, match=f"cannot reach {url}: .*refused"):
            contest(url, "random")


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (404, b"{}", "answered action_trump with 404"),
        (200, b"<html>", "malformed answer: Invalid JSON"),
        (200, b'{"trump": 7}', "malformed answer: trump 7 is neither a mode nor schiebe"),
        (200, b'{"trump": 10}', "illegal answer: seat 2 may not push back"),
        (200, b'{"trump": 1, "card": "H5"}', "malformed answer: 'H5' is not a card"),
        (200, b'{"trump": 1, "card": "HJ"}', "illegal answer: seat . does not hold HJ"),
    ],
)
def test_a_bad_answer_stops_the_contest_and_names_the_player(status, body, cause):
    with player_answering(status, body) as url, pytest.raises(ArenaError, match=f"{url} .*{cause}"):
        contest(url, "random")


OTHER_GAMES = ["differenzler", "molotow", "schnellen", "coiffeur", "bieter", "schmaus", "sidi"]
EVEN = {"coiffeur": 50, "sidi": 50}


def contest_in(game, first, second, *, deals=2, **options):
    players = contestant_named(first, game), contestant_named(second, game)
    return compare(*players, deals=deals, seed=1, game=game, **options)


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_in_every_game_luck_cancels(game):
    result = contest_in(game, "normal", "normal")
    assert result.figures == pytest.approx([EVEN.get(game, 0)] * 2)


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_more_is_better_also_where_the_fewest_points_win(game):
    assert contest_in(game, "normal", "random", deals=12).mean > EVEN.get(game, 0)


def test_the_first_player_takes_each_seat_in_turn_with_the_same_cards():
    hands = []

    def spy(view, rng):
        if view.trick is None:
            hands.append((view.seat, view.hand))
        return view.legal[0]

    compare(Contestant("spy", spy), Contestant("other", first_legal), deals=2, seed=1, game="differenzler")
    assert [seat for seat, _ in hands] == [0, 1, 2, 3] * 2
    assert len({card for _, hand in hands[:4] for card in hand}) == 36


def test_bieters_bidding_counts():
    normal = contestant_named("normal", "bieter")

    def reckless(view, rng):
        return "bid-2000" if "bid-2000" in view.legal else normal.player(view, rng)

    assert compare(Contestant("reckless", reckless), normal, deals=2, seed=1, game="bieter").mean < -30


def test_in_sidi_barrani_the_bid_counts_on_top_of_the_cards():
    def bidding(bid):
        def play(view, rng):
            return bid if bid in view.legal and not view.auction.standing else view.legal[0]

        return Contestant(bid, play)

    # Both play the same cards in the same mode, so only the bids tell them apart.
    assert compare(bidding("bid-257-H"), bidding("bid-40-H"), deals=4, seed=1, game="sidi").mean < 30


def test_in_a_game_for_two_the_result_is_the_lead_in_a_deal_from_both_seats():
    def last_legal(view, rng):
        return view.legal[-1]

    first, last = Contestant("first", first_legal), Contestant("last", last_legal)
    one, other = (compare(*two, deals=3, seed=1, game="schmaus") for two in ((first, last), (last, first)))
    assert one.figures == [-figure for figure in other.figures] != [0] * 3
    assert "points a deal against last (95% margin, 3 duplicate deals)" in one.report()


def test_coiffeur_plays_whole_matches_that_hold_the_deals_asked_for():
    result = contest_in("coiffeur", "easy", "random", deals=41, rules={"rows": 10})
    assert "(95% margin, 3 duplicate matches)" in result.report()


def test_the_margin_of_a_few_matches_is_students():
    player = Contestant("a", first_legal)
    report = DealsResult(player, player, [1, 2, 3, 4, 5], "points", whole_matches=True).report()
    assert report.startswith("a scores +3.00 ± 1.96 points against a")


def test_rules_reach_the_table():
    seen = set()

    def spy(view, rng):
        seen.add((view.rules.players, view.rules.bidding))
        return rng.choice(view.legal)

    players = [Contestant("spy", spy)] * 2
    compare(*players, deals=2, seed=1, game="schnellen", rules={"players": 5, "bidding": True})
    assert seen == {(5, True)}


def test_of_the_matches_with_the_same_cards_one_seat_wins():
    players = [contestant_named("normal", "schnellen")] * 2
    assert sum(play_matches(*players, matches=3, seed=1, game="schnellen", rules={"players": 3}).won) == 1


@pytest.mark.parametrize(
    ("game", "first", "rules", "cause"),
    [
        ("molotow", "policy", None, "policy plays only Schieber"),
        ("coiffeur", "http://127.0.0.1/bot", None, "plays only Schieber"),
        ("bieter", "easy+normal", None, "bieter has no fixed teams"),
        ("schnellen", "easy", {"players": 6}, "players"),
        ("schieber", "http://127.0.0.1/bot", {"slalom": True}, "no other rules"),
    ],
)
def test_what_a_game_does_not_allow_is_named(game, first, rules, cause):
    with pytest.raises(ArenaError, match=cause):
        contest_in(game, first, "easy", rules=rules)
