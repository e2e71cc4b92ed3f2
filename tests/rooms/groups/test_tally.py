from collections import Counter
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from engine.cards import BY_CODE
from engine.games import GAMES, new_game
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.records import finished_deals
from rooms.groups.founding import set_rules
from rooms.models import Match
from rooms.play import shuffle
from rooms.scorebook.models import Line, Result
from tests.engine.positions import schmaus_deal
from tests.support.groups import GroupDevice, add_result, group_of, person, start_match_of, the_group
from tests.support.matches import play_on

pytestmark = pytest.mark.django_db


def test_random_results_add_up_by_player_and_by_pair():
    names, rng = ["Ada", "Beat", "Cla", "Dora", "Eli"], Random(1)
    ada, *_ = group_of(*names)
    expected = {}
    for _ in range(40):
        seats, winner = rng.sample([*names, "-"], 4), rng.randrange(2)
        strokes, matches = (rng.randrange(6), rng.randrange(6)), (rng.randrange(2), rng.randrange(2))
        add_result(" ".join(seats), winner, strokes=strokes, matches=matches)
        for team in (0, 1):
            people = sorted(name for name in seats[team::2] if name != "-")
            for who in {*people, " & ".join(people)}:
                gained = {"played": 1, "wins": winner == team, "strokes": strokes[team], "all": matches[team]}
                expected.setdefault(who, Counter()).update(gained)
    players, pairs = ada.tally(), ada.tally("pairs")
    assert players | pairs == {who: tuple(sums.values()) for who, sums in expected.items()}
    assert [row[1] for row in players.values()] == sorted((row[1] for row in players.values()), reverse=True)
    assert len(ada.page().select("[data-testid=group-chart] polyline")) == 5


def test_equals_share_a_rank_and_a_draw_is_nobodys_win():
    sepp, *_ = group_of("Sepp", "Vreni", "Ruth")
    add_result("Sepp Vreni Ruth -")
    add_result("Sepp - Ruth -", "draw", game="coiffeur")
    assert [one.get_text() for one in sepp.page().select("[data-testid=group-players] .rank")] == [
        "1.",
        "1.",
        "3.",
    ]
    assert sepp.tally()["Sepp"] == (2, 1, 0, 0)
    assert sepp.tally(query="?game=coiffeur") == {"Sepp": (1, 0, 0, 0), "Ruth": (1, 0, 0, 0)}


def test_a_season_begins_at_swiss_midnight_of_the_groups_month():
    sepp, _vreni = group_of("Sepp", "Vreni")
    for moment in [(2024, 8, 31, 23, 59), (2024, 9, 1, 0, 0), (2025, 1, 1, 0, 0)]:
        add_result("Sepp Vreni - -", at=datetime(*moment, tzinfo=ZoneInfo("Europe/Zurich")))

    def wins(*seasons):
        return [sepp.tally(query=f"?season={season}")["Sepp"][1] for season in seasons]

    assert (sepp.tally(), wins(2024, 2025, "all")) == ({}, [2, 1, 3])
    sepp.press("settings/", name="Jass", season_month=9)
    assert wins(2023, 2024) == [1, 2]
    assert "2024/25" in sepp.page("?season=2024").select_one("#tally-title").get_text()


@pytest.mark.parametrize("game", GAMES)
def test_an_online_match_of_any_game_is_counted_and_outlives_the_match(game):
    devices = group_of("Ada", "Beat", "Cla")
    rules = {"target": 1000, "striche": True} if game == "schieber" else {}
    set_rules(devices[0].me, game, new_game(game, rules).full_rules)
    room = start_match_of(*devices)
    end = play_on(room).game
    strokes = end.verdict().get("striche", [0] * 6)
    Match.objects.all().delete()
    assert {name: row[:3] for name, row in devices[0].tally().items()} == {
        name: (1, side in end.winners, strokes[side])
        for name, side in zip(["Ada", "Beat", "Cla"], end.sides, strict=False)
    }
    assert len(devices[0].tally("pairs")) == (game in ("schieber", "coiffeur", "sidi"))


def test_matches_are_counted_even_where_they_bring_no_bonus_and_no_stroke(monkeypatch):
    shuffled, a_suit_each = (
        shuffle.next_deal,
        [[card for card in BY_CODE if card[0] == suit] for suit in "DHSC"],
    )
    monkeypatch.setattr(
        shuffle,
        "next_deal",
        lambda table, more: {"hands": a_suit_each} if table.deals % 2 else shuffled(table, more),
    )
    devices = group_of("Ada", "Beat")
    set_rules(
        devices[0].me,
        "schieber",
        new_game("schieber", {"target": 5000, "match_bonus": False, "scoring": "simple"}).full_rules,
    )
    play_on(start_match_of(*devices))
    takers = [
        {trick.taker % 2 for trick in deal.moments[-1].view(None).taken}
        for deal in finished_deals(Match.objects.get())
        if len(deal.moments[-1].view(None).taken) == 9
    ]
    made = [takers.count({0}), takers.count({1})]
    assert 0 < sum(made) < len(takers)
    assert [devices[0].tally()[name][2:] for name in ("Ada", "Beat")] == [(0, made[0]), (0, made[1])]


def test_in_schmaus_the_last_nine_tricks_count_as_a_match(monkeypatch):
    # Forehand takes the first nine tricks, and so lets the other draw every trump.
    hands = [" ".join(card for card in BY_CODE if card[0] == suit) for suit in "DH"]
    dealt = schmaus_deal(*hands, "C6 S6 C7 S7 C8 S8 C9 S9 C10 S10 CJ SJ CQ SQ CK SK CA SA")
    devices = group_of("Ada", "Beat")
    set_rules(devices[0].me, "schmaus", new_game("schmaus", {"target": 1500}).full_rules)
    monkeypatch.setattr(shuffle, "next_deal", lambda table, more: dealt)

    def dealt_cards_first(game, rng):
        return min(game.legal(), key=lambda card: card[0] not in "DH")

    end = play_on(start_match_of(*devices), choose=dealt_cards_first).game
    made = [sum(bool(line.tallies[seat].match) for line in end.sheet) for seat in (0, 1)]
    assert any(made)
    assert [devices[0].tally()[name][3] for name in ("Ada", "Beat")] == made


def test_a_seat_counts_for_whoever_played_half_of_the_match():
    ada, beat, cla, dora = group_of("Ada", "Beat", "Cla", "Dora")
    room = start_match_of(ada, beat, cla)
    play_on(room, until=lambda table: table.seq == 5)
    change_room(room.pk, seating.rest, cla.player.pk, True)
    play_on(room, until=lambda table: max(table.game.score) > 0.8 * table.room.rules["target"])
    change_room(room.pk, seating.leave, beat.player.pk)
    change_room(room.pk, seating.join, dora.player.pk)
    change_room(room.pk, lambda room: seating.sit_down(room, room.seats.get(index=1), dora.player.pk))
    change_room(room.pk, seating.rest, cla.player.pk, False)
    play_on(room)
    assert list(Line.objects.order_by("seat").values_list("person__name", flat=True)) == [
        "Ada",
        "Beat",
        None,
        None,
    ]


def test_a_match_alone_among_computers_counts_only_if_the_founder_says_so():
    [sepp] = group_of("Sepp")
    result = add_result("Sepp - - -")
    assert (sepp.tally(), "Not in the tally" in sepp.page().get_text()) == ({}, True)
    sepp.press(f"results/{result.pk}/count/")
    assert sepp.tally() == {"Sepp": (1, 1, 0, 0)}
    other = GroupDevice().found("Ruth", "Other")
    assert "cannot do that" in other.press(f"results/{result.pk}/leave-out/")
    assert Result.objects.get().counts


def test_no_page_asks_more_of_the_database_at_ten_times_the_size():
    names, rng = [f"P{number}" for number in range(60)], Random(1)
    founder, *_ = group_of(*names[:6])
    founder.press("date/", day=timezone.localdate(), hour="23:59", every_weeks=1)

    def queries(members, matches):
        for name in names[the_group().roster.people.count() : members]:
            GroupDevice().join(founder.link, name)
        for _ in range(matches):
            add_result(" ".join(rng.sample(names[:members], 4)), rng.randrange(2))
        counts = []
        for path in ("", "?season=all", "people/", "results/", "slate/", f"people/{person('P1').pk}/"):
            with CaptureQueriesContext(connection) as asked:
                assert founder.get(founder.link + path).status_code == 200
            counts.append(len(asked))
        return counts

    assert queries(6, 15) == queries(60, 135)


def test_a_new_group_shows_no_tally(db):
    [sepp] = group_of("Sepp")
    assert sepp.page().select_one("#tally[hidden][data-live]").text == ""
