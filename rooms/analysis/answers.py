"""Reads a position's appraisal, and asks a worker for it within the limits."""

from enum import StrEnum
from typing import NamedTuple

from django.utils import timezone

from bots.analysis.appraisal import Appraisal
from bots.analysis.position import Position
from engine.games.schieber import SchieberView
from rooms.analysis.addresses import parameters_of, query_of
from rooms.analysis.models import Analysis
from rooms.analysis.tasks import job_for, key_of
from rooms.common.jobs import REQUEUE_AFTER, enqueue_unless_recent
from rooms.common.rate_limits import Limit

# The first limit keeps one address from filling the queue.
LIMITS = (Limit("analyses at once", "12/10 seconds"), Limit("analyses of an address", "400/hour"))
MOST_WAITING = 30


class Progress(StrEnum):
    READY = "ready"
    THINKING = "thinking"
    LIMITED = "limited"
    BUSY = "busy"


class Answer(NamedTuple):
    progress: Progress
    appraisal: Appraisal | None


def answer_for(view: SchieberView, address: str) -> Answer:
    """Returns what is known of the view so far, and queues the rest. `address` is the client's."""
    # Made from the view, so that what was entered about later moves cannot change the answer.
    query = query_of(parameters_of(Position.seen_in(view)))
    row = Analysis.objects.filter(pk=key_of(query)).first()
    appraisal = Appraisal(**row.appraisal) if row and row.appraisal else None
    if row and row.final:
        return Answer(Progress.READY, appraisal)
    recently = timezone.now() - REQUEUE_AFTER
    if row and row.asked_at and row.asked_at > recently:
        return Answer(Progress.THINKING, appraisal)
    if Analysis.objects.filter(final=False, asked_at__gt=recently).count() >= MOST_WAITING:
        return Answer(Progress.BUSY, appraisal)
    if not all(limit.take(address) for limit in LIMITS):
        return Answer(Progress.LIMITED, appraisal)
    Analysis.objects.bulk_create([Analysis(pk=key_of(query))], ignore_conflicts=True)
    enqueue_unless_recent(Analysis.objects.filter(pk=key_of(query), final=False), job_for(query))
    return Answer(Progress.THINKING, appraisal)
