"""The one way to change a slate.

An operation carries an id made by the browser, so that one sent twice is applied once, and the version
that its sender saw, so that it never overwrites or doubles what somebody else has written meanwhile.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypedDict

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from engine.game import Json
from engine.games.schieber.rules import SEATS
from engine.play import DEAL_POINTS
from engine.slates.entries import DEAL
from engine.slates.standing import Doubt, Miswritten, Standing
from rooms.common.errors import Refused
from rooms.realtime.watching import announce_change
from rooms.slates.api import result_of, slate_changed
from rooms.slates.models import Slate
from rooms.slates.words import mistake_in_words, refused

MOST_ENTRIES = 500
OPERATIONS_REMEMBERED = 1000
# No deal is played this fast, so the same entry from another page is taken for a double.
DOUBLE_WITHIN_SECONDS = 15


class Stamp(NamedTuple):
    id: str
    seen: int
    """The slate's version when the sender began."""
    page: str = ""
    """Random for each open page."""
    own: frozenset[str] = frozenset()
    """The entries that the sender had written or answered with no line, and so saw before they were here."""


class Entry(TypedDict):
    id: str
    facts: dict[str, Any]
    """As `engine.slates.entries` reads them."""
    written: int
    """The slate's version with this entry."""
    changed: int
    page: str
    time: int


class Overtaken(Refused):
    """Somebody else was quicker."""


class AlreadyWritten(Overtaken):
    def __init__(self, entry: Entry) -> None:
        super().__init__(_("Somebody has just written this, so it was not written a second time."))
        self.entry = entry


@transaction.atomic
def change_slate(slate_id: int, stamp: Stamp, operation: Callable[..., object], *arguments: object) -> Slate:
    """Calls `operation(slate, stamp, *arguments)` and saves the slate. If it raises, nothing is changed."""
    slate = Slate.objects.select_for_update().get(pk=slate_id)
    if stamp.id in slate.applied:
        return slate
    slate.version += 1
    try:
        operation(slate, stamp, *arguments)
        standing = slate.standing()
    except Miswritten as error:
        raise Refused(mistake_in_words(error)) from None
    slate.applied = [*slate.applied, stamp.id][-OPERATIONS_REMEMBERED:]
    slate.score, slate.winners, slate.used_at = standing.score, standing.winners, timezone.now()
    slate.save()
    slate_changed.send(Slate, slate=slate, result=result_of(standing))
    announce_change(slate.topic)
    return slate


def write(slate: Slate, stamp: Stamp, facts: Json, despite_a_double: bool = False) -> None:
    """Adds a deal's points, a Weis or Stöck at the end."""
    for entry in slate.entries:
        if _overtakes(entry, stamp, facts):
            raise AlreadyWritten(entry)
    for entry in reversed(slate.entries):
        if not despite_a_double and _is_double(entry, stamp, facts):
            raise AlreadyWritten(entry)
        if entry["facts"]["kind"] == DEAL:
            break  # What stands before it is of an earlier deal.
    standing = slate.standing()
    if standing.finished and (facts["kind"] == DEAL or not is_in_mid_deal(slate, standing)):
        raise refused("MATCH_OVER")
    _insert(slate, len(slate.entries), stamp, facts)


def add_to_deal(slate: Slate, stamp: Stamp, deal_id: str, facts: Json) -> None:
    """Adds a Weis or Stöck that was forgotten."""
    place = _place_of(slate, deal_id)
    for entry in announced_before(slate.entries, place):
        if _overtakes(entry, stamp, facts):
            raise AlreadyWritten(entry)
    _insert(slate, place, stamp, facts)


def correct(slate: Slate, stamp: Stamp, entry_id: str, facts: Json) -> None:
    place = _place_of(slate, entry_id, unchanged_for=stamp)
    slate.entries[place] |= {"facts": facts, "changed": slate.version}
    _check_unfinished_deal(slate, place)


def answer(slate: Slate, stamp: Stamp, entry_id: str, doubt: Doubt, team_or_yes: int) -> None:
    place = _place_of(slate, entry_id, unchanged_for=stamp)
    if slate.standing().question != (doubt, place):
        raise _changed_meanwhile()
    entry = slate.entries[place]
    entry["facts"][doubt.value] = bool(team_or_yes) if doubt is Doubt.MATCH else team_or_yes
    entry["changed"] = slate.version


def undo(slate: Slate, stamp: Stamp, entry_id: str) -> None:
    """Takes the entry's id, so that two people who undo at once remove one entry."""
    place = _place_of(slate, entry_id)
    if slate.entries[place] is not newest(slate.entries):
        raise _changed_meanwhile()
    del slate.entries[place]


def remove(slate: Slate, stamp: Stamp, entry_id: str) -> None:
    """A deal takes its Weis and Stöck with it, which would otherwise count in the next."""
    place = _place_of(slate, entry_id, unchanged_for=stamp)
    is_deal = slate.entries[place]["facts"]["kind"] == DEAL
    del slate.entries[place - is_deal * len(announced_before(slate.entries, place)) : place + 1]


def give_choice_to(slate: Slate, stamp: Stamp, seat: int) -> None:
    """The choice goes round in order, so this also settles who had it in the earlier deals."""
    slate.first_chooser = (seat - slate.standing().deals) % SEATS


def set_up(slate: Slate, stamp: Stamp, game: str, rules: Json, names: Sequence[str]) -> None:
    """What is written is counted again under the new rules."""
    if slate.set_up_in > stamp.seen or (game != slate.game and slate.entries):
        raise _changed_meanwhile()
    slate.game, slate.rules, slate.set_up_in = game, rules, slate.version
    if not slate.names_fixed:
        slate.names = list(names)


def newest(entries: Iterable[Entry]) -> Entry | None:
    return max(entries, key=lambda entry: entry["written"], default=None)


def announced_before(entries: Sequence[Entry], place: int) -> Sequence[Entry]:
    """The Weis and Stöck of the deal whose points stand, or will stand, at this place."""
    start = place
    while start and entries[start - 1]["facts"]["kind"] != DEAL:
        start -= 1
    return entries[start:place]


def is_in_mid_deal(slate: Slate, standing: Standing) -> bool:
    """Whether the last entry is a Weis or Stöck that counts."""
    return len(standing.counted) == len(slate.entries) > 0 and slate.entries[-1]["facts"]["kind"] != DEAL


def _overtakes(entry: Entry, stamp: Stamp, facts: Json) -> bool:
    """Whether an entry that the sender had not seen has ended the deal, or is of the same thing."""
    theirs = entry["facts"]
    same_thing = (theirs["kind"], theirs.get("team")) == (facts["kind"], facts.get("team"))
    unseen = entry["written"] > stamp.seen and entry["id"] not in stamp.own
    return unseen and (theirs["kind"] == DEAL or same_thing)


def _is_double(entry: Entry, stamp: Stamp, facts: Json) -> bool:
    just_now = time.time() - entry["time"] < DOUBLE_WITHIN_SECONDS
    # The mode is left out, since the first entry has just reset it on everybody's form.
    same = all(entry["facts"].get(name) == facts.get(name) for name in ("kind", "team", "points"))
    return just_now and same and entry["page"] != stamp.page and entry["id"] not in stamp.own


def _insert(slate: Slate, place: int, stamp: Stamp, facts: Json) -> None:
    if len(slate.entries) >= MOST_ENTRIES:
        raise refused("FULL", limit=MOST_ENTRIES)
    version, now = slate.version, int(time.time())
    entry = Entry(id=stamp.id, facts=dict(facts), written=version, changed=version, page=stamp.page, time=now)
    slate.entries.insert(place, entry)
    _check_unfinished_deal(slate, place)


def _check_unfinished_deal(slate: Slate, place: int) -> None:
    facts = slate.entries[place]["facts"]
    if facts["kind"] == DEAL and sum(facts["points"]) < DEAL_POINTS:
        standing = slate.standing()
        if not standing.finished or standing.deals_in_all or place + 1 < len(standing.counted):
            raise refused("NOT_PLAYED_OUT")


def _place_of(slate: Slate, entry_id: str, *, unchanged_for: Stamp | None = None) -> int:
    for place, entry in enumerate(slate.entries):
        if entry["id"] == entry_id:
            if unchanged_for and entry["changed"] > unchanged_for.seen and entry_id not in unchanged_for.own:
                raise _changed_meanwhile()
            return place
    raise Overtaken(_("Somebody has already removed that entry."))


def _changed_meanwhile() -> Overtaken:
    return Overtaken(_("Somebody has just changed this. Please look at it again."))
