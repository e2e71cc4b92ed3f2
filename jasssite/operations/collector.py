"""When Python's garbage collector runs. A full pass stops every table, for a second in a busy process.

Left alone, Python makes one whenever enough objects have grown old, even if they have long been freed
again, as sockets' timers and regions are all the time. Here a pass waits for growth that may be garbage.
"""

import gc
import sys

CHECK_SECONDS = 20.0
YOUNG_SECONDS = 0.25
GROWTH, LEAST_BLOCKS, BLOCKS_OF_A_SOCKET = 0.5, 200_000, 2000


class Collector:
    def __init__(self) -> None:
        # What is loaded by now stays for good, so no pass needs to walk it.
        gc.freeze()
        gc.disable()
        self._frozen = self._blocks = sys.getallocatedblocks()
        self._sockets = 0

    def collect_the_young(self) -> None:
        """By the clock, so that each pass is short.

        Python waits until more objects have been made than freed. Where each move only replaces the last
        one's, that comes late, and by then everything that the tables hold is young.
        """
        gc.collect(0)

    def collect_if_grown(self, sockets: int) -> None:
        """The more is in use, the longer a pass takes, and the more garbage it waits for."""
        in_use = self._blocks + BLOCKS_OF_A_SOCKET * (sockets - self._sockets)
        if sys.getallocatedblocks() > in_use + max(LEAST_BLOCKS, GROWTH * (in_use - self._frozen)):
            gc.collect()
            self._blocks, self._sockets = sys.getallocatedblocks(), sockets
