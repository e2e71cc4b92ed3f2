"""The requests of any table. Checks what a person asks to play or take back, and turns it into a step.

{"type": "act", "action": "HJ", "seq": 41}
{"type": "take-back", "seq": 41}

`seq` is the count of steps that the browser had seen, so a double click makes one move.
"""

from typing import Annotated, NamedTuple, TypeVar

from django.utils.translation import gettext as _
from pydantic import Field, StrictInt

from bots.players import Level
from engine.errors import Illegal, Malformed
from engine.game import Game, Parsed
from engine.records import Step
from rooms.common.errors import Refused
from rooms.presenters.refusals import explain
from rooms.screen.aids import actions_to_undo
from rooms.screen.state import TAKE_BACK, MatchState

Fields = TypeVar("Fields", bound=Parsed)


class Act(Parsed):
    action: str
    seq: StrictInt


class TakeBack(Parsed):
    seq: StrictInt


class Start(Parsed):
    after: str | None = None


class OpenCountUp(Parsed):
    deal: int


class SetLevel(Parsed):
    seat: Annotated[int, Field(ge=0, lt=2**53)]
    level: Level


class CheckedStep(NamedTuple):
    step: Step
    game: Game | None = None
    """The game after the step, if checking it has worked that out."""


def parse_request(fields: type[Fields], request: object) -> Fields:
    """Returns the request parsed as `fields`. A malformed one raises Refused."""
    try:
        return fields.parse(request)
    except Malformed as error:
        raise Refused(_("That message is malformed (%(cause)s).") % {"cause": error}) from None


def check_action(state: MatchState, seat: int | None, request: Act) -> CheckedStep:
    """Raises Refused, with the reason, unless the seat may make that action now."""
    if seat is None:
        raise Refused(_("You are watching, and have no seat."))
    if request.seq != state.seq:
        raise Refused(_("The table has moved on, so that was not played."))
    try:
        game = state.game.act(seat, request.action)
    except Malformed:
        raise Refused(_("This game has no such card or action.")) from None
    except Illegal as illegal:
        raise Refused(explain(illegal.reason)) from None
    return CheckedStep(state.game.read_action(request.action), game)


def check_take_back(state: MatchState, seat: int | None, request: TakeBack) -> CheckedStep:
    """Raises Refused unless the seat has a choice to undo in this deal.

    A computer may have moved since the click, but a second click must not undo a second card.
    """
    undone = actions_to_undo(state, seat)
    if not undone:
        raise Refused(_("There is nothing to take back in this deal."))
    if request.seq <= max(state.taken_back_at, state.seq - undone):
        raise Refused(_("The table has moved on, so that was not played."))
    return CheckedStep({TAKE_BACK: undone})
