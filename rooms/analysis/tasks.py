"""The Celery task that appraises a position, on a queue of its own."""

from datetime import timedelta
from hashlib import sha256
from typing import TYPE_CHECKING

from celery import shared_task
from django.http import QueryDict
from django.utils import timezone

from bots.analysis.appraisal import APPRAISAL_VERSION, Appraisal
from bots.analysis.deal import view_of
from rooms.analysis.addresses import parameters_in, read_position
from rooms.analysis.models import Analysis
from rooms.common.jobs import REQUEUE_AFTER, enqueue
from rooms.common.load import load

if TYPE_CHECKING:
    from celery.canvas import Signature

KEPT_FOR = timedelta(days=7)
ROWS_AT_ONCE = 50


def key_of(query: str) -> str:
    return sha256(f"{APPRAISAL_VERSION} {query}".encode()).hexdigest()


def job_for(query: str) -> "Signature[None]":
    # A page that still waits by then asks again.
    return appraise_position.s(query).set(expires=REQUEUE_AFTER.total_seconds())


@shared_task
def appraise_position(query: str) -> None:
    """Adds one round to the position's appraisal and queues the next, so that waiting users take turns."""
    from bots.analysis.simulation import with_another_round  # It loads numba.

    row = Analysis.objects.filter(pk=key_of(query), final=False).first()
    if row is None:
        return
    view = view_of(read_position(parameters_in(QueryDict(query))))
    load.wait_while_under_pressure()
    appraisal = with_another_round(view, query, Appraisal(**row.appraisal) if row.appraisal else None)
    final = not appraisal.unsettled(view)
    stored = Analysis.objects.filter(pk=row.pk, rounds=row.rounds).update(
        appraisal=appraisal.model_dump(), rounds=row.rounds + 1, final=final, asked_at=timezone.now()
    )
    if stored and not final:
        enqueue(job_for(query))
    elif stored:
        _delete_old_analyses()


def _delete_old_analyses() -> None:
    old = Analysis.objects.filter(asked_at__lt=timezone.now() - KEPT_FOR).values_list("pk", flat=True)
    if keys := list(old[:ROWS_AT_ONCE]):
        Analysis.objects.filter(pk__in=keys).delete()
