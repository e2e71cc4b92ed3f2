"""Explains a move from facts that its seat can see. Nothing here searches or loads numba."""

from collections.abc import Iterable, Iterator

from bots.games.bieter.normal import team_memory
from bots.games.coiffeur.as_schieber import as_schieber
from bots.games.sidi.playing import team_memory as sidi_memory
from bots.memory import legal_cards
from bots.reasons.kinds import HABITS, SIMULATED, MoveReason, ReasonKind
from bots.reasons.modes import reasons_to_name, reasons_to_push
from bots.reasons.schmaus import reasons_in_schmaus
from bots.reasons.sidi import reason_to_call, reasons_to_play
from bots.reasons.singles import reasons_in_differenzler, reasons_in_molotow, reasons_in_schnellen
from bots.reasons.teams import reasons_to_follow, reasons_to_lead
from bots.schieber.memory import SchieberMemory, TeamMemory
from engine.cards import BY_CODE
from engine.game import View
from engine.games.bieter import BIDS, BieterView, Stage
from engine.games.coiffeur import PASS, CoiffeurView
from engine.games.differenzler import DifferenzlerView
from engine.games.molotow import MolotowView
from engine.games.schieber import SCHIEBE, SchieberView
from engine.games.schieber.rules import CALLS
from engine.games.schmaus import SchmausView
from engine.games.schnellen import SchnellenView
from engine.games.sidi import SidiView
from engine.play import TrickView

__all__ = ["HABITS", "SIMULATED", "MoveReason", "ReasonKind", "reason_against", "reason_for"]


def reason_for(view: View, action: str, *, instead_of: str | None = None) -> MoveReason:
    """Returns the most specific reason that holds for the action but not for `instead_of`."""
    return reason_against(view, action, [instead_of] if instead_of else [])


def reason_against(view: View, action: str, worse: Iterable[str]) -> MoveReason:
    """Returns the most telling reason that holds for the action and for none of the worse ones."""
    if len(view.legal) == 1:
        return MoveReason(ReasonKind.ONLY_CHOICE)
    shared = {reason.kind for other in worse for reason in _reasons(view, other)}
    telling = (reason for reason in _reasons(view, action) if reason.kind not in shared)
    return next(telling, MoveReason(ReasonKind.SIMULATION))


def _reasons(view: View, action: str) -> Iterator[MoveReason]:
    match view:
        case SchieberView(trick=None):
            return (
                reasons_to_push(view.hand) if action == SCHIEBE else reasons_to_name(view.hand, CALLS[action])
            )
        case SchieberView():
            return _in_a_team(view, SchieberMemory(view), action)
        case CoiffeurView(trick=None) if action == PASS:
            return reasons_to_push(view.hand)
        case CoiffeurView(trick=None):
            return reasons_to_name(view.hand, view.rules.choices[action].call)
        case CoiffeurView():
            return _reasons(as_schieber(view), action)
        case BieterView(trick=None) | SchnellenView(trick=None) if action in BY_CODE:
            return iter([MoveReason(ReasonKind.LAY_AWAY, BY_CODE[action])])
        case BieterView(stage=Stage.BIDDING):
            return iter(
                [MoveReason(ReasonKind.BID_IS_BEARABLE if action in BIDS else ReasonKind.BID_IS_TOO_HIGH)]
            )
        case BieterView(stage=Stage.NAMING):
            return reasons_to_name(view.hand, CALLS[action])
        case BieterView() if view.trick:
            return _in_a_team(view, team_memory(view), action, chosen=view.upcard is None)
        case SidiView(trick=None):
            return iter([reason_to_call(view, action)])
        case SidiView():
            return reasons_to_play(view, action, _in_a_team(view, sidi_memory(view), action))
        case DifferenzlerView():
            return reasons_in_differenzler(view, action)
        case MolotowView():
            return reasons_in_molotow(view, action)
        case SchmausView():
            return reasons_in_schmaus(view, action)
        case SchnellenView():
            return reasons_in_schnellen(view, action)
    return iter(())


def _in_a_team(
    view: TrickView, memory: TeamMemory, action: str, *, chosen: bool = True
) -> Iterator[MoveReason]:
    card, signals = BY_CODE[action], not (view.call and view.call.turning)
    if memory.trick.cards:
        return reasons_to_follow(memory, card, legal_cards(view), signals=signals)
    return reasons_to_lead(memory, card, chosen=chosen, signals=signals)
