import pytest
from bs4 import BeautifulSoup

from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.matches import start_match
from rooms.history.statistics import WinCount, statistics_of
from rooms.models import Player, Room
from tests.support.people import Device, call_it_finished, guest, registered, room_of, seats_in

pytestmark = pytest.mark.django_db


def first_link(line):
    link = line.select_one("a:not([data-testid=remove-match])")
    return link and link["href"]


def lines(device, page=1):
    found = BeautifulSoup(device.get(f"/matches/?page={page}").text, "html.parser").select(".matches li")
    return [(" ".join(line.get_text().split()), first_link(line)) for line in found]


def test_a_guest_sees_each_match_from_their_own_side_with_the_unfinished_first():
    me, opponent = guest(), guest()
    Player.objects.filter(pk=opponent.player.pk).update(name="<b>Sepp")
    waiting = room_of(me, kind="solo")
    lost = call_it_finished(room_of(opponent, me), (1000, 700))
    call_it_finished(room_of(me, kind="solo"), (1010, 500))
    (first, go_on), (second, _link), (third, link) = lines(me)
    assert ("Continue" in first, go_on) == (True, waiting.get_absolute_url())
    assert second.startswith("Won 1010 : 500")
    assert third.startswith("Lost 700 : 1000")
    assert "Against: <b>Sepp" in third
    assert link == f"/m/{lost.match.key}/"
    assert statistics_of(me.player) == (WinCount(1, 1), WinCount(1, 0), WinCount(2, 1))


def test_a_match_that_i_left_offers_neither_a_seat_nor_its_record():
    me = guest()
    change_room(room_of(me, guest()).pk, seating.leave, me.player.pk)
    [(text, link)] = lines(me)
    assert ("no longer have a seat" in text, link) == (True, None)


def test_a_stranger_does_not_see_the_matches_of_deleted_players():
    device = guest()
    call_it_finished(room_of(device))
    device.post("/account/delete/")
    assert lines(Device()) == []
    assert statistics_of(None).total.played == 0


@pytest.mark.parametrize("count", [1, 23])
def test_the_list_is_paged_and_takes_a_fixed_number_of_queries(count, django_assert_num_queries):
    me, friend = guest(), guest()
    for _ in range(count):
        room_of(me, friend)
    with django_assert_num_queries(11):
        assert len(lines(me, "nonsense")) == min(count, 20)
    assert len(lines(me, 99)) == count % 20


def test_the_name_is_changed_here_too_and_a_refused_one_is_kept():
    me = guest()
    room = room_of(me)
    me.post("/me/", {"name": "  Grosi  Vreni "})
    assert me.player.name == "Grosi Vreni"
    assert Room.objects.get().version > room.version
    refused = me.post("/me/", {"name": "x" * 25}).text
    assert "at most 24" in refused
    assert "x" * 25 in refused


def test_only_a_match_that_can_be_continued_stays_at_the_top():
    me = guest()
    room_of(me, kind="solo")
    for going in (seating.leave, seating.ban_from_room):
        change_room(room_of(me, guest()).pk, going, me.player.pk)
    call_it_finished(room_of(me))
    labels = [text.split(" Schieber")[0] for text, _link in lines(me)]
    assert labels == ["In progress", "Won 1000 : 700", *["Not played to the end"] * 2]


def remove(device, room):
    return device.post(f"/matches/{room.match.key}/remove/")


def test_a_removed_match_leaves_my_list_only_and_stays_removed_in_an_account():
    me, friend, owner = guest(), guest(), registered()
    room = call_it_finished(room_of(me, friend))
    assert "statistics stay" in me.get(f"/matches/{room.match.key}/remove/").text
    assert len(lines(me)) == 1
    assert [remove(one, room).status_code for one in (me, me, owner, Device())] == [302, 302, 404, 404]
    assert (lines(me), statistics_of(me.player).total.played) == ([], 1)
    assert me.player.name in lines(friend)[0][0]
    me.log_in()
    assert lines(owner) == []


def test_removing_an_unfinished_solo_match_ends_it_for_good():
    me = guest()
    room = room_of(me, kind="solo")
    assert "ends the match for good" in me.get(f"/matches/{room.match.key}/remove/").text
    remove(me, room)
    assert lines(me) == []
    assert room.code not in me.get("/").text
    assert me.get(room.get_absolute_url()).status_code == 404


def test_removing_a_running_match_leaves_it_to_the_others_and_an_earlier_one_costs_no_seat():
    me, friend = guest(), guest()
    earlier = call_it_finished(room_of(me, friend))
    change_room(earlier.pk, start_match)
    remove(me, earlier)
    assert seats_in(earlier)[0] == me.player.pk
    remove(me, Room.objects.get())
    assert (seats_in(earlier)[:2], lines(me), len(lines(friend))) == ([None, friend.player.pk], [], 2)
