"""The organiser's pages about a championship's people and evenings."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rooms.championships import people
from rooms.championships.changes import changing_championship
from rooms.championships.copying import current_evenings
from rooms.championships.forms import MergeForm, RenameForm
from rooms.championships.models import Championship
from rooms.championships.views.access import for_the_organiser, render_page
from rooms.common.errors import Refused
from rooms.common.form_refusals import refusal_shown_in
from rooms.common.pages import safe_next_url
from rooms.core.players import ensure_player
from rooms.evenings.changes import changing_evening
from rooms.evenings.forms import entrant_name
from rooms.evenings.overview import in_alphabetical_order
from rooms.scorebook.models import Person


@require_safe
@for_the_organiser
def manage(request: HttpRequest, championship: Championship) -> HttpResponse:
    evenings = sorted(current_evenings(championship), key=lambda one: one.day)
    everyone = in_alphabetical_order(people.people_in(championship).exclude(name=""))
    player = ensure_player(request.session)
    return render_page(
        request, "manage", championship, evenings=evenings, people=everyone, player_id=player.pk
    )


@for_the_organiser
def person(request: HttpRequest, championship: Championship, person_id: int) -> HttpResponse:
    """Shows a person's evenings. The button that was pressed says which of the three forms was sent."""
    current_evenings(championship)
    shown, pressed = people.person_in(championship, person_id), request.POST.get("change")
    others = in_alphabetical_order(people.people_in(championship).exclude(name="").exclude(pk=person_id))
    merging = MergeForm(request.POST if pressed == "merge" else None, others)
    renaming = RenameForm(request.POST if pressed == "rename" else None, initial={"name": shown.name})
    own = people.appearances_in(championship).filter(person=shown).order_by("evening")
    appearances, refusal = list(own.select_related("entrant", "evening__evening")), None
    if merging.is_valid():
        with refusal_shown_in(merging, "other"):
            people.merge(championship, person_id, merging.cleaned_data["other"])
            return _done(request, championship, _("The two are one person now."))
    if renaming.is_valid():
        with refusal_shown_in(renaming, "name"):
            people.rename(championship, person_id, entrant_name(renaming.cleaned_data["name"]))
            return _done(request, championship, _("The changes are saved."))
    if pressed == "split":
        ticked = [one.pk for one in appearances if str(one.pk) in request.POST.getlist("evening")]
        try:
            people.split(championship, person_id, ticked)
            return _done(request, championship, _("They count as two people."))
        except Refused as reason:
            refusal = reason
    return render_page(
        request,
        "person",
        championship,
        status=400 if pressed else 200,
        person=shown,
        is_guest=shown.status == Person.Status.GUEST,
        appearances=appearances,
        merging=merging,
        renaming=renaming,
        refusal=refusal,
    )


@require_POST
@for_the_organiser
def press(
    request: HttpRequest, championship: Championship, operation: Callable[..., None], done: str, **ids: int
) -> HttpResponse:
    """The view of a button, which calls `operation(championship, *the URL's ids)`."""
    current_evenings(championship)
    operation(championship, *ids.values())
    return _done(request, championship, done)


@require_POST
@for_the_organiser
def take_out(request: HttpRequest, championship: Championship, entry_id: int) -> HttpResponse:
    with changing_championship(championship):
        championship.evenings.filter(pk=entry_id).delete()
        some_are_left = championship.evenings.exists()
    messages.success(request, _("The evening no longer counts for the championship."))
    return redirect(championship if some_are_left else "club")


@require_POST
@for_the_organiser
def take_over(request: HttpRequest, championship: Championship, entry_id: int) -> HttpResponse:
    """Makes whoever runs the championship the organiser of one of its evenings, so as to correct it."""
    if (entry := championship.evenings.filter(pk=entry_id).first()) is None:
        return redirect(championship)
    player = ensure_player(request.session)
    with changing_evening(entry.evening_id) as evening:
        evening.organiser = player
        evening.save(update_fields=["organiser"])
    messages.success(request, _("You organise this evening now."))
    return redirect(evening)


def _done(request: HttpRequest, championship: Championship, text: str) -> HttpResponse:
    messages.success(request, str(text))
    return redirect(safe_next_url(request) or championship)
