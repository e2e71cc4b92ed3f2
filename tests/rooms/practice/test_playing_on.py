import json
from datetime import timedelta

import pytest

from bots.players import REVIEW_VERSION
from engine.games import GAMES, new_game
from engine.records import referee
from rooms.common.errors import Refused
from rooms.common.load import load
from rooms.core import limits
from rooms.core.changes import change_room, group_of
from rooms.core.log import append
from rooms.core.matches import open_room, start_as_host, start_match
from rooms.core.records import finished_deals, record_of
from rooms.core.table import load_table
from rooms.history.luck import luck_of
from rooms.history.statistics import statistics_of
from rooms.models import Action, Match, Room
from rooms.play.rematch import ask_for_rematch
from rooms.play.schedule import next_due
from rooms.practice import starting, views
from rooms.puzzles.mistakes import next_mistake
from rooms.replay.models import Review
from rooms.screen.aids import actions_to_undo
from rooms.screen.state import TAKE_BACK
from tests.support.matches import play_on
from tests.support.people import Device, call_it_finished, guest, room_of
from tests.support.transactions import transactions_made

pytestmark = pytest.mark.django_db


def deal_is_over(number):
    return lambda table: table.deals == number and table.game.to_act is None


def played(device, deals=2):
    room = room_of(device)
    play_on(room, deal_is_over(deals))
    return room.match


def ask(device, match, deal=1, step=0, seat=0):
    return device.post(f"/m/{match.key}/deal/{deal}/play/?seat={seat}", {"step": step})


def practise(device, match, **place):
    return Room.objects.get(code=ask(device, match, **place).url.split("/")[2])


@pytest.mark.parametrize("game", GAMES)
def test_every_game_goes_on_from_the_position_and_score_of_a_step(game):
    me = guest()
    origin = open_room("solo", [me.player.pk], game=game, rules=new_game(game, {}).full_rules, level="easy")
    change_room(origin.pk, start_match)
    play_on(origin, deal_is_over(2))
    match = origin.matches.get()
    deals = finished_deals(match)
    for step in (0, len(deals[-1].actions) // 2):
        room = practise(me, match, deal=len(deals), step=step, seat=1)
        table = load_table(room.pk)
        assert (table.game, table.seat_of(me.player.pk)) == (deals[-1].moments[step], 1)
    assert {seat.level for seat in table.seats} == {"easy"}
    assert me.get(room.get_absolute_url()).status_code == 200

    table = play_on(room, deal_is_over(len(deals)))
    assert next_due(table, 0) is None
    assert f"/m/{room.match.key}/outcome/" in me.get(room.get_absolute_url()).text
    outcome = me.get(f"/m/{room.match.key}/outcome/")
    for name, end in (("now", table.game), ("then", deals[-1].moments[-1])):
        assert outcome.context[name].startswith(f"{end.score[end.sides[1]]} : ")
    assert f"/m/{match.key}/deal/{len(deals)}/?seat=1#{step}" in outcome.text
    assert referee(record_of(room.match)) == table.game


def test_a_finished_practice_counts_nowhere_proves_nothing_and_is_private():
    match = played(me := guest())
    room = practise(me, match, deal=2)
    table = play_on(room)
    base, deal = f"/m/{room.match.key}/", finished_deals(room.match)[1]
    step = next(at for at, game in enumerate(deal.moments) if game.to_act == 0 and len(game.legal()) > 1)
    options = {action: [50 * (action != deal.actions[step]), 1] for action in deal.moments[step].legal()}
    stored = [{"step": step, "options": options, "best": max(options, key=options.get), "mistake": True}]
    Review.objects.create(match=room.match, deal=1, decisions=stored, version=REVIEW_VERSION)
    assert statistics_of(me.player).total.played == 0
    assert (luck_of(me.player), next_mistake(me.player)) == (None, None)
    assert str(room.match.key) not in me.get("/matches/").text
    record = json.loads(me.get(base + "record/").text)
    assert ("fair" in record, referee(record)) == (False, table.game)
    assert ("check-deals" in me.get(base).text, "no shuffle" in me.get(base + "fair/").text) == (False, True)
    assert "then" not in me.get(base + "outcome/").context
    assert {guest().get(base + path).status_code for path in ("", "deal/1/", "record/", "outcome/")} == {404}
    for another_match in (start_as_host, ask_for_rematch):
        with pytest.raises(Refused):
            change_room(room.pk, another_match, me.player.pk)


def test_cards_are_taken_back_in_a_practice_and_those_taken_back_in_its_origin_are_not_copied():
    room = room_of(me := guest(), kind="solo")
    table = play_on(room, lambda table: table.seq == 9)
    append(table, {TAKE_BACK: 5}, Action.By.PERSON)
    play_on(room, deal_is_over(1))
    table = load_table(practise(me, room.match, step=12).pk)
    assert (table.game, table.seq) == (finished_deals(room.match)[0].moments[12], 13)
    assert (table.offers_help, actions_to_undo(table, 0) > 0) == (True, True)


def test_only_someone_who_may_see_the_hands_may_play_them():
    match = played(me := guest(), deals=1)
    play_on(match.played_in, lambda table: table.deals == 2)
    assert [ask(me, match, deal=deal).status_code for deal in (0, 2)] == [404, 404]
    assert ask(stranger := Device(), match).status_code == 404
    call_it_finished(match.played_in)
    Match.objects.update(sealed=True)
    assert (ask(me, match).status_code, ask(stranger, match).status_code) == (403, 404)
    assert (Room.objects.count(), stranger.player) == (1, None)
    Match.objects.update(sealed=False)
    assert practise(stranger, match).seats.get(index=0).player == stranger.player


def test_todays_deals_are_practised_only_by_someone_who_has_finished_them(monkeypatch):
    (me := guest()).post("/daily/")
    match = Match.objects.get()
    play_on(match.played_in, deal_is_over(1))
    assert ask(me, match).status_code == 403
    assert "play-on" not in me.get(f"/m/{match.key}/deal/1/").text
    with monkeypatch.context() as tomorrow:
        tomorrow.setattr("rooms.replay.access.today", lambda: match.day + timedelta(days=1))
        assert ask(me, match).status_code == 302
    play_on(match.played_in)
    assert (practise(me, match, deal=4).match.day, ask(guest(), match).status_code) == (None, 404)


@pytest.mark.parametrize("step", ["", "-1", "x", "99", "²"])
def test_a_step_that_the_deal_lacks_is_refused(step):
    match = played(me := guest(), deals=1)
    assert (ask(me, match, step=step).status_code, Room.objects.count()) == (400, 1)


def test_a_double_tap_opens_one_table_and_another_try_replaces_it(monkeypatch):
    match = played(me := guest(), deals=1)
    first = practise(me, match, step=5)
    assert (practise(me, match, step=5), Room.objects.count()) == (first, 2)
    # The second request looked before the first had seated the player.
    monkeypatch.setattr(views, "untouched_practice", lambda player, branch: None)
    assert practise(me, match, step=5) == first
    play_on(first, deal_is_over(1))
    announced = []
    monkeypatch.setattr("rooms.core.changes.send_after_commit", lambda group, event: announced.append(group))
    second = practise(me, match, step=5)
    assert set(Room.objects.filter(seats__player=me.player)) == {match.played_in, second}
    # The first table's page is still open, and would leave for the home page.
    assert (second != first, group_of(first.pk) in announced) == (True, False)


def test_a_full_site_and_the_limit_on_new_tables_refuse_a_practice(monkeypatch):
    match = played(me := guest(), deals=1)
    while limits.ROOMS_OF_A_PLAYER.take(me.player.pk):
        pass
    assert ask(me, match).status_code == 429
    monkeypatch.setattr(type(load), "is_full", lambda self: True)
    assert (ask(me, match).status_code, Room.objects.count()) == (503, 1)


def test_a_long_log_and_its_reviews_are_copied_in_short_transactions(monkeypatch):
    monkeypatch.setattr(starting, "STEPS_AT_ONCE", 10)
    match = played(me := guest(), deals=3)
    Review.objects.bulk_create(Review(match=match, deal=deal, decisions=[]) for deal in range(3))
    with transactions_made() as made:
        room = practise(me, match, deal=3)
    assert len([one for one in made if one.writes]) > room.match.actions.count() / 10
    assert list(room.match.reviews.values_list("deal", "decisions")) == [(0, []), (1, [])]


def test_a_practice_outlives_its_origin():
    match = played(me := guest(), deals=1)
    room = practise(me, match)
    play_on(room, deal_is_over(1))
    match.delete()
    outcome = me.get(f"/m/{room.match.key}/outcome/")
    assert (outcome.status_code, "try-again" in outcome.text) == (200, False)
