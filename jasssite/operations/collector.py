"""Runs Python's garbage collector by the clock, since a full collection stops every table for a moment.

Left alone, Python makes one whenever enough objects have grown old, even if they have long been freed
again, as sockets' timers and regions are all the time. Here it waits for growth that may be garbage.
Reference cycles are allowed anywhere: they only bring the next full collection nearer.
"""

import gc
import sys

CHECK_SECONDS = 2.0
YOUNG_SECONDS = 0.1
# Growth is counted in blocks of memory, of which an object takes about one.
GROWTH, LEAST_BLOCKS, BLOCKS_OF_A_SOCKET = 0.5, 200_000, 2000
# The middle generation is collected early while few would feel it.
MIDDLE_BLOCKS, MIDDLE_BLOCKS_WHEN_BUSY = 20_000, 300_000


class Collector:
    def __init__(self) -> None:
        # What is loaded by now stays for good, so no collection needs to walk it.
        gc.freeze()
        gc.disable()
        self._frozen = self._after_full = self._after_middle = sys.getallocatedblocks()
        self._sockets = 0

    def collect_young(self) -> None:
        """Collects the youngest generation. Called often, so that each collection is short.

        Python waits until more objects have been made than freed. Where each move only replaces the last
        one's, that comes late, and by then everything that the tables hold is young.
        """
        gc.collect(0)

    def collect_if_grown(self, sockets: int, *, busy: bool = False) -> None:
        """Collects the middle generation once memory has grown a little, which frees what requests leave.

        Collects everything only once memory has grown by half, beyond what new sockets explain.
        """
        if sys.getallocatedblocks() < self._after_middle + (
            MIDDLE_BLOCKS_WHEN_BUSY if busy else MIDDLE_BLOCKS
        ):
            return
        gc.collect(1)
        self._after_middle = sys.getallocatedblocks()
        in_use = self._after_full + BLOCKS_OF_A_SOCKET * (sockets - self._sockets)
        if self._after_middle > in_use + max(LEAST_BLOCKS, GROWTH * (in_use - self._frozen)):
            gc.collect()
            self._after_full = self._after_middle = sys.getallocatedblocks()
            self._sockets = sockets
