"""The page on which the organiser changes a Passe's seats by hand."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.common.form_refusals import refusal_shown_in
from rooms.evenings.changes import changing_evening
from rooms.evenings.models import Evening
from rooms.evenings.progress import current_and_upcoming
from rooms.evenings.seating_forms import (
    CloseTableForm,
    NewTableForm,
    Seating,
    SeatingForm,
    SubstituteForm,
    SwapForm,
)
from rooms.evenings.views.access import for_the_organiser, render_page

FORMS: tuple[type[SeatingForm], ...] = (SubstituteForm, SwapForm, NewTableForm, CloseTableForm)


@for_the_organiser
def change_seats(request: HttpRequest, evening: Evening, passe_id: int) -> HttpResponse:
    if request.method != "POST":
        seating, forms = _forms(request, evening, passe_id)
    else:
        with changing_evening(evening.pk) as locked:
            seating, forms = _forms(request, locked, passe_id)
            for form in filter(SeatingForm.is_valid, forms.values()):
                with refusal_shown_in(form), transaction.atomic():
                    form.save()
                    messages.success(request, _("The changes are saved."))
                    # With no Passe in its address, the page moves on with the evening.
                    is_current = seating.passe == current_and_upcoming(locked)[0]
                    query = "" if is_current else f"?passe={seating.passe.number}"
                    return redirect(evening.get_absolute_url() + query)
    status = 400 if request.method == "POST" else 200
    return render_page(request, "seats", evening, status=status, seating=seating, forms=forms)


def _forms(request: HttpRequest, evening: Evening, passe_id: int) -> tuple[Seating, dict[str, SeatingForm]]:
    passe = evening.drawn.filter(pk=passe_id, evening__venue=Evening.Venue.HALL).first()
    if passe is None:
        raise Refused(_("This Passe has been taken back."))
    seating = Seating(evening, passe)
    return seating, {form.change: form(seating, request.POST) for form in FORMS}
