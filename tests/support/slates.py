"""Keeping a slate through its pages, without a browser."""

import re

from bs4 import BeautifulSoup

from rooms.common.secret_links import new_link_key
from tests.support.people import Device


class Phone:
    """It sends what its page showed last, as one does that has heard nothing of the others."""

    def __init__(self, url, device=None):
        self.url, self.device, self.page_id = url, device or Device(), new_link_key()
        self.look()

    @classmethod
    def with_a_new_slate(cls, device=None, **options):
        device = device or Device()
        return cls(device.post("/slate/", options).url, device)

    @classmethod
    def with_a_free_slate(cls, players="Anna\nBeat\nCla", device=None, **options):
        device = device or Device()
        return cls(device.post("/slate/free/", {"players": players, **options}).url, device)

    def look(self):
        return self._show(self.device.get(self.url))

    def press(self, do="deal", *, below="", **fields):
        """`points_0=80` fills in `points-0`. `below` is a path under the slate's own."""
        first_mode = self.page.select_one("[name=mode][checked]")
        self.sent = {
            "do": do,
            "mode": first_mode["value"] if first_mode else "",
            "operation": new_link_key(),
            "page": self.page_id,
            "seen": self.page.select_one("[name=seen]")["value"],
        } | {re.sub(r"_(\d)$", r"-\1", name): value for name, value in fields.items()}
        return self._show(self.device.post(self.url + below, self.sent, follow=True))

    def tap(self, hook):
        return self.press(self.hook(hook)["value"])

    def decide(self, hook):
        """Answers the question about a refused entry."""
        button = self.hook(hook)
        fields = {field["name"]: field["value"] for field in [*button.parent.select("input"), button]}
        return self.press(**fields)

    def hook(self, name):
        return self.page.select_one(f"[data-testid={name}]")

    def text(self, name):
        return " ".join(self.hook(name).text.split()) if self.hook(name) else ""

    @property
    def totals(self):
        return [int(total.text) for total in self.page.select("[data-testid^=total-]")]

    @property
    def word(self):
        return self.text("slate-word")

    def correction_of(self, deal):
        return self.page.select("[data-testid=entries] a")[-deal]["href"].removeprefix(self.url)

    def _show(self, answer):
        self.status, self.page = answer.status_code, BeautifulSoup(answer.content, "html.parser")
        self.address = answer.request["PATH_INFO"]
        return self
