"""The operations for `change_slate` other than writing a new entry. They change the slate only in memory."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from engine.game import Json
from engine.games.schieber.rules import SEATS
from engine.slates.standing import Doubt
from rooms.slates.conflicts import ChangedMeanwhile, Conflict
from rooms.slates.entries import (
    Stamp,
    announced_before,
    deal_places,
    deal_typed_in,
    ids_of,
    is_deal,
    is_own,
    newest,
)
from rooms.slates.games import GAMES
from rooms.slates.models import Slate
from rooms.slates.writing import announce_at, check_unfinished_deal, withdraw


def add_to_deal(slate: Slate, stamp: Stamp, deal_id: str, facts: Json) -> None:
    """Adds a Weis or Stöck that was forgotten."""
    announce_at(slate, stamp, _place_of(slate, deal_id), facts)


def correct(slate: Slate, stamp: Stamp, entry_id: str, facts: Json) -> None:
    place = _place_of(slate, entry_id)
    _require_unchanged(slate, place, stamp)
    slate.entries[place] |= {"facts": facts, "changed": slate.version}
    check_unfinished_deal(slate, place)


def answer(slate: Slate, stamp: Stamp, entry_id: str, doubt: Doubt, team_or_yes: int) -> None:
    """Stores the answer to a question. One that is known already, or no longer asked for, changes nothing."""
    place = _place_of(slate, entry_id)
    entry, said = slate.entries[place], bool(team_or_yes) if doubt is Doubt.MATCH else team_or_yes
    if entry["facts"].get(doubt.value, said) != said:
        raise Conflict(_("Somebody else has given another answer. Tap the deal in the list to correct it."))
    if slate.standing().question == (doubt, place):
        _require_unchanged(slate, place, stamp)
        entry["facts"][doubt.value], entry["changed"] = said, slate.version


def undo(slate: Slate, stamp: Stamp, entry_id: str) -> None:
    """Removes the newest entry. It takes its id, so that two people who undo at once remove one entry."""
    place = _place_of(slate, entry_id)
    entry = slate.entries[place]
    if entry_id in stamp.own and (entry.get("merged") or not is_deal(entry)):
        withdraw(slate.entries, entry, entry_id)
    elif entry is not newest(slate.entries):
        raise ChangedMeanwhile
    elif place == len(slate.entries) - 1:
        slate.predictions = GAMES[slate.game].predictions_in(slate.entries.pop()["facts"])
    else:
        _delete(slate, place)


def remove(slate: Slate, stamp: Stamp, entry_id: str) -> None:
    place = _place_of(slate, entry_id)
    if entry_id in stamp.own and not is_deal(slate.entries[place]):
        withdraw(slate.entries, slate.entries[place], entry_id)
    else:
        _require_unchanged(slate, place, stamp)
        _delete(slate, place)


def predict(slate: Slate, stamp: Stamp, by_place: Mapping[int, int | None]) -> None:
    """Stores the predictions or the bid of the deal in play. A written deal has its own."""
    if deal_typed_in(slate.entries, stamp) >= len(deal_places(slate.entries)):
        stored = dict(enumerate(slate.predictions)) | dict(by_place)
        slate.predictions = [stored.get(place) for place in range(len(GAMES[slate.game].prediction_fields))]


def give_choice_to(slate: Slate, stamp: Stamp, seat: int) -> None:
    """Sets who chooses in the sender's deal. The choice goes round, so that settles all other deals too."""
    slate.first_chooser = (seat - deal_typed_in(slate.entries, stamp)) % SEATS


def set_up(slate: Slate, stamp: Stamp, game: str, rules: Json, names: Sequence[str]) -> None:
    """Sets the game, the rules and the names. What is written is counted again under the new rules."""
    if slate.set_up_in > stamp.seen or (game != slate.game and slate.entries):
        raise ChangedMeanwhile
    if game != slate.game:
        slate.predictions = []
    slate.game, slate.rules, slate.set_up_in = game, rules, slate.version
    if not slate.has_owner:
        slate.names = list(names)


def _delete(slate: Slate, place: int) -> None:
    """Deletes an entry. A deal takes its Weis and Stöck along, which would otherwise count in the next."""
    taken_along = len(announced_before(slate.entries, place)) if is_deal(slate.entries[place]) else 0
    del slate.entries[place - taken_along : place + 1]


def _place_of(slate: Slate, entry_id: str) -> int:
    for place, entry in enumerate(slate.entries):
        if entry_id in ids_of(entry):
            return place
    raise Conflict(_("Somebody has already removed that entry."))


def _require_unchanged(slate: Slate, place: int, stamp: Stamp) -> None:
    if slate.entries[place]["changed"] > stamp.seen and not is_own(slate.entries[place], stamp):
        raise ChangedMeanwhile
