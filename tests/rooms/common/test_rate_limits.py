import time

from rooms.common import rate_limits
from rooms.common.rate_limits import OwnCounts


def test_counting_starts_no_thread_and_forgets_only_what_is_over(monkeypatch):
    counts, now = OwnCounts(), time.time()
    counts.timer.join()
    first_timer = counts.timer
    assert counts.acquire_entry("short", limit=1, expiry=10)
    assert counts.acquire_entry("long", limit=1, expiry=3600)
    monkeypatch.setattr(time, "time", lambda: now + 2 * rate_limits.SWEEP_SECONDS)
    assert not counts.acquire_entry("long", limit=1, expiry=3600)
    assert (list(counts.events), list(counts.locks)) == (["long"], ["long"])
    assert counts.timer is first_timer
