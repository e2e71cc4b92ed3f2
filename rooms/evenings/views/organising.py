"""Making an evening, its options, its draws, and who holds the organiser's job."""

from collections.abc import Callable

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rooms.common.errors import Refused
from rooms.common.form_refusals import refusal_shown_in
from rooms.common.links import link_to
from rooms.common.pages import safe_next_url
from rooms.common.rate_limits import address_key
from rooms.core.players import ensure_player, player_of
from rooms.evenings import ending, limits, passen
from rooms.evenings.changes import changing_evening
from rooms.evenings.creating import create_evening
from rooms.evenings.forms import EveningOptionsForm
from rooms.evenings.list_columns import ListedName
from rooms.evenings.models import Evening
from rooms.evenings.names_form import NamesForm
from rooms.evenings.overview import overview_of
from rooms.evenings.personal_data import KEPT
from rooms.evenings.signals import evening_rescheduled
from rooms.evenings.views.access import (
    count_sign_up,
    for_the_organiser,
    no_such_evening,
    organises,
    posted_number,
    render_page,
)
from rooms.evenings.waiting_list import move_up
from rooms.scorebook.links import by_link, revoke_link
from rooms.scorebook.models import Link


def create_as_organiser(request: HttpRequest, evening: Evening, groups: list[list[ListedName]]) -> None:
    """Saves the new evening as the visitor's. Raises Refused if they have made too many."""
    if not limits.EVENINGS_OF_AN_ADDRESS.take(address_key(request)):
        raise Refused(_("That is too many new evenings. Please wait a few minutes."))
    evening.organiser = ensure_player(request.session)
    if Evening.objects.filter(organiser=evening.organiser).count() >= limits.EVENINGS_OF_AN_ORGANISER:
        text = _("You can keep %(limit)d evenings. Please delete an old one first.")
        raise Refused(text % {"limit": limits.EVENINGS_OF_AN_ORGANISER})
    create_evening(evening, groups)


@never_cache
def new_evening(request: HttpRequest) -> HttpResponse:
    return new_evening_page(request, Evening())


def new_evening_page(
    request: HttpRequest,
    evening: Evening,
    *,
    players: str = "",
    create: Callable[[HttpRequest, Evening, list[list[ListedName]]], None] = create_as_organiser,
    template: str = "rooms/evenings/new.html",
    **context: object,
) -> HttpResponse:
    """Shows and takes the form for a new evening, filled in from the unsaved `evening` and `players`."""
    posted = request.POST if request.method == "POST" else None
    options = EveningOptionsForm(evening, posted)
    if options.is_valid():
        options.fill_in_evening()
    names = NamesForm(posted, fixed_partners=evening.fixed_partners)
    names.initial = {"players": players}
    if names.is_accepted() and options.is_valid():
        with refusal_shown_in(options):
            create(request, evening, names.cleaned_data["players"])
            return redirect(evening)
    context |= {"options": options, "names": names, "limits": limits, "kept_days": KEPT.days}
    return render(request, template, context, status=400 if names.errors or options.errors else 200)


@for_the_organiser
def options(request: HttpRequest, evening: Evening) -> HttpResponse:
    form = EveningOptionsForm(evening)
    if request.method == "POST":
        with changing_evening(evening.pk) as locked:
            form = EveningOptionsForm(locked, request.POST)
            if form.is_valid():
                old_start = locked.starts_at
                form.fill_in_evening()
                locked.save()
                if locked.starts_at != old_start:
                    transaction.on_commit(lambda: evening_rescheduled.send(Evening, evening_id=evening.pk))
                move_up(locked)
                messages.success(request, _("The changes are saved."))
                return redirect(evening)
    return render_page(
        request,
        "options",
        evening,
        status=400 if form.is_bound else 200,
        options=form,
        organiser_link=link_to(
            request, reverse("event-take-over", args=[evening.key_for(Link.Role.ORGANISE)])
        ),
        scorer_link=link_to(request, reverse("event-scorer", args=[evening.key_for(Link.Role.SCORE)])),
        kept_days=KEPT.days,
        can_be_ended=ending.can_be_ended(evening),
    )


@require_POST
@for_the_organiser
def draw(request: HttpRequest, evening: Evening) -> HttpResponse:
    if not limits.DRAWS_OF_AN_EVENING.take(evening.pk):
        raise Refused(_("That is too many draws. Please wait a few minutes."))
    if "ahead" in request.POST and not evening.online:
        passen.draw_ahead(evening, posted_number(request, "number"))
        return redirect("event-players", evening.key)
    passen.draw_passe(evening, posted_number(request, "number"))
    return redirect(evening)


@require_POST
@for_the_organiser
def withdraw(request: HttpRequest, evening: Evening) -> HttpResponse:
    passen.withdraw_passe(evening.pk, posted_number(request, "passe"))
    messages.success(request, _("This Passe has been taken back."))
    return redirect(evening)


@require_POST
@for_the_organiser
def renew_link(request: HttpRequest, evening: Evening) -> HttpResponse:
    role, done = Link.Role.ORGANISE, _("The organiser’s link is new. The old one no longer works.")
    if "scorer" in request.POST:
        role, done = Link.Role.SCORE, _("The scorer’s link is new. The old one no longer works.")
    with changing_evening(evening.pk):
        revoke_link(evening, role)
    messages.success(request, done)
    return redirect("event-options", evening.key)


@require_POST
@for_the_organiser
def reveal(request: HttpRequest, evening: Evening) -> HttpResponse:
    """Shows held-back standings up to a rank. The form names that, so that a double tap shows no more."""
    if not overview_of(evening).finished:
        raise Refused(_("The Rangverlesen can begin once all results are in."))
    rank = min(posted_number(request, "rank"), limits.MOST_ENTRANTS)
    with changing_evening(evening.pk):
        Evening.objects.filter(pk=evening.pk).update(revealed_from=rank or None)
    return redirect(safe_next_url(request) or evening)


@require_POST
@for_the_organiser
def end(request: HttpRequest, evening: Evening) -> HttpResponse:
    ending.end_evening(evening.pk)
    messages.success(request, _("The evening is ended. Its standings stay."))
    return redirect(safe_next_url(request) or evening)


@require_POST
@for_the_organiser
def delete(request: HttpRequest, evening: Evening) -> HttpResponse:
    ending.delete_evening(evening.pk)
    messages.success(request, _("The evening is deleted."))
    return redirect(safe_next_url(request) or "new-event")


@by_link(Evening.objects.all(), Link.Role.ORGANISE, no_such_evening)
def take_over(request: HttpRequest, evening: Evening) -> HttpResponse:
    """Makes the visitor the organiser. Opening the link only asks, so that a link preview moves nothing."""
    if organises(player_of(request.session), evening):
        return redirect(evening)
    if request.method != "POST":
        return render_page(request, "take_over", evening)
    try:
        count_sign_up(request)
        player = ensure_player(request.session)
        with changing_evening(evening.pk):
            Evening.objects.filter(pk=evening.pk, links__key=evening.used_key).update(organiser=player)
    except Refused as refusal:
        return render_page(request, "take_over", evening, status=400, refusal=refusal)
    messages.success(request, _("You organise this evening now."))
    return redirect(evening)
