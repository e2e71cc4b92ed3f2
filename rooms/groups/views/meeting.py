"""The pages about an evening: its date, who comes, and a slate for it."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.common.form_refusals import refusal_shown_in
from rooms.common.links import link_to
from rooms.groups import dates
from rooms.groups.forms import GUEST, MONTHLY, AnswerForm, DateForm, SlateForm
from rooms.groups.slates import open_group_slate
from rooms.groups.views.access import Visit, for_members, form_for_members
from rooms.slates.api import SLATE_GAMES


def _back_to_the_date(visit: Visit) -> HttpResponse:
    return redirect(visit.group.get_absolute_url() + "#date")


@form_for_members
def set_date(visit: Visit) -> HttpResponse:
    group, start = visit.group, dates.next_date(visit.group)
    initial: dict[str, Any] = {"place": group.place, "every_weeks": 1}
    if group.meets_at:
        initial |= group.rhythm._asdict() | ({"every_weeks": MONTHLY} if group.week_of_month else {})
    if start:
        initial |= {"day": start, "hour": start.time(), "weekday": start.weekday()}
    form = DateForm(visit.posted, initial=initial)
    if visit.accepts(form):
        with refusal_shown_in(form):
            dates.set_date(visit.me, form.at, form.rhythm, form.cleaned_data["place"])
            return _back_to_the_date(visit)
    return visit.page("date", form, start=start)


@for_members
def answer(visit: Visit, person_id: int, comes: bool) -> HttpResponse:
    if (form := AnswerForm(visit.posted)).is_valid():
        dates.answer(visit.me, person_id, form.cleaned_data["day"], comes=comes)
    return _back_to_the_date(visit)


@for_members
def calendar(visit: Visit) -> HttpResponse:
    if (start := dates.next_date(visit.group)) is None:
        raise Refused(_("No date is set yet."))
    link = link_to(visit.request, reverse("group-of-table", args=[visit.group.room.code]))
    file = dates.calendar_file(visit.group, start, link)
    response = HttpResponse(file, content_type="text/calendar; charset=utf-8")
    name = slugify(visit.group.name, allow_unicode=True) or "jass"
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.ics"))
    return response


@form_for_members
def new_slate(visit: Visit) -> HttpResponse:
    """Opens a slate. The form proposes the member and then those who have said that they are coming."""
    group, start = visit.group, dates.next_date(visit.group)
    people = list(group.roster.active_people())
    day = start.date() if start else None
    likely = sorted(
        people, key=lambda one: (one != visit.me, 1 if one.answered_for != day else 2 * (not one.comes))
    )
    seated = [*(person.pk for person in likely), *[GUEST] * 3]
    initial: dict[str, Any] = {f"seat_{seat}": seated[seat] for seat in range(4)}
    initial["game"] = group.game if group.game in SLATE_GAMES else SLATE_GAMES[0]
    form = SlateForm(visit.posted, people, initial)
    if visit.accepts(form):
        with refusal_shown_in(form):
            game = form.cleaned_data["game"]
            return redirect(open_group_slate(visit.me, visit.player.pk, game, form.person_ids))
    return visit.page("new_slate", form)
