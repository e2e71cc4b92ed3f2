"""Daphne on uvloop, with the garbage collector on a timer. Importing this installs Twisted's reactor."""

import asyncio
import signal
import sys
import time
from collections.abc import Callable
from typing import Any

import uvloop

# Daphne makes its loop as it is imported.
asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
from daphne.endpoints import build_endpoint_description_strings  # noqa: E402
from daphne.server import Server, twisted_loop  # noqa: E402
from twisted.internet import reactor  # noqa: E402
from twisted.internet.task import LoopingCall  # noqa: E402

from jasssite.operations import collector  # noqa: E402
from rooms.common.load import SAMPLE_SECONDS, load  # noqa: E402

asyncio.set_event_loop_policy(None)

# A move passes from the loop to a thread and back, and each time waits this long for a busy interpreter.
SWITCH_SECONDS = 0.001
FINISH_SECONDS = 10


class WebServer(Server):
    def __init__(
        self, application: Any, host: str, port: int, when_ready: Callable[[], None] | None = None
    ) -> None:
        endpoints = build_endpoint_description_strings(host=host, port=port)
        super().__init__(application, endpoints=endpoints, ready_callable=when_ready)

    def run(self) -> None:
        # Twisted sets its handlers only while it starts, and swallows a KeyboardInterrupt until then.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, reactor.sigTerm)
        sys.setswitchinterval(SWITCH_SECONDS)
        garbage = collector.Collector()
        LoopingCall(garbage.collect_young).start(collector.YOUNG_SECONDS, now=False)
        watch = LoopingCall(
            lambda: garbage.collect_if_grown(len(self.connections), busy=load.under_pressure())
        )
        watch.start(collector.CHECK_SECONDS, now=False)
        twisted_loop.call_soon(lambda: _sample_load(time.monotonic() - SAMPLE_SECONDS, time.thread_time()))
        super().run()
        # Daphne stops the loop without waiting for requests under way. Their threads need it to finish, and
        # would keep the process from ending.
        if unfinished := [
            task for one in self.connections.values() if (task := one.get("application_instance"))
        ]:
            twisted_loop.run_until_complete(asyncio.wait(unfinished, timeout=FINISH_SECONDS))


def _sample_load(last_at: float, last_cpu: float) -> None:
    now, cpu = time.monotonic(), time.thread_time()
    load.add_sample(busy_share=(cpu - last_cpu) / (now - last_at), lag=max(now - last_at - SAMPLE_SECONDS, 0))
    twisted_loop.call_later(SAMPLE_SECONDS, _sample_load, now, cpu)
