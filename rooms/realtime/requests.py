"""Parses, validates and rate-limits the requests that a browser sends over its socket."""

import json
import time
from collections.abc import Awaitable, Callable
from typing import Any

from django.utils.translation import gettext as _

from engine.game import Json
from rooms.common.errors import Refused
from rooms.screen.requests import Fields, parse_request

MAX_MESSAGE_BYTES = 16_384
MESSAGES_A_SECOND = 30
MESSAGES_AT_ONCE = 90

Handler = Callable[[Json], Awaitable[None]]


def read_request(text: str | None) -> Json:
    if text is not None and len(text.encode()) > MAX_MESSAGE_BYTES:
        raise Refused(_("That message is too long: the limit is 16 KB."))
    try:
        request = json.loads(text or "")
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict) or not isinstance(request.get("type"), str):
        raise Refused(_("That message is not a JSON object with a type."))
    return request


def validated(fields: type[Fields], handler: Callable[[Fields], Awaitable[None]]) -> Handler:
    """Wraps a handler so that it receives the request parsed as `fields`. A malformed one raises Refused."""

    async def checked(request: Any) -> None:
        await handler(parse_request(fields, request))

    return checked


class TokenBucket:
    """A token bucket for one socket."""

    def __init__(self, *, at_once: int, a_second: float) -> None:
        self._most, self._rate = at_once, a_second
        self._left, self._counted_at = float(at_once), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
