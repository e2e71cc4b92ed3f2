"""Daphne, set up for short waits. Importing this installs Twisted's reactor."""

import asyncio
import struct
import sys
from collections.abc import Callable
from typing import Any

import uvloop

# Daphne makes its loop as it is imported.
asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
from daphne.endpoints import build_endpoint_description_strings  # noqa: E402
from daphne.server import Server  # noqa: E402
from twisted.internet.task import LoopingCall  # noqa: E402

from jasssite.operations import collector  # noqa: E402

asyncio.set_event_loop_policy(None)

# A move passes from the loop to a thread and back, and each time waits this long for a busy interpreter.
SWITCH_SECONDS = 0.001
_WHOLE_TEXT = 0x81


class WebServer(Server):
    def __init__(
        self, application: Any, host: str, port: int, when_ready: Callable[[], None] | None = None
    ) -> None:
        endpoints = build_endpoint_description_strings(host=host, port=port)
        super().__init__(application, endpoints=endpoints, ready_callable=when_ready)

    async def handle_reply(self, protocol: Any, message: Any) -> None:
        text = message.get("text")
        if text and protocol.state == protocol.STATE_OPEN and _has_nothing_to_send(protocol.transport):
            _send_at_once(protocol.transport, text_frame(text))
        else:
            await super().handle_reply(protocol, message)

    def run(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        garbage = collector.Collector()
        LoopingCall(garbage.collect_the_young).start(collector.YOUNG_SECONDS, now=False)
        watch = LoopingCall(lambda: garbage.collect_if_grown(len(self.connections)))
        watch.start(collector.CHECK_SECONDS, now=False)
        super().run()


def text_frame(text: str) -> bytes:
    """A whole WebSocket message, by RFC 6455. Autobahn takes several times as long over it."""
    payload = text.encode()
    if (size := len(payload)) < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size) + payload
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size) + payload


def _has_nothing_to_send(transport: Any) -> bool:
    return not (transport.dataBuffer or transport._tempDataLen)


def _send_at_once(transport: Any, data: bytes) -> None:
    """Twisted would first ask the loop whether the socket can be written to, which it nearly always can."""
    sent = transport.writeSomeData(data)
    # What does not fit, and any error, is left to Twisted's own way.
    if rest := data[sent if isinstance(sent, int) else 0 :]:
        transport.write(rest)
