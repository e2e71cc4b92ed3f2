"""How long each state of a deal stays on screen, in seconds at normal pace."""

from engine.calling import WeisView
from engine.play import TrickView
from engine.tricks import Trick

CARD = 0.8
CHOICE = 1.5
# The stylesheet sweeps a finished trick away within this time.
TRICK = 1.9
WEIS = 4.0
COUNT_UP = 8.0
NO_CARD_PLAYED = 4.0


def trick_just_taken(view: TrickView) -> bool:
    return bool(view.taken) and view.trick is not None and not view.trick.cards


def trick_on_show(view: TrickView) -> Trick | None:
    """Returns the trick on the mat: the current one, or the last until the next card is led."""
    return view.taken[-1] if trick_just_taken(view) else view.trick


def weis_on_show(view: TrickView) -> bool:
    return (
        len(view.taken) == 1
        and trick_just_taken(view)
        and isinstance(view, WeisView)
        and any(view.weis_shown)
    )


def pause(view: TrickView, weis_seconds: float) -> float:
    """Returns the seconds before a computer or the dealer makes the next step."""
    if not view.dealt:
        return 0
    if view.to_act is None:
        return TRICK + COUNT_UP if view.taken else NO_CARD_PLAYED
    if trick_just_taken(view):
        return TRICK + weis_seconds
    return CARD if view.trick and view.trick.cards else CHOICE


def hold(view: TrickView, weis_seconds: float) -> float:
    """Returns the least seconds for which a browser shows this state."""
    # Shorter than the pause, so that a browser never falls behind the computers.
    return TRICK - 0.2 + 0.75 * weis_seconds if trick_just_taken(view) else 0
