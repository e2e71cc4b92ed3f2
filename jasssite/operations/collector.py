"""When Python's garbage collector makes a full pass, which stops every table for as long as it takes.

Python makes one whenever enough objects have grown old, even if they have long been freed again. Sockets'
timers and waits do that all the time, so here a pass waits until the heap has really grown.
"""

import gc
import sys

GROWTH = 1.15
CHECK_SECONDS = 5.0
_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        # What is loaded by now stays for good, so no pass needs to walk it.
        gc.freeze()
        gc.set_threshold(5000, 10, _NEVER)
        self._blocks = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            self._blocks = min(self._blocks, blocks)
