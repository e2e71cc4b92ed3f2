"""Converts another game's view to a Schieber view, so that Schieber's computers can play the cards."""

from engine.games.schieber import Rules, SchieberView
from engine.games.schieber.scoring import SheetLine
from engine.play import TrickView
from engine.turning import Call

_PLAIN = Rules(scoring="simple", weis=False)


def plain_schieber(
    view: TrickView, call: Call | None = None, leader: int | None = None, *, pushed: bool = False
) -> SchieberView:
    """Returns the deal as a Schieber without Weis. Without a call and a leader, the viewer chooses."""
    sheet: tuple[SheetLine, ...] = ()
    if call and leader is not None:
        sheet = (SheetLine(call.mode, 1, leader, pushed, (0, 0), turning=call.turning),)
    return SchieberView(
        view.seat,
        view.to_act,
        view.legal,
        rules=_PLAIN,
        score=(0, 0),
        dealt=True,
        hand=view.hand,
        cards_held=view.cards_held,
        trick=view.trick,
        taken=view.taken,
        chooser=view.seat if leader is None else leader,
        pushed=pushed,
        sheet=sheet,
    )
