from functools import partial

from celery import shared_task

from rooms.admission.models import Queue
from rooms.evenings.online.running import due_evenings, move_on
from rooms.public_evenings.gate import keep_blocked_apart, review_entrants
from rooms.public_evenings.hours import open_next_evenings


@shared_task
def run_public_evenings() -> None:
    """Opens each regular hour's next evening, and draws the Passen that are due unless play is paused."""
    open_next_evenings()
    for evening in due_evenings().filter(public=True):
        if not Queue.is_paused():
            review_entrants(evening)
            move_on(evening, partial(keep_blocked_apart, evening))
