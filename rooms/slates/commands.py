"""A slate's buttons. Each sends `do`: a verb with its arguments, such as `weis 0 50` or `undo k3x9`."""

import re
from typing import Any

from engine.games.schieber.rules import SEATS
from engine.slates.entries import DEAL, STOECK, WEIS
from engine.slates.standing import Doubt
from engine.weis import FOUR_POINTS, RUN_POINTS
from rooms.slates import operations
from rooms.slates.games import SchieberSlate, SlateGame
from rooms.slates.models import Slate
from rooms.slates.operations import Stamp, change_slate
from rooms.slates.typed import Facts, Typed, mode_in, out_of_date, small_number

WEIS_POINTS = sorted({*RUN_POINTS.values(), *FOUR_POINTS.values()})
_ID = re.compile(r"[a-z0-9]{8,40}")


def stamp_in(form: Typed) -> Stamp:
    operation_id, page = form.get("operation", ""), form.get("page", "")
    if not (_ID.fullmatch(operation_id) and _ID.fullmatch(page)):
        raise out_of_date()
    own = frozenset(form.get("own", "").split())
    return Stamp(operation_id, small_number(form.get("seen", ""), 2**31), page, own)


def carry_out(game: SlateGame, form: Typed, deal_id: str = "") -> Slate:
    """With `deal_id`, points correct that deal, and Weis and Stöck are added to it."""
    operation, *arguments = operation_in(game, form, deal_id)

    def in_the_same_game(slate: Slate, stamp: Stamp) -> None:
        if slate.game != game.name:
            raise out_of_date()
        operation(slate, stamp, *arguments)

    return change_slate(game.slate.pk, stamp_in(form), in_the_same_game)


def operation_in(game: SlateGame, form: Typed, deal_id: str = "") -> tuple[Any, ...]:
    """A function of `operations`, followed by its arguments."""
    match form.get("do", DEAL).split(" "):
        case ["undo", entry_id]:
            return operations.undo, entry_id
        case ["remove", entry_id]:
            return operations.remove, entry_id
        case ["answer", entry_id, doubt, said] if doubt in tuple(Doubt):
            return operations.answer, entry_id, Doubt(doubt), small_number(said, 2)
        case ["chooser", seat]:
            return operations.give_choice_to, small_number(seat, SEATS)
        case words:
            facts = _facts(game, form, words)
    if not deal_id:
        return operations.write, facts, "anyway" in form
    return operations.correct if facts["kind"] == DEAL else operations.add_to_deal, deal_id, facts


def _facts(game: SlateGame, form: Typed, words: list[str]) -> Facts:
    match words, game:
        case ["deal"], _:
            return game.read_deal(form)
        case ["stoeck", team], SchieberSlate():
            return {"kind": STOECK, "team": small_number(team, 2), "mode": mode_in(form)}
        case ["weis", team, points], SchieberSlate() if points in map(str, WEIS_POINTS):
            return {"kind": WEIS, "team": small_number(team, 2), "mode": mode_in(form), "points": int(points)}
    raise out_of_date()
