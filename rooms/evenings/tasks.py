from contextlib import suppress

from celery import shared_task

from rooms.evenings.changes import EveningDeleted
from rooms.evenings.models import Passe
from rooms.evenings.online.closing import delete_detached_passe
from rooms.evenings.online.running import due_evenings, move_on
from rooms.evenings.online.tables import open_tables, unopened_tables


@shared_task
def open_and_close_tables() -> None:
    """Closes the tables of deleted evenings, and finishes any draw or withdrawal that a crash cut off."""
    for evening_id in set(unopened_tables().values_list("passe__evening", flat=True)):
        with suppress(EveningDeleted):
            open_tables(evening_id)
    for passe in list(Passe.objects.filter(evening=None)):
        delete_detached_passe(passe)


@shared_task
def run_evenings() -> None:
    """Draws the Passen that are due. Public evenings have a job of their own, which checks the entrants."""
    for evening in due_evenings().filter(public=False):
        move_on(evening)
