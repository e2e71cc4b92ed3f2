"""Twenty tables of people who click when it is their turn, and note all that their screens show."""

import asyncio
import random
import re
import time
from itertools import accumulate
from threading import Thread
from typing import NamedTuple

import aiohttp

from engine.games import game_named
from engine.records import advance
from jasssite.tools.loadtest.tables import LoadTable
from rooms.presenters.card_names import mode_name
from tests.faults.cluster import wait_until

SECONDS_A_CLICK = 1.5
RESUME_SECONDS = 15


class Kind(NamedTuple):
    people: int
    level: str = "normal"
    clock: int = 0


KINDS = [
    *[Kind(4)] * 4,
    *[Kind(4, clock=30)] * 4,
    *[Kind(3, "easy", clock=30)] * 2,
    *[Kind(2)] * 4,
    *[Kind(1, clock=30)] * 2,
    *[Kind(3, "hard")] * 2,
    *[Kind(2, "hard", clock=30)] * 2,
]


class RegionDiffer(NamedTuple):
    seq: int = -1
    seat: int | None = None
    hand: frozenset = frozenset()
    trick: tuple = ()
    mode: tuple = ()
    score: tuple = ()

    def after(self, markup):
        def shown(name, end, pattern):
            found = re.search(f' id="{name}"(.*?){end}', markup)
            return tuple(re.findall(pattern, found[1])) if found else getattr(self, name)

        state = re.search(r'id="state"[^>]* data-seq="(\d+)" data-seat="(\d)"', markup)
        return RegionDiffer(
            *(map(int, state.groups()) if state else self[:2]),
            hand=frozenset(shown("hand", "</div>", r'data-card="(\w+)"')),
            trick=shown("trick", "</div>", r'data-card="(\w+)"'),
            mode=shown("mode", "</button>", r"<b>(\w+)</b>| (pushed)"),
            score=shown("score", "</small>", r'data-score="\w+">(\d+)'),
        )

    @classmethod
    def of(cls, game, seq, seat):
        view = game.view(seat)
        trick = view.trick if view.trick and view.trick.cards else view.taken[-1] if view.taken else None
        mode = [(mode_name(view.mode, "swiss"), ""), *[("", "pushed")] * view.pushed] if view.mode else []
        return cls(
            seq,
            seat,
            hand=frozenset(card.code for card in view.hand),
            trick=tuple(card.code for card in trick.cards) if trick else (),
            mode=tuple(mode),
            score=(str(view.score[seat % 2]), str(view.score[1 - seat % 2])),
        )


def replay(cluster, match):
    """Returns the game before each step of the log, and after the last."""
    ((name, rules),) = cluster.query("SELECT game, rules FROM rooms_match WHERE id = %s", match)
    log = cluster.query("SELECT step FROM rooms_action WHERE match_id = %s ORDER BY seq", match)
    return list(
        accumulate((step for (step,) in log), advance, initial=game_named(name).start({"rules": rules}))
    )


class NotingTable(LoadTable):
    def __init__(self, http, sites, kind):
        super().__init__(http, sites, kind.people)
        self.kind, self.seen, self.complaints = kind, [], []
        self._screens = dict.fromkeys(self.guests, RegionDiffer())
        self._clicks = {}
        self.last_click_shown_to_all = 0.0

    def heard(self, guest, markup):
        before = self._screens[guest]
        now = self._screens[guest] = before.after(markup)
        if now.seq < before.seq:
            self.complaints.append(f"a screen went back from {before} to {now}")
        self.complaints += re.findall("The computer plays for [^<]*", markup)
        if now.seq > 0 and now != before:
            self.seen.append(now)
        for seq in [seq for seq in self._clicks if all(one.seq > seq for one in self.guests)]:
            self.last_click_shown_to_all = max(self.last_click_shown_to_all, self._clicks.pop(seq))
        super().heard(guest, markup)

    async def open(self):
        # No match to 2500 with simple scoring ends within a run, so a room has one log.
        await super().open(level=self.kind.level, scoring="simple", target="2500")

    async def play(self):
        await self.guests[0].send(type="options", clock=self.kind.clock)
        while True:
            await asyncio.sleep(SECONDS_A_CLICK * random.uniform(0.5, 1.5))
            # A player whose click had no effect clicks again, perhaps on another card.
            for guest in self.guests:
                if guest.legal:
                    self._clicks[guest.seq] = time.monotonic()
                    await guest.send(type="act", action=random.choice(guest.legal), seq=guest.seq)

    @property
    def code(self):
        return self.path.strip("/").rpartition("/")[2]

    def check_against(self, cluster):
        seen = list(self.seen)
        ((match, clock),) = cluster.query(
            "SELECT match_id, turn_seconds FROM rooms_room WHERE code = %s", self.code
        )
        log = cluster.query('SELECT seq, "by" FROM rooms_action WHERE match_id = %s ORDER BY seq', match)
        people, moments = {screen.seat for screen in seen}, replay(cluster, match)
        assert (len(people), clock) == (self.kind.people, self.kind.clock), (people, clock, self.kind)
        assert [seq for seq, _ in log] == list(range(len(log))), log
        for seq, by in log:
            assert (by == "person") == (moments[seq].to_act in people), f"{by} made step {seq} at {self.kind}"
        assert not self.complaints, self.complaints
        for screen in seen:
            assert screen.seq < len(moments), f"{screen} was shown but is not in the log"
            logged = RegionDiffer.of(moments[screen.seq], screen.seq, screen.seat)
            assert screen == logged, f"{screen} was shown, but the log gives {logged}"


class Crowd:
    """It plays on a thread of its own, so it goes on while a test waits for a process."""

    def __init__(self, sites):
        self._sites, self.tables = sites, []
        self._open, self._going_home = False, False
        self._thread = Thread(target=lambda: asyncio.run(self._play()))

    def arrive(self):
        self._thread.start()
        wait_until(lambda: self._open or not self._thread.is_alive(), 300, "twenty tables")
        assert self._open

    def go_home(self):
        self._going_home = True
        self._thread.join()

    def resumes(self):
        """Waits until at every table a click made from now on has reached every screen."""
        since = time.monotonic()

        def stuck():
            return [table for table in self.tables if table.last_click_shown_to_all < since]

        while stuck() and time.monotonic() - since < RESUME_SECONDS:
            time.sleep(0.05)
        assert not stuck(), [(table.kind, [guest.seq for guest in table.guests]) for table in stuck()]
        print(f"All tables resumed within {time.monotonic() - since:.1f} s")

    @property
    def reconnections(self):
        return sum(guest.reconnections for table in self.tables for guest in table.guests)

    async def _play(self):
        unlimited = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=unlimited, cookie_jar=aiohttp.DummyCookieJar()) as http:
            self.tables = [NotingTable(http, self._sites, kind) for kind in KINDS]
            playing = []
            try:
                for table in self.tables:
                    await table.open()
                    playing.append(asyncio.create_task(table.play()))
                self._open = True
                while not self._going_home:
                    await asyncio.sleep(0.1)
            finally:
                for task in playing:
                    task.cancel()
                for table in self.tables:
                    await table.close()
