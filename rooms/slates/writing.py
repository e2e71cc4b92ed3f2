"""Writing an entry into the deal in which it was typed, whatever other phones have written since.

Equal entries for one deal are merged. Unequal ones are a `NeedsDecision` for the sender.
static/js/slates/operations.js does the same for entries that wait in a browser.
"""

import time
from collections.abc import Sequence

from engine.game import Json
from engine.slates.standing import Doubt, SlateStanding
from rooms.slates.conflicts import DealMissing, Disagreement, LikelyDouble
from rooms.slates.entries import (
    SlateEntry,
    Stamp,
    announced_before,
    deal_places,
    deal_typed_in,
    ids_of,
    is_deal,
    is_own,
    was_seen,
)
from rooms.slates.games import GAMES
from rooms.slates.models import Slate
from rooms.slates.words import refused

MOST_ENTRIES = 500
# No deal is played this fast, so the same entry from another page is taken for a double.
DOUBLE_WITHIN_SECONDS = 15


def write(slate: Slate, stamp: Stamp, facts: Json, anyway: bool = False, replaces: str = "") -> None:
    """Adds a deal's points, a Weis or Stöck.

    The last two arguments answer `NeedsDecision`: it is a further entry, or corrects the one with that id.
    """
    entries, new = slate.entries, _new_entry(slate, stamp, facts)
    places = deal_places(entries)
    number = deal_typed_in(entries, stamp)
    awaited_at = next((at for at, entry in enumerate(entries) if stamp.id in entry.get("awaits", ())), None)
    if awaited_at is not None or (number > len(places) and stamp.skipped):
        new["awaits"] = list(stamp.skipped)
        _insert(slate, len(entries) if awaited_at is None else awaited_at, new)
        return
    if number > len(places) and not anyway:
        raise DealMissing
    place = places[number] if number < len(places) else len(entries)
    rivals = entries[place : place + 1] if is_deal(new) else _unseen_announcements(slate, place, stamp, new)
    if _merge(slate, new, rivals):
        return
    if wrong := next((rival for rival in rivals if rival["id"] == replaces), None):
        wrong |= {"facts": new["facts"], "changed": slate.version}
        wrong.setdefault("merged", []).append(new["id"])
        check_unfinished_deal(slate, entries.index(wrong))
    elif rivals and not anyway:
        raise Disagreement(rivals[0])
    elif rivals and is_deal(new):
        _insert_as_a_further_deal(slate, place, stamp, new)
    else:
        if not anyway:
            _check_for_a_double(slate, place, stamp, new)
        _insert(slate, place, new)


def announce_at(slate: Slate, stamp: Stamp, place: int, facts: Json) -> None:
    """Adds a Weis or Stöck to the deal whose points stand at `place`."""
    new = _new_entry(slate, stamp, facts)
    rivals = _unseen_announcements(slate, place, stamp, new)
    if _merge(slate, new, rivals):
        return
    if rivals:
        raise Disagreement(rivals[0])
    _insert(slate, place, new)


def is_in_mid_deal(slate: Slate, standing: SlateStanding) -> bool:
    """Whether the last entry is a Weis or Stöck that counts."""
    return len(standing.counted) == len(slate.entries) > 0 and not is_deal(slate.entries[-1])


def check_unfinished_deal(slate: Slate, place: int) -> None:
    """Refuses card points that add up to less than 157, unless they end the match."""
    if GAMES[slate.game].is_cut_short(slate.entries[place]["facts"]):
        standing = slate.standing()
        if not standing.finished or standing.deals_in_all or place + 1 < len(standing.counted):
            raise refused("NOT_PLAYED_OUT")


def _new_entry(slate: Slate, stamp: Stamp, facts: Json) -> SlateEntry:
    version, typed = slate.version, int(time.time()) - stamp.age
    return SlateEntry(
        id=stamp.id, facts=dict(facts), written=version, changed=version, page=stamp.page, time=typed
    )


def _unseen_announcements(slate: Slate, place: int, stamp: Stamp, new: SlateEntry) -> list[SlateEntry]:
    """Returns the deal's Weis or Stöck that the sender had not seen. A team can hold two equal Weis."""
    announced = announced_before(slate.entries, place)
    return [
        one for one in announced if one["facts"]["kind"] == new["facts"]["kind"] and not was_seen(one, stamp)
    ]


def _agree(one: SlateEntry, other: SlateEntry) -> bool:
    """Whether two entries say the same, apart from an answer in only one of them and a Weis's mode."""
    names = one["facts"].keys() & other["facts"].keys() - (set() if is_deal(one) else {"mode"})
    return all(one["facts"][name] == other["facts"][name] for name in names)


def _merge(slate: Slate, new: SlateEntry, candidates: Sequence[SlateEntry]) -> bool:
    """Merges `new` into the first candidate that says the same. False if there is none."""
    equal = next((entry for entry in candidates if _agree(entry, new)), None)
    if equal is None:
        return False
    equal.setdefault("merged", []).append(new["id"])
    if Doubt.MATCH in new["facts"].keys() - equal["facts"].keys():
        equal |= {"facts": new["facts"] | equal["facts"], "changed": slate.version}
    return True


def _check_for_a_double(slate: Slate, place: int, stamp: Stamp, new: SlateEntry) -> None:
    """Catches someone who began to type just after the same entry had appeared on their page."""
    announced = announced_before(slate.entries, place)
    for entry in slate.entries[max(place - len(announced) - 1, 0) : place]:
        just_now = abs(new["time"] - entry["time"]) < DOUBLE_WITHIN_SECONDS
        # The mode is left out, since the first entry has just reset it on everybody's form.
        same = all(entry["facts"].get(name) == new["facts"].get(name) for name in ("kind", "team", "points"))
        if just_now and same and entry["page"] != stamp.page and not is_own(entry, stamp):
            raise LikelyDouble(entry)


def _insert_as_a_further_deal(slate: Slate, place: int, stamp: Stamp, new: SlateEntry) -> None:
    """Puts it among the deals from `place` on by the time of typing, with the sender's Weis and Stöck."""
    entries = slate.entries
    later = list(filter(is_deal, entries[place:]))
    own = [_take_out(entries, one, stamp) for one in announced_before(entries, place) if is_own(one, stamp)]
    if not _merge(slate, new, [deal for deal in later if not was_seen(deal, stamp)]):
        at = next((entries.index(deal) for deal in later if deal["time"] > new["time"]), None)
        _insert(slate, len(entries) if at is None else at - len(announced_before(entries, at)), new)
    for one in own:
        at = next(at for at, entry in enumerate(entries) if stamp.id in ids_of(entry))
        if not _merge(slate, one, _unseen_announcements(slate, at, stamp, one)):
            entries.insert(at, one)


def _take_out(entries: list[SlateEntry], entry: SlateEntry, stamp: Stamp) -> SlateEntry:
    """Withdraws the sender's Weis or Stöck from its deal, and returns it as an entry of its own."""
    own = entry.copy()
    own["id"], own["merged"] = min(stamp.own.intersection(ids_of(entry))), []
    withdraw(entries, entry, own["id"])
    return own


def withdraw(entries: list[SlateEntry], entry: SlateEntry, operation_id: str) -> None:
    """Takes back one phone's writing of an entry. The entry goes only if no other phone wrote it too."""
    others = [one for one in ids_of(entry) if one != operation_id]
    if others:
        entry["id"], *entry["merged"] = others
    else:
        entries.remove(entry)


def _insert(slate: Slate, place: int, new: SlateEntry) -> None:
    if place == len(slate.entries):
        standing = slate.standing()
        if standing.finished and (is_deal(new) or not is_in_mid_deal(slate, standing)):
            raise refused("MATCH_OVER")
    if len(slate.entries) >= MOST_ENTRIES:
        raise refused("FULL", limit=MOST_ENTRIES)
    slate.entries.insert(place, new)
    check_unfinished_deal(slate, place)
    if is_deal(new) and place == len(slate.entries) - 1:
        slate.predictions = []
