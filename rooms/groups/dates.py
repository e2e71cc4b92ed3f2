"""When the group meets next and who is coming. Times are the site's, which is Swiss."""

from datetime import date, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event, Timezone, TimezoneDaylight, TimezoneStandard

from rooms.common.errors import Refused
from rooms.common.names import clean_text
from rooms.groups.changes import as_member, person_in, require_founder
from rooms.groups.limits import DATES_AHEAD, MAX_PLACE
from rooms.groups.models import Group
from rooms.groups.rhythm import ONCE, Rhythm
from rooms.scorebook.models import Person

# A date stays on the page for this long after its start, and is this long in a calendar.
EVENING_LASTS = timedelta(hours=4)


def next_date(group: Group) -> datetime | None:
    if group.meets_at is None:
        return None
    dates, over_before = (
        group.rhythm.dates_from(timezone.localtime(group.meets_at)),
        timezone.now() - EVENING_LASTS,
    )
    return next((start for start in dates if start > over_before), None)


def set_date(actor: Person, at: datetime | None, rhythm: Rhythm = ONCE, typed_place: str = "") -> None:
    """Sets or removes the date. Answers are for a day, so they outlast a change of the hour or the place."""
    place, now = clean_text(typed_place), timezone.now()
    if len(place) > MAX_PLACE:
        raise Refused(
            _("The place can have at most %(limit)d characters.") % {"limit": MAX_PLACE}, field="place"
        )
    if at and not now - EVENING_LASTS < at < now + DATES_AHEAD:
        raise Refused(_("Please choose a date within the next two years."), field="day")
    with as_member(actor) as (group, _member):
        group.meets_at, group.place = at, place
        group.every_weeks, group.week_of_month, group.first_month, group.last_month = rhythm
        group.calendar_revision += 1
        group.save(update_fields=["meets_at", "place", "calendar_revision", *Rhythm._fields])


def answer(actor: Person, person_id: int, day: date, *, comes: bool) -> None:
    """Stores an answer for the page's `day`. Any member may answer for someone with no phone."""
    with as_member(actor) as (group, member):
        person, coming_up = person_in(group, person_id), next_date(group)
        if person != member and person.memberships.exists():
            require_founder(member)
        if coming_up is None or coming_up.date() != day:
            raise Refused(_("The date has changed. Please answer again."))
        person.answered_for, person.comes = day, comes
        person.save(update_fields=["answered_for", "comes"])


def calendar_file(group: Group, start: datetime, link: str) -> bytes:
    """Returns the date as iCalendar. The UID stays and SEQUENCE rises, so a calendar replaces its entry."""
    event, calendar = Event(), Calendar()
    event.add("uid", str(group.calendar_uid))
    event.add("sequence", group.calendar_revision)
    event.add("dtstamp", timezone.now())
    event.add("summary", group.name)
    event.add("dtstart", start)
    event.add("dtend", start + EVENING_LASTS)
    event.add("url", link)
    if group.place:
        event.add("location", group.place)
    if group.rhythm.repeats:
        event.add("rrule", group.rhythm.recurrence_rule(start))
    calendar.add("prodid", "-//Jass//Groups//EN")
    calendar.add("version", "2.0")
    calendar.add_component(_swiss_time_zone())
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def _swiss_time_zone() -> Timezone:
    """Returns Europe/Zurich as two yearly rules. icalendar would write RDATEs, which Outlook ignores."""
    zone, winter, summer = Timezone(), timedelta(hours=1), timedelta(hours=2)
    zone.add("tzid", "Europe/Zurich")
    for part, name, first_change, before, after in (
        (TimezoneStandard(), "CET", "1996-10-27 03:00", summer, winter),
        (TimezoneDaylight(), "CEST", "1981-03-29 02:00", winter, summer),
    ):
        part.add("dtstart", start := datetime.fromisoformat(first_change))
        part.add("rrule", {"freq": "yearly", "bymonth": start.month, "byday": "-1SU"})
        part.add("tzoffsetfrom", before)
        part.add("tzoffsetto", after)
        part.add("tzname", name)
        zone.add_component(part)
    return zone
