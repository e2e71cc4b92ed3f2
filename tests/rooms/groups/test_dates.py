from datetime import UTC, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st
from icalendar import Calendar, vRecur

from rooms.groups.dates import EVENING_LASTS, next_date
from rooms.groups.models import Group
from rooms.groups.rhythm import Rhythm
from tests.support.evenings import fields_of
from tests.support.groups import group_of

SWISS = ZoneInfo("Europe/Zurich")


@pytest.fixture
def set_clock(monkeypatch):
    def at(*moment):
        monkeypatch.setattr(timezone, "now", lambda: datetime(*moment, tzinfo=SWISS).astimezone(UTC))

    return at


def when(device):
    shown = device.page().select_one("[data-testid=group-date]")
    return shown and shown["datetime"]


def coming(device):
    return [one.get_text() for one in device.page().select("[data-testid=group-coming] bdi")]


def test_a_weekly_date_moves_on_keeps_its_hour_in_summer_and_asks_anew(db, set_clock):
    set_clock(2025, 3, 24, 12)
    sepp, vreni = group_of("Sepp", "Vreni")
    sepp.press("people/", name="Änneli")
    vreni.press("date/", day="2025-03-27", hour="19:30", every_weeks=1)
    vreni.about("Vreni", "comes/", day="2025-03-27")
    vreni.about("Änneli", "comes/", day="2025-03-27")
    assert "Only the person" in vreni.about("Sepp", "stays-away/", day="2025-03-27")
    vreni.press("date/", day="2025-03-27", hour="19:45", every_weeks=1)
    set_clock(2025, 3, 27, 23)
    assert (when(sepp), coming(sepp)) == ("2025-03-27T19:45:00+01:00", ["Vreni", "Änneli"])
    set_clock(2025, 3, 28, 0)
    assert (when(sepp), coming(sepp)) == ("2025-04-03T19:45:00+02:00", [])
    assert "date has changed" in sepp.about("Sepp", "comes/", day="2025-03-27")


def test_a_single_date_passes_and_odd_ones_are_refused(db, set_clock):
    set_clock(2025, 3, 24, 12)
    [sepp] = group_of("Sepp")
    for day in ("2025-03-23", "2027-04-01", "0001-01-01", "9999-12-31"):
        assert "within the next two years" in sepp.press("date/", day=day, hour="00:00", every_weeks=0)
    assert "at most 80" in sepp.press("date/", day="2025-03-27", hour="19:30", every_weeks=0, place="x" * 81)
    sepp.press("date/", day="2025-03-27", hour="19:30", every_weeks=0)
    assert "rrule" not in Calendar.from_ical(sepp.get(sepp.link + "date.ics").content).events[0]
    set_clock(2025, 3, 28, 12)
    assert when(sepp) is None


def test_the_calendar_file_repeats_in_swiss_time_and_holds_no_link_that_lets_anyone_in(db, set_clock):
    set_clock(2025, 3, 24, 12)
    [sepp], place = group_of("Sepp"), "Bären; Säli, hinten"
    events = []
    for hour in ("19:00", "19:30"):
        sepp.press("date/", day="2025-03-27", hour=hour, every_weeks=2, place=place)
        file = sepp.get(sepp.link + "date.ics")
        events += (calendar := Calendar.from_ical(file.content)).events
    first, event = events
    assert (event["uid"], event["sequence"]) == (first["uid"], first["sequence"] + 1)
    assert (event["summary"], event["location"]) == ("Donnschtigsjass", place)
    own_zone = calendar.timezones[0].to_tz(lookup_tzid=False)
    dates = rrulestr(event["rrule"].to_ical().decode(), dtstart=event.start.replace(tzinfo=own_zone))
    assert [one.astimezone(UTC).strftime("%m-%d %H:%M") for one in dates[:2]] == [
        "03-27 18:30",
        "04-10 17:30",
    ]
    assert sepp.link.split("/")[2] not in file.text.replace("\r\n ", "")


def test_the_calendar_files_time_zone_is_right_by_the_properties_that_outlook_reads(db, set_clock):
    """[MS-STANOICAL] 2.2.47: it ignores all others, RDATE included."""
    set_clock(2025, 3, 24, 12)
    [sepp] = group_of("Sepp")
    sepp.press("date/", day="2025-03-27", hour="19:30", every_weeks=1)
    [zone] = Calendar.from_ical(sepp.get(sepp.link + "date.ics").content).timezones
    for part in zone.subcomponents:
        for name in part.keys() - {"DTSTART", "RRULE", "TZOFFSETFROM", "TZOFFSETTO"}:
            del part[name]
    as_read, evenings = (
        zone.to_tz(lookup_tzid=False),
        rrulestr("FREQ=DAILY;COUNT=1500", dtstart=datetime(2025, 1, 1, 19)),
    )
    assert [one for one in evenings if as_read.utcoffset(one) != SWISS.utcoffset(one)] == []


@settings(derandomize=True, deadline=None)
@given(st.integers(-2000, 50_000), st.sampled_from([1, 2, 4]))
def test_the_next_date_is_the_first_of_the_series_that_is_not_over(hours_ago, weeks):
    first = (timezone.localtime() - timedelta(hours=hours_ago)).replace(hour=19, minute=30, microsecond=0)
    series = rrulestr(f"FREQ=WEEKLY;INTERVAL={weeks}", dtstart=first)
    with pytest.MonkeyPatch.context() as patch:
        now = timezone.now()
        patch.setattr(timezone, "now", lambda: now)
        expected = series.after(timezone.localtime() - EVENING_LASTS)
        assert next_date(Group(meets_at=first.astimezone(UTC), every_weeks=weeks)) == expected


def test_the_first_friday_from_october_to_march_pauses_in_summer_and_in_the_calendar(db, set_clock):
    set_clock(2026, 2, 10, 12)
    [sepp] = group_of("Sepp")
    monthly = {"every_weeks": -1, "week_of_month": 1, "weekday": 4, "first_month": 10, "last_month": 3}
    assert sepp.press("date/", hour="19:30", **monthly) == ""
    assert when(sepp) == "2026-03-06T19:30:00+01:00"
    assert (
        sepp.page().select_one("[data-testid=group-rhythm]").text.strip() == "The first Friday of the month"
    )
    [event] = Calendar.from_ical(sepp.get(sepp.link + "date.ics").content).events
    dates = rrulestr(event["rrule"].to_ical().decode(), dtstart=event.start)
    assert [f"{one:%Y-%m-%d}" for one in dates[:3]] == ["2026-03-06", "2026-10-02", "2026-11-06"]
    set_clock(2026, 3, 7, 12)
    sepp.press("date/", **fields_of(sepp.page("date/").select_one("main form")))
    assert when(sepp) == "2026-10-02T19:30:00+02:00"
    assert "two years" in sepp.press("date/", day="9999-12-31", hour="19:30", **monthly)
    assert "required" in sepp.press("date/", hour="19:30", every_weeks=1)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.datetimes(datetime(2025, 1, 1), datetime(2030, 1, 1)),
    st.sampled_from([(1, 0), (2, 0), (4, 0), (0, 1), (0, 2), (0, 4), (0, -1)]),
    st.tuples(st.integers(1, 12), st.integers(1, 12)),
)
def test_a_calendar_repeats_a_date_as_the_site_does(start, weeks, months):
    rhythm = Rhythm(*weeks, *months)
    dates = list(islice(rhythm.dates_from(start.replace(microsecond=0)), 14))
    rule = vRecur(rhythm.recurrence_rule(dates[0])).to_ical().decode()
    assert rrulestr(rule, dtstart=dates[0])[:14] == dates
