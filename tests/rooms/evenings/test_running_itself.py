"""Online evenings that no organiser attends, private and public."""

from datetime import UTC, datetime, time, timedelta
from itertools import combinations

import pytest
from django.contrib.auth.models import User
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from rooms.admission.blocking import set_blocked
from rooms.admission.models import Queue
from rooms.core.table import load_table
from rooms.evenings.draw import Lineup
from rooms.evenings.models import Evening as StoredEvening
from rooms.evenings.overview import EveningOverview
from rooms.evenings.tasks import run_evenings
from rooms.moderation.models import AuditLogEntry, Ground, Sanction, Word
from rooms.moderation.sanctions import Verdict, impose
from rooms.privacy.cleanup import clean_up
from rooms.public_evenings.gate import separated
from rooms.public_evenings.models import RegularHour
from rooms.public_evenings.tasks import run_public_evenings
from rooms.public_evenings.templatetags.public_evenings import _next_evening
from tests.support.evenings import Evening, errors, page_of, play
from tests.support.moderation import Moderator
from tests.support.people import Device

HOURS = "/admin/public_evenings/regularhour/"


@pytest.fixture
def wait(monkeypatch, transactional_db):
    """Moves the clock on, and runs the periodic jobs twice."""

    def move(**span):
        later = timezone.now() + timedelta(**span)
        monkeypatch.setattr(timezone, "now", lambda: later)
        for job in (run_evenings, run_public_evenings) * 2:
            job()
        _next_evening.cache_clear()

    yield move
    _next_evening.cache_clear()


def matches(stored):
    return [table.match for table in stored.drawn.last().tables.all()]


def present(stored):
    return sorted(stored.roster.active_people().values_list("name", flat=True))


def test_it_starts_at_its_time_and_goes_on_without_those_who_missed_a_passe(wait):
    evening = Evening([], venue="online", passen=3, deals=4)
    stored = evening.stored
    StoredEvening.objects.update(runs_itself=True, starts_at=timezone.now() + timedelta(hours=5))
    for name in ("Anna", "Beat"):
        evening.sign_up(name)
    wait(hours=4)
    assert not stored.drawn.exists()
    assert evening.page().select("[data-testid=runs-itself]")
    wait(hours=1)
    wait(minutes=5)
    [match] = matches(stored)
    absent_seat = evening.entrant("Beat").lines.get().seat
    play(match, by_computer=lambda deal, seat, trick: seat == absent_seat)
    wait(seconds=20)
    assert stored.drawn.count() == 1
    wait(seconds=11)
    assert (stored.drawn.count(), present(stored)) == (2, ["Anna"])
    play(matches(stored)[0], by_computer=lambda deal, seat, trick: True)
    wait(seconds=31)
    stored.refresh_from_db()
    assert (stored.drawn.count(), EveningOverview(stored).finished) == (2, True)


def test_a_latecomer_with_a_listed_name_comes_back_in_the_break(wait):
    evening = Evening(["Anna", "Beat"], venue="online", passen=2, deals=1)
    StoredEvening.objects.update(runs_itself=True, starts_at=timezone.now())
    late = evening.sign_up("Beat", listed="")[0]
    wait(seconds=1)
    play(matches(evening.stored)[0], by_computer=lambda deal, seat, trick: True)
    assert present(evening.stored) == []
    assert evening.page(device=late).select("[value=return]")
    evening.post("me/", late, change="return")
    assert "tell the organiser" in errors(evening.post("me/", late, change="leave"))
    wait(seconds=31)
    assert (evening.stored.drawn.count(), present(evening.stored)) == (2, ["Beat"])


@pytest.fixture
def public(wait):
    start = timezone.localtime() + timedelta(hours=2)
    moderator = Moderator()
    fields = {"weekday": "", "time": f"{start:%H:%M}", "passen": 2, "deals": 4}
    assert moderator.post(HOURS + "add/", fields).status_code == 302
    wait(seconds=1)
    return moderator, StoredEvening.objects.get()


def sign_up(stored, name, device=None):
    device = device or Device()
    return device, page_of(device.post(stored.get_absolute_url() + "sign-up/", {"name": name}, follow=True))


def test_home_announces_a_public_evening_whose_tables_are_moderated_and_keep_blocks(public, wait):
    _moderator, stored = public
    clean_up()
    Word.objects.get_or_create(text="tubel")
    assert (
        page_of(Device().get("/")).select_one("[data-testid=public-evening]")["href"]
        == stored.get_absolute_url()
    )
    assert "not allowed at public tables" in errors(sign_up(stored, "Tubel")[1])
    anna, beat = (sign_up(stored, name)[0] for name in ("Anna", "Beat"))
    set_blocked(anna.player.pk, beat.player.pk, True)
    Queue.objects.update_or_create(pk=1, defaults={"paused": True})
    wait(hours=2)
    assert not stored.drawn.exists()
    Queue.objects.update(paused=False)
    wait(seconds=10)
    tables = [load_table(match.played_in_id) for match in matches(stored)]
    assert sorted([one.name for one in table.members.values()] for table in tables) == [["Anna"], ["Beat"]]
    assert {(table.policy.among_strangers, table.turn_seconds) for table in tables} == {(True, 30)}
    wait(minutes=30)
    assert RegularHour.objects.get().evening.starts_at.date() > stored.starts_at.date()


def test_a_name_that_is_given_up_at_a_public_evening_is_not_drawn_and_can_be_used_again(public, wait):
    _moderator, stored = public
    vreni, own_entry = sign_up(stored, "Vreni")[0], stored.get_absolute_url() + "me/"
    vreni.post(own_entry, {"change": "free"})
    assert not stored.roster.people.exists()
    sign_up(stored, "Vreni", vreni)
    wait(hours=2)
    vreni.post(own_entry, {"change": "free"})
    assert (stored.roster.people.count(), present(stored)) == (1, [])
    sign_up(stored, "Vreni", vreni)
    assert stored.roster.member(vreni.player.pk) == stored.roster.people.get()


def test_no_stranger_inherits_the_points_of_a_name_that_was_given_up(public, wait):
    _moderator, stored = public
    vreni = sign_up(stored, "Vreni")[0]
    wait(hours=2)
    play(matches(stored)[0])
    vreni.post(stored.get_absolute_url() + "me/", {"change": "free"})
    stranger, answer = sign_up(stored, "Vreni")
    assert "signed up as Vreni already" in errors(answer)
    assert stored.roster.member(stranger.player.pk) is None


def test_a_sanction_carries_through_to_a_public_evenings_list(public):
    _moderator, stored = public
    rude, banned = (sign_up(stored, name)[0] for name in ("Kuh", "Sepp"))
    impose(Sanction.Kind.WARNING, rude.player.pk, "Kuh", Verdict(User.objects.get(), Ground.NAME))
    impose(Sanction.Kind.BAN, banned.player.pk, "Sepp", Verdict(User.objects.get(), Ground.INSULT))
    assert "Kuh" not in Device().get(stored.get_absolute_url()).text
    assert "Sepp" not in present(stored)
    stored.roster.memberships.filter(player=banned.player).delete()
    assert errors(sign_up(stored, "Josef", banned)[1])


def test_a_moderator_moves_and_cancels_the_hour_and_nobody_else_can(public):
    moderator, stored = public
    path = f"{HOURS}{RegularHour.objects.get().pk}/"
    assert "/login/" in Device().post(path + "delete/", {"post": "yes"}).url
    moderator.post(path + "change/", {"weekday": 4, "time": "19:30", "passen": 1, "deals": 8})
    stored.refresh_from_db()
    assert (f"{timezone.localtime(stored.starts_at):%a %H:%M}", stored.deals) == ("Fri 19:30", 8)
    moderator.post(path + "delete/", {"post": "yes"})
    assert (StoredEvening.objects.count(), AuditLogEntry.objects.count()) == (0, 3)


def test_the_hour_stays_the_same_by_the_clock_when_summer_time_begins():
    saturday = datetime(2027, 3, 27, 19, 0, tzinfo=UTC)
    assert RegularHour(time=time(20)).first_after(saturday) == saturday + timedelta(hours=23)


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 12), st.sets(st.frozensets(st.integers(1, 12), min_size=2, max_size=2), max_size=20))
def test_separating_seats_everyone_once_and_no_blocked_pair_together(count, pairs):
    seats = [*range(1, count + 1), *[None] * (-count % 4)]
    lineup = separated(Lineup(tuple(tuple(seats[at : at + 4]) for at in range(0, count, 4))), pairs)
    assert sorted(one for table in lineup.tables for one in table if one) == list(range(1, count + 1))
    assert all(any(table) for table in lineup.tables)
    assert not {frozenset(two) for table in lineup.tables for two in combinations(table, 2)} & pairs
