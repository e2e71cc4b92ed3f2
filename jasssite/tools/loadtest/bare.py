"""The yardstick: the least that Channels can do for a move, on the same server and channel layer."""

import json
import sys
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

BROADCAST_BYTES = 1024


def _fixed(seq: int) -> str:
    return f'<div id="state" data-seq="{seq}">'.ljust(BROADCAST_BYTES)


class BareConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.groups = [self.scope["path"].split("/")[1]]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        await self.send(_fixed(0))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        broadcast = {"type": "broadcast", "text": _fixed(json.loads(text_data or "")["seq"])}
        await self.channel_layer.group_send(self.groups[0], broadcast)

    async def broadcast(self, event: dict[str, Any]) -> None:
        await self.send(event["text"])


if __name__ == "__main__":
    from jasssite.operations.web_server import WebServer

    WebServer(BareConsumer.as_asgi(), "127.0.0.1", int(sys.argv[-1])).run()
