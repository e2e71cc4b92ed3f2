import time

from celery import Celery

from jasssite.celery import SleepingScheduler


def test_beat_sleeps_between_its_tasks_instead_of_spinning():
    scheduler, sent, ticks = SleepingScheduler(Celery(set_as_current=False), lazy=True), [], 0
    scheduler.merge_inplace({"often": {"task": "none", "schedule": 0.05}})
    scheduler.producer, scheduler.apply_entry = None, lambda entry, producer: sent.append(entry.name)
    while len(sent) < 5:
        time.sleep(max(scheduler.tick(), 0))
        ticks += 1
    # Celery's own scheduler takes hundreds.
    assert ticks < 30
