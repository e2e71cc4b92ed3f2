"""Turns a device's times into the server's. A device's clock may be wrong, and may have been reset."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

OLDEST = timedelta(days=400)


def server_times(times: Sequence[float], device_now: float, now: datetime) -> list[datetime]:
    """Returns the times shifted by the clock's present error, in order and none in the future.

    A time that cannot be right becomes the one after it, and the last becomes `now`.
    """
    error, oldest, later = now.timestamp() - device_now, (now - OLDEST).timestamp(), now.timestamp()
    corrected = []
    for at in reversed(times):
        if oldest <= at + error <= later:
            later = at + error
        corrected.append(datetime.fromtimestamp(later, UTC))
    return corrected[::-1]
