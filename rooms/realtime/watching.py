"""For a page that others change, such as a slate: its socket says only that something has changed.

The browser then asks for the page again, so the page's own view still decides who may see what.

    view      context["watch"] = watch_address(f"slate.{slate.pk}")
    template  {% include "rooms/realtime/watching_head.html" %} in the head,
              {% include "rooms/realtime/watching.html" %} where the word about a lost line is to stand,
              and an `id` and `data-live` on each element that is to follow
    change    announce_change(f"slate.{slate.pk}")

A page that a crowd has open also sets `watch_rest`, the whole seconds between two of its requests.
"""

from django.core.signing import BadSignature, Signer
from django.utils.translation import get_language

from engine.game import Json
from rooms.common.channel_layer import send_after_commit
from rooms.realtime.page_consumer import NOT_ADMITTED, PageConsumer
from rooms.realtime.room_consumer import BEAT_SECONDS


def _signer() -> Signer:
    return Signer(salt="rooms.watching")


def _group(topic: str) -> str:
    return f"watching.{topic}"


def watch_address(topic: str) -> str:
    """A topic is made of letters, digits, dots and hyphens. It is signed, so that none can be guessed."""
    return f"/watch/{_signer().sign(topic)}/socket/?language={get_language()}"


def announce_change(topic: str) -> None:
    """Should this be lost, the pages catch up within half a minute."""
    send_after_commit(_group(topic), "watched.changed")


class WatchConsumer(PageConsumer):
    async def connect(self) -> None:
        await self.accept()
        try:
            topic = _signer().unsign(self.scope["url_route"]["kwargs"]["topic"])
        except BadSignature:
            await self.close(NOT_ADMITTED)
            return
        await self.join_group(_group(topic))
        self._requests = {"beat": self._take_answer}
        self.timers.repeat("beat", BEAT_SECONDS, self.beat)
        # Whatever happened between the page and this socket.
        await self.watched_changed({})

    async def disconnect(self, code: int) -> None:
        self._requests = {}  # It is nobody's tab, so there is nobody to tell.
        await super().disconnect(code)

    async def watched_changed(self, event: Json) -> None:
        await self.signal({"type": "changed"})
