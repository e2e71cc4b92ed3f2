from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.models import User
from django.utils import timezone

from rooms.accounts.models import Account
from rooms.leaderboards import listing, standings
from rooms.leaderboards.models import ALL_TIME, BoardOptIn, BoardScore, ScoreCount
from rooms.leaderboards.scores import Board
from rooms.models import Match, Player, Room
from rooms.moderation.models import Sanction
from rooms.privacy.cleanup import clean_up
from rooms.ratings.lookups import week_of
from rooms.ratings.models import Rating, WeeklyRating
from rooms.ratings.signals import rating_changed
from tests.support.groups import GroupDevice, group_of, the_group
from tests.support.people import PASSWORD, Device, guest, registered
from tests.support.puzzles import Question

pytestmark = pytest.mark.django_db(transaction=True)


def rate(player, shown, *, provisional=False):
    Rating.objects.update_or_create(player=player, defaults={"shown": shown, "provisional": provisional})
    rating_changed.send(Rating, player_ids=[player.pk])


def listed(name, shown, **more):
    player = Player.objects.create(name=name)
    Account.objects.create(player=player, user=User.objects.create(username=f"user{player.pk}"))
    listing.appear(player.pk)
    rate(player, shown, **more)
    return player


def appearing(device, name="Vreni"):
    device.post("/me/", {"name": name})
    device.post("/leaderboard/appear/", {"appear": "yes"})
    return device


def page_of(device, path):
    return BeautifulSoup(device.get(path).text, "html.parser")


def board(device, query=""):
    rows = page_of(device, f"/leaderboard/{query}").select("[data-player]")
    return [(int(row["data-place"]), row["data-player"], int(row["data-score"])) for row in rows]


def own_place(device, query=""):
    return int(page_of(device, f"/leaderboard/{query}").select_one("[data-testid=own-place]")["data-place"])


def test_nobody_is_listed_until_an_account_chooses_it_and_a_guest_cannot():
    me, visitor = registered(), guest()
    rate(me.player, 1500)
    rate(visitor.player, 1400)
    appearing(visitor)
    assert "Nobody is on this list yet" in Device().get("/leaderboard/").text
    assert board(appearing(appearing(me))) == [(1, "Vreni", 1500)]
    assert own_place(visitor) == 2
    me.post("/leaderboard/appear/", {"appear": "no"})
    assert (board(me), own_place(visitor), Player.objects.count()) == ([], 1, 2)


def test_equal_ratings_share_a_place_and_a_week_lists_no_provisional_one_and_no_medal_for_a_loss(monkeypatch):
    for name, shown in (("Sepp", 1600), ("Ruth", 1700), ("Urs", 1600), ("Lea", 1500)):
        listed(name, shown)
    newcomer = listed("Nina", 1900, provisional=True)
    WeeklyRating.objects.create(player=newcomer, week=week_of(timezone.now()), deals=3, gain=40)
    rate(newcomer, 1900, provisional=True)
    assert board(Device()) == [(1, "Ruth", 1700), (2, "Sepp", 1600), (2, "Urs", 1600), (4, "Lea", 1500)]
    assert board(Device(), "?period=week") == []
    rate(newcomer, 1900)
    assert board(Device(), "?period=week") == [(1, "Nina", 40)]
    assert "medal-1" in Device().get("/leaderboard/?period=week").text
    WeeklyRating.objects.update(gain=-5)
    rate(newcomer, 1855)
    assert board(Device(), "?period=week") == [(1, "Nina", -5)]
    assert "medal-1" not in Device().get("/leaderboard/?period=week").text
    later = timezone.now() + timedelta(days=16)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert board(Device(), "?period=week") == []
    clean_up()
    assert {one.period for model in (BoardScore, ScoreCount) for one in model.objects.all()} == {ALL_TIME}


def test_puzzles_count_for_the_week_and_for_all_time_once_the_rating_is_sure():
    me = appearing(registered())
    for number in range(20):
        assert board(me, "?of=puzzles") == board(me, "?of=puzzles&period=week") == []
        Question(me).answer(right=number % 4 > 0)
    Question(me, "/puzzles/?theme=schmieren").answer()
    assert board(me, "?of=puzzles&period=week") == [(1, "Vreni", 15)]
    assert board(me, "?of=puzzles") == [(1, "Vreni", me.player.puzzle_rating.value)]


def test_the_banned_and_the_barred_are_left_out_for_as_long_as_that_lasts():
    me, banned, barred = guest(), listed("Sepp", 1700), listed("Urs", 1600).account.user
    rate(me.player, 1500)
    Sanction.objects.create(player=banned, kind="ban", ground="spam")
    barred.is_active = False
    barred.save()
    assert (board(me), own_place(me)) == ([], 1)
    Sanction.objects.update(until=timezone.now())
    barred.is_active = True
    barred.save()
    assert (len(board(me)), own_place(me)) == (2, 3)


def test_a_name_is_text_can_be_reported_and_is_hidden_once_it_is_unfit_or_its_bearer_muted():
    me = appearing(registered(), "<b>Vreni</b>")
    rate(me.player, 1500)
    page = page_of(Device(), "/leaderboard/")
    assert page.select_one("[data-player] bdi").text == "<b>Vreni</b>"
    assert guest().get(page.select_one("[data-testid=report-name]")["href"]).status_code == 200
    me.post("/me/", {"name": "Moderator"})
    assert (board(Device()), "cannot be shown" in me.get("/leaderboard/").text) == ([(1, "", 1500)], True)
    me.post("/me/", {"name": "Vreni"})
    Sanction.objects.create(player=me.player, kind="mute", ground="spam")
    assert "Vreni" not in Device().get("/leaderboard/").text


def test_a_groups_board_is_for_its_members_and_holds_those_who_chose_to_appear():
    anna, beat, cla = group_of("Anna", "Beat", "Cla")
    listed("Stranger", 2000)
    for device, name, shown in ((anna, "anna", 1400), (beat, "beat", 1500), (cla, "cla", 1600)):
        device.register(name)
        rate(device.player, shown)
    appearing(anna)
    appearing(beat)
    query = f"?group={the_group().pk}"
    assert (board(anna, query), own_place(anna, query)) == ([(1, "Beat", 1500), (2, "Anna", 1400)], 2)
    assert board(guest(), query) == board(guest())


def test_erasure_takes_the_entries_that_the_export_shows():
    me, visitor = appearing(registered()), guest()
    rate(me.player, 1500)
    rate(visitor.player, 1400)
    assert me.export()["leaderboard_scores"] == [{"subject": "rating", "period": "all", "score": 1500}]
    me.post("/account/delete/", {"current": PASSWORD})
    assert (BoardOptIn.objects.count(), BoardScore.objects.count(), own_place(visitor)) == (0, 0, 1)


def test_whatever_happens_a_place_is_one_more_than_the_number_ahead(monkeypatch):
    monkeypatch.setattr(standings, "SHOWN", 2)
    rng, players = Random(1), [listed("Sepp", 1500) for _each in range(8)]
    for _step in range(60):
        player = rng.choice(players)
        rate(player, rng.randrange(1497, 1504), provisional=rng.random() < 0.2)
        rng.choice([listing.appear, listing.refresh, listing.withdraw])(player.pk)
        sure = Rating.objects.filter(provisional=False, player__in=BoardOptIn.objects.values("player"))
        scores = Counter(sure.values_list("shown", flat=True))
        ahead = sum(count for score, count in scores.items() if score > 1500)
        assert standings.site_leaderboard(Board("rating", ALL_TIME), 1500).own_place == 1 + ahead


def test_the_deal_of_the_day_is_ranked_only_within_a_group(monkeypatch):
    monkeypatch.setattr("rooms.common.jobs.enqueue", lambda job: None)
    anna, beat, _cla = group_of("Anna", "Beat", "Cla")
    stranger = GroupDevice()
    for device, points in ((anna, 300), (beat, 350), (stranger, 400)):
        room = Room.objects.get(code=device.post("/daily/").url.split("/")[2])
        Match.objects.filter(pk=room.match_id).update(finished_at=timezone.now(), score=[points, 0])
    rows = page_of(anna, "/daily/").select("[data-testid=daily-rank] [data-player]")
    assert [(row["data-place"], row["data-player"]) for row in rows] == [("1", "Beat"), ("2", "Anna")]
    assert not page_of(stranger, "/daily/").select("[data-testid=daily-rank]")
