"""Weis and Stöck at the table, in the games that have them."""

from collections.abc import Iterator, Sequence

from engine.calling import WeisView
from engine.play import TrickView
from engine.weis import Weis
from rooms.games.pieces import NOTHING, call
from rooms.games.scene import Sitter
from rooms.live.screen import Region, region


def stoeck_by(view: TrickView) -> int | None:
    return view.stoeck_by if isinstance(view, WeisView) else None


def calls(view: WeisView, seat: int) -> Iterator[Region]:
    if len(view.taken) < 2 and (points := view.weis_calls[seat]):
        yield call(f"Weis {points}", "weis" if not view.taken or view.weis_shown[seat] else "weis-beaten")
    if view.stoeck_by == seat:
        yield call("Stöck", "stoeck")


def panel(view: TrickView, sitters: Sequence[Sitter]) -> Region:
    return region("table/weis_panel").filled(shown=_shown(view, sitters))


def dialog(view: TrickView, sitters: Sequence[Sitter]) -> Region:
    if not isinstance(view, WeisView):
        return NOTHING
    if shown := _shown(view, sitters):
        return region("table/weis").filled(shown=shown)
    return region("table/weis").filled(own=_fans(view.own_weis)) if view.own_weis else region("table/weis")


def _shown(view: TrickView, sitters: Sequence[Sitter]) -> tuple[Region, ...]:
    assert isinstance(view, WeisView)
    return tuple(
        region("table/weis_row").filled(who=sitters[seat].who, weis=_fans(weis))
        for seat, weis in enumerate(view.weis_shown)
        if weis
    )


def _fans(weis: tuple[Weis, ...]) -> tuple[Region, ...]:
    return tuple(region("table/one_weis", weis=one) for one in weis)
