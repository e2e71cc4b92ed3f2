"""The Celery app, and the workers and beat that `serve` runs on threads of its own process."""

import gc
import os
import sys
import threading

from celery import Celery
from celery.beat import Scheduler, Service
from celery.signals import setup_logging, worker_init

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "jasssite.settings")

# Computing threads get a lower priority than moves, but not so low that a starved one holds the GIL.
THINKING_QUEUES, WORKER_NICENESS = ("celery", "reviews", "analysis"), 5


def _new_app() -> Celery:
    made = Celery("jass", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


app = _new_app()
# Tasks are sent from many threads, and each of them must find this app.
app.set_default()


@setup_logging.connect
def _keep_logging_config(**signal: object) -> None:
    """Does nothing, but stops Celery from installing its log handlers, which print task arguments."""


@worker_init.connect
def _warm_up_worker(**signal: object) -> None:
    from bots.players import warm_up

    warm_up()
    # Numba leaves a million permanent objects. A full garbage collection of them would stall the tables.
    gc.freeze()


class SleepingScheduler(Scheduler):
    def adjust(self, seconds: float, drift: float = 0) -> float:
        """Sleeps the full time. Celery's busy-waits for the last 10 ms, which stalls the tables."""
        return seconds


def start_embedded_worker() -> None:
    """Starts daemon threads for the Celery queues and for beat."""
    # An app remembers which queues its worker takes, so each further worker needs its own.
    jobs = {
        queue: owner.WorkController(
            queues=[queue],
            pool_cls="solo",
            # Kombu has one event loop for the whole process, in which any thread would run any queue's task.
            use_eventloop=False,
            prefetch_multiplier=0,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        ).start
        for queue, owner in (
            ("celery", app),
            *((name, _new_app()) for name in ("slow", "reviews", "analysis")),
        )
    }
    jobs["beat"] = Service(app, scheduler_cls=SleepingScheduler).start
    # They store nothing outside a transaction, so they may die with the process.
    for name, job in jobs.items():
        thread = threading.Thread(target=job, name=name, daemon=True)
        thread.start()
        # Only Linux gives a thread a priority of its own.
        if name in THINKING_QUEUES and sys.platform == "linux" and thread.native_id:
            niceness = os.getpriority(os.PRIO_PROCESS, 0) + WORKER_NICENESS
            os.setpriority(os.PRIO_PROCESS, thread.native_id, niceness)
