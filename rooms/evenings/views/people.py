"""The list of names: as the organiser keeps it, and as people put themselves on it."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rooms.common.errors import Refused
from rooms.common.form_refusals import about_field, refusal_shown_in
from rooms.core.players import ensure_player, player_of
from rooms.evenings import entrants
from rooms.evenings.adjustments import AdjustmentForm
from rooms.evenings.changes import changing_evening
from rooms.evenings.forms import entrant_name, entrant_residence
from rooms.evenings.limits import MOST_TABLES
from rooms.evenings.models import Evening
from rooms.evenings.names_form import NamesForm
from rooms.evenings.overview import in_alphabetical_order
from rooms.evenings.progress import current_and_upcoming
from rooms.evenings.reseating import follow_the_list, open_seats, seat_pasted_names, vacate_seat
from rooms.evenings.signals import signing_up
from rooms.evenings.views.access import (
    by_evening_link,
    count_sign_up,
    for_the_organiser,
    posted_number,
    render_page,
)
from rooms.evenings.views.showing import evening_page
from rooms.evenings.waiting_list import admit_or_queue, in_waiting_order
from rooms.scorebook.claims import confirm_claim, drop_claims
from rooms.scorebook.models import Person


@for_the_organiser
def people(request: HttpRequest, evening: Evening) -> HttpResponse:
    names = NamesForm()
    if request.method == "POST":
        listed = list(evening.roster.people.values_list("name", flat=True))
        names = NamesForm(request.POST, fixed_partners=evening.fixed_partners, listed=listed)
        if names.is_accepted():
            with refusal_shown_in(names, "players"):
                with changing_evening(evening.pk) as locked:
                    entrants.add_names(locked, names.cleaned_data["players"])
                seat_pasted_names(evening)
                messages.success(request, _("The names are on the list."))
                return redirect("event-people", evening.key)
    everyone = list(evening.roster.people.all())
    present = [entrant for entrant in everyone if entrant.is_active]
    teams = entrants.teams_of(present) if evening.fixed_partners else []
    partners = {one: other for team in teams for one in team for other in team if other != one}
    holders = entrants.holders_in(evening.roster)
    passe = None if evening.online else current_and_upcoming(evening)[0]
    playing = (
        set(open_seats(passe).values_list("person", flat=True)) if passe and not passe.finished_at else ()
    )
    waiting = in_waiting_order(everyone)
    rows = [
        (entrant, partners.get(entrant), entrant.pk in holders, entrant.pk in playing)
        for entrant in in_alphabetical_order(one for one in everyone if one not in waiting) + waiting
    ]
    status = 400 if names.errors else 200
    return render_page(
        request, "people", evening, status=status, names=names, rows=rows, present=len(present)
    )


@require_POST
def preview_list(request: HttpRequest) -> HttpResponse:
    """Renders a pasted list's lines again, after the organiser has changed what a column is."""
    names = NamesForm(request.POST, fixed_partners=request.POST.get("read_as_pairs") == "True")
    names.full_clean()
    if names.review is None or not names.review.seen:
        return HttpResponse(status=204)  # The text was edited, so the columns on the page are out of date.
    return render(request, "rooms/evenings/list_review.html#lines", {"review": names.review})


@require_POST
@for_the_organiser
def consent(request: HttpRequest, evening: Evening, entrant_id: int) -> HttpResponse:
    """Lets whoever waits for a name take its seat, or frees the name again."""
    with changing_evening(evening.pk):
        waiting = evening.roster.memberships.filter(person=None, claim__pk=entrant_id)
        if "allow" not in request.POST:
            drop_claims(waiting)
        elif membership := waiting.first():
            confirm_claim(membership)
    messages.success(request, _("The changes are saved."))
    return redirect(evening)


@require_POST
@for_the_organiser
def set_presence(request: HttpRequest, evening: Evening, entrant_id: int) -> HttpResponse:
    """Signs someone on or off. `present` is "yes", "no", or "later" to finish the Passe first."""
    present, with_empty_seat = request.POST.get("present"), None
    with changing_evening(evening.pk) as locked:
        people = evening.roster.people.filter(pk=entrant_id)
        entrants.set_present(people, present == "yes")
        if present == "no" and (leaver := people.first()):
            with_empty_seat = vacate_seat(locked, leaver)
        follow_the_list(locked)
    if with_empty_seat:
        messages.success(request, _("The seat is empty now. Who plays instead?"))
        return redirect("event-seats", evening.key, with_empty_seat.pk)
    return redirect(reverse("event-people", args=[evening.key]) + f"#entrant-{entrant_id}")


@for_the_organiser
def person(request: HttpRequest, evening: Evening, entrant_id: int) -> HttpResponse:
    refusal, adjustment = None, None
    if request.method == "POST":
        try:
            with changing_evening(evening.pk) as locked:
                if changed := evening.roster.people.filter(pk=entrant_id).first():
                    if "adjust" not in request.POST:
                        _change(request, locked, changed)
                    elif (adjustment := AdjustmentForm(locked, changed, request.POST)).is_valid():
                        adjustment.save()
        except Refused as reason:
            refusal = reason
    failed = refusal or (adjustment and adjustment.errors)
    if request.method == "POST" and not failed:
        messages.success(request, _("The changes are saved."))
        return redirect("event-people", evening.key)
    if (entrant := evening.roster.people.filter(pk=entrant_id).first()) is None:
        return redirect("event-people", evening.key)
    others = in_alphabetical_order(evening.roster.people.exclude(pk=entrant.pk))
    partner_id = next((other.pk for other in others if entrant.pair and other.pair == entrant.pair), 0)
    return render_page(
        request,
        "person",
        evening,
        status=400 if failed else 200,
        adjustment=adjustment or AdjustmentForm(evening, entrant),
        table_numbers=range(1, MOST_TABLES + 1),
        fixed_table=_posted_table(request, entrant),
        person=entrant,
        typed=request.POST.get("name", entrant.name),
        typed_residence=request.POST.get("residence", entrant.residence),
        refusal=refusal,
        others=others,
        partner_id=posted_number(request, "partner") if "partner" in request.POST else partner_id,
        drawn=entrants.was_drawn(entrant),
        holder=entrants.holder_of(entrant).first(),
    )


def _change(request: HttpRequest, evening: Evening, entrant: Person) -> None:
    if "remove" in request.POST:
        entrants.remove(entrant)
        follow_the_list(evening)
    elif "free" in request.POST:
        entrants.holder_of(entrant).delete()
    elif "confirm" in request.POST:
        for membership in entrants.holder_of(entrant):
            confirm_claim(membership)
    else:
        residence = entrant_residence(request.POST.get("residence", entrant.residence))
        with about_field("name"):
            entrants.rename(entrant, entrant_name(request.POST.get("name", "")), residence)
        Person.objects.filter(pk=entrant.pk).update(fixed_table=_posted_table(request, entrant))
        if evening.fixed_partners:
            others = evening.roster.people.exclude(pk=entrant.pk)
            entrants.set_partner(entrant, others.filter(pk=posted_number(request, "partner")).first())


def _posted_table(request: HttpRequest, entrant: Person) -> int | None:
    if "fixed_table" not in request.POST:
        return entrant.fixed_table
    return min(posted_number(request, "fixed_table"), MOST_TABLES) or None


@by_evening_link
def sign_up(request: HttpRequest, evening: Evening) -> HttpResponse:
    if request.method != "POST":
        return redirect(evening)
    try:
        with about_field("name"):
            _sign_up(request, evening)
    except entrants.NameIsListed as found:
        return evening_page(request, evening, status=400, listed_name=found.name, typed=request.POST)
    except Refused as refusal:
        return evening_page(request, evening, status=400, refusal=refusal, typed=request.POST)
    own = evening.roster.people.filter(memberships__player=player_of(request.session))
    waits = own.filter(status=Person.Status.WAITING).exists()
    messages.success(request, _("You are on the waiting list.") if waits else _("You are on the list."))
    return redirect(evening)


def _sign_up(request: HttpRequest, evening: Evening) -> None:
    name, partner = entrant_name(request.POST.get("name", "")), request.POST.get("partner", "")
    asks_for_partner = evening.fixed_partners and not evening.public
    with about_field("partner"):
        partner = entrant_name(partner) if asks_for_partner and partner.strip() else ""
    residence = "" if evening.online else entrant_residence(request.POST.get("residence", ""))
    count_sign_up(request)
    player = ensure_player(request.session)
    for field, typed in (("name", name), ("partner", partner)):
        if typed:
            with about_field(field):
                signing_up.send(Evening, evening=evening, player=player, name=typed, request=request)
    with changing_evening(evening.pk) as locked:
        entrants.sign_up(
            locked, player, name, partner, is_listed="listed" in request.POST, residence=residence
        )
        follow_the_list(locked)


@require_POST
@by_evening_link
def own_entry(request: HttpRequest, evening: Evening) -> HttpResponse:
    """Signs the visitor off or on again, or frees a name that they took by mistake."""
    player, change = player_of(request.session), request.POST.get("change")
    own = evening.roster.memberships.filter(player=player)
    if player and change in ("leave", "return", "free") and own.exists():
        count_sign_up(request)
        with changing_evening(evening.pk) as locked:
            people = Person.objects.filter(Q(pk__in=own.values("person")) | Q(pk__in=own.values("claim")))
            # An evening that runs itself signs the absent off, and may have no organiser to bring them back.
            needs_confirmation = not (change == "return" and locked.runs_itself)
            if change == "free":
                entrants.free_name(locked, player)
            elif needs_confirmation and own.exclude(claim=None).exists():
                raise Refused(_("To leave early or to come back, please tell the organiser."))
            elif change == "return":
                admit_or_queue(locked, list(people.filter(status=Person.Status.LEFT)))
            else:
                entrants.set_present(people, False)
            follow_the_list(locked)
        messages.success(request, _("The changes are saved."))
    return redirect(evening)
