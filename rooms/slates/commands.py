"""A slate's buttons. Each sends `do`: a verb with its arguments, such as `weis 0 50` or `undo k3x9`."""

import re
from typing import Any

from engine.games.schieber.rules import SEATS
from engine.slates.entries import DEAL
from engine.slates.standing import Doubt
from rooms.slates import operations, writing
from rooms.slates.changes import change_slate
from rooms.slates.entries import Stamp
from rooms.slates.games.base import SlateGame
from rooms.slates.models import Slate
from rooms.slates.typed import Typed, out_of_date, small_number

_ID = re.compile(r"[a-z0-9]{8,40}")
MOST_SKIPPED = 50


def stamp_in(form: Typed, player_id: int | None = None) -> Stamp:
    operation_id, page = form.get("operation", ""), form.get("page", "")
    skipped = tuple(form.get("skipped", "").split()[-MOST_SKIPPED:])
    if not all(map(_ID.fullmatch, (operation_id, page, *skipped))):
        raise out_of_date()
    return Stamp(
        id=operation_id,
        seen=small_number(form.get("seen", ""), 2**31),
        page=page,
        own=frozenset(form.get("own", "").split()),
        deal=small_number(form["in-deal"], 2**31) if "in-deal" in form else None,
        after=form.get("after", ""),
        skipped=skipped,
        age=small_number(form.get("age", "0"), 2**31),
        player_id=player_id,
    )


def carry_out(game: SlateGame, form: Typed, player_id: int | None, deal_id: str = "") -> Slate:
    """Applies the form's command. With `deal_id`, points correct that deal, and a Weis is added to it."""
    operation, *arguments = operation_in(game, form, deal_id)

    def in_the_same_game(slate: Slate, stamp: Stamp) -> None:
        if slate.game != game.name:
            raise out_of_date()
        operation(slate, stamp, *arguments)

    return change_slate(game.slate.pk, stamp_in(form, player_id), in_the_same_game)


def operation_in(game: SlateGame, form: Typed, deal_id: str = "") -> tuple[Any, ...]:
    """Returns the form's operation for `change_slate`, followed by its arguments."""
    words = form.get("do", DEAL).split(" ")
    match words:
        case ["undo", entry_id]:
            return operations.undo, entry_id
        case ["remove", entry_id]:
            return operations.remove, entry_id
        case ["answer", entry_id, doubt, said] if doubt in tuple(Doubt):
            return operations.answer, entry_id, Doubt(doubt), small_number(said, 2)
        case ["chooser", seat]:
            return operations.give_choice_to, small_number(seat, SEATS)
    if not deal_id and (predictions := game.read_predictions(form, words)) is not None:
        return operations.predict, predictions
    facts = game.read_deal(form) if words == [DEAL] else game.read_command(form, words)
    if not deal_id:
        return writing.write, facts, "anyway" in form, form.get("replaces", "")
    return operations.correct if facts["kind"] == DEAL else operations.add_to_deal, deal_id, facts
