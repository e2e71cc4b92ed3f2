"""Three phones keep a match that the engine has played, and their entries arrive in any order.

This runs the server's operations in memory, for many matches. tests/browser/test_slate_phones.py runs a few
matches on the real pages.
"""

from contextlib import suppress
from copy import deepcopy
from itertools import count

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from engine.games import new_game
from rooms.common.errors import Refused
from rooms.common.regions import RenderOptions
from rooms.slates.changes import apply
from rooms.slates.commands import operation_in, stamp_in
from rooms.slates.conflicts import LikelyDouble
from rooms.slates.entries import is_deal
from rooms.slates.games import GAMES
from rooms.slates.models import Slate
from tests.support.played_matches import fields_for, played_match

RULES = [
    ("schieber", {"target": 1000}),
    ("schieber", {"target": 1000, "scoring": "simple"}),
    ("coiffeur", {"rows": 8}),
    ("differenzler", {"deals": 4}),
    ("sidi", {"target": 2000}),
]


def after(slate, fields):
    if fields["operation"] in slate.applied:
        return slate
    slate = deepcopy(slate)
    apply(slate, stamp_in(fields), *operation_in(GAMES[slate.game](slate, RenderOptions("en")), fields))
    return slate


class Phone:
    def __init__(self, number, slate):
        self.page, self.known, self.outbox = f"phone{number:03}", slate, []

    @property
    def shown(self):
        slate = self.known
        for fields in self.outbox:
            with suppress(Refused):
                slate = after(slate, fields)
        return slate


class ThreePhones(RuleBasedStateMachine):
    phones = st.sampled_from(range(3))

    @initialize(setting=st.sampled_from(RULES), seed=st.integers(0, 10_000))
    def open_a_slate(self, setting, seed):
        game, rules = setting
        self.match, self.ids = played_match(game, rules, seed), (f"entry{one:04}" for one in count())
        self.typed = [fields_for(facts) for facts in self.match.entries]
        self.server = Slate(game=game, rules=new_game(game, rules).full_rules)
        self.all = [Phone(number, self.server) for number in range(3)]

    def type(self, phone, fields):
        deals = [entry["id"] for entry in phone.shown.entries if is_deal(entry)]
        stamp = {"operation": next(self.ids), "page": phone.page, "seen": str(phone.known.version)}
        stamp |= {"in-deal": str(len(deals)), "after": "".join(deals[-1:])}
        phone.outbox.append(fields | stamp | {"own": " ".join(one["operation"] for one in phone.outbox)})
        return stamp["operation"]

    def write_next(self, phone):
        """False once the phone has nothing more to write."""
        shown = phone.shown
        standing, place = shown.standing(), len(shown.entries)
        if standing.question:
            doubt, at = standing.question
            said = self.match.answers[sum(map(is_deal, shown.entries[:at]))][doubt]
            return self.type(phone, {"do": f"answer {shown.entries[at]['id']} {doubt} {said}"})
        is_open = place < len(self.typed) and (not standing.finished or "do" in self.typed[place])
        return is_open and self.type(phone, self.typed[place])

    @rule(number=phones, entries=st.integers(1, 4))
    def write(self, number, entries):
        for _ in range(entries):
            self.write_next(self.all[number])

    @rule(number=phones)
    def tap_a_weis_by_mistake_and_undo_it_offline(self, number):
        phone = self.all[number]
        shown = phone.shown
        if (
            shown.game == "schieber"
            and not shown.standing().finished
            and all(map(is_deal, shown.entries[-1:]))
        ):
            self.type(phone, {"do": "undo " + self.type(phone, {"do": "weis 0 200", "mode": "C"})})

    @rule(number=phones, operations=st.integers(1, 5), loses_the_last_answer=st.booleans())
    def send(self, number, operations, loses_the_last_answer):
        phone = self.all[number]
        while phone.outbox and operations > 0:
            fields, operations = phone.outbox[0], operations - 1
            undoing = [one for one in phone.outbox if one.get("do") == f"undo {fields['operation']}"]
            try:
                self.server = after(self.server, fields)
            except Refused as refusal:
                if undoing:
                    phone.outbox = [one for one in phone.outbox if one not in (fields, *undoing)]
                    continue
                if not isinstance(refusal, LikelyDouble):
                    raise  # Nothing else may be asked, since all that stays on the slate is true.
                self.server = after(self.server, fields | {"anyway": "yes"})
            for undo in undoing:
                self.server = after(self.server, undo)
                phone.outbox.remove(undo)
            if operations or not loses_the_last_answer:
                phone.known = self.server
                phone.outbox.pop(0)

    @rule(number=phones)
    def hear_of_the_others(self, number):
        self.all[number].known = self.server

    def teardown(self):
        if not hasattr(self, "server"):
            return
        for number in range(3):
            self.send(number, 1000, False)
        self.hear_of_the_others(0)
        while self.write_next(self.all[0]):
            self.send(0, 1000, False)
        standing = self.server.standing()
        assert (list(standing.score), list(standing.winners)) == (self.match.score, self.match.winners)


TestThreePhones = ThreePhones.TestCase
TestThreePhones.settings = settings(
    max_examples=40,
    stateful_step_count=30,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
