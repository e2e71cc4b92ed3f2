"""Beat sends both round, and the database says what is to do, so a lost or a doubled job does no harm."""

import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError

from rooms.ratings.noting import forfeit_deserted

logger = logging.getLogger(__name__)

# Then the reviews, which share the queue, get their turn.
SECONDS_AT_ONCE = 3.0


@shared_task
def rate_waiting_deals() -> None:
    from rooms.ratings.waiting import rate_waiting  # It loads numba, which a web process does not need.

    try:
        rate_waiting(SECONDS_AT_ONCE)
    except (OperationalError, InterfaceError) as error:
        logger.warning("Ratings wait for the database: %s", error)


@shared_task
def forfeit_deserted_matches() -> None:
    forfeit_deserted()
