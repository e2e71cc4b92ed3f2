"""Regions for Weis and Stöck, in the games that have them."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _

from engine.calling import WeisView
from engine.modes import Mode
from engine.play import TrickView
from engine.weis import STOECK_POINTS, Weis, total
from rooms.common.regions import Region, region
from rooms.presenters.building_blocks import NOTHING, call, paragraph
from rooms.presenters.table_setting import SeatDisplay

WEIS_IN_A_ROW = 3


def stoeck_by(view: TrickView) -> int | None:
    return view.stoeck_by if isinstance(view, WeisView) else None


def calls(view: WeisView, seat: int) -> Iterator[Region]:
    if len(view.taken) < 2 and (points := view.weis_calls[seat]):
        yield weis_call(points, beaten=bool(view.taken) and not view.weis_shown[seat])
    if view.stoeck_by == seat:
        yield call(_("Stöck"), "stoeck")


def weis_call(points: int, *, beaten: bool) -> Region:
    return call(_("Weis %(points)d") % {"points": points}, "weis-beaten" if beaten else "weis")


def panel(view: TrickView, seat_displays: Sequence[SeatDisplay]) -> Region:
    return region("presenters/weis#weis_panel").filled(shown=_shown(view, seat_displays))


def dialog(view: TrickView, seat_displays: Sequence[SeatDisplay], sides: Sequence[object]) -> Region:
    """Returns the dialog that shows and explains the Weis. Seats with equal `sides` score together."""
    if not isinstance(view, WeisView):
        return NOTHING
    scored = view.seat is not None and bool(view.weis_shown[view.seat])
    notes = *_how_it_was_decided(view, seat_displays, sides), *stoeck_notes(view, seat_displays)
    return dialog_of(view, seat_displays, () if scored else view.own_weis, notes)


def dialog_of(
    view: WeisView, seat_displays: Sequence[SeatDisplay], own: tuple[Weis, ...], notes: Iterable[str]
) -> Region:
    """Returns the dialog with the Weis that have scored, the notes, and the viewer's `own` that has not."""
    shown = _shown(view, seat_displays)
    return region("presenters/weis#weis", any_shown=bool(shown), any_own=bool(own)).filled(
        shown=shown, own=_fans(own), notes=tuple(map(paragraph, notes))
    )


def _how_it_was_decided(
    view: WeisView, seat_displays: Sequence[SeatDisplay], sides: Sequence[object]
) -> Iterator[str]:
    scorers = [seat for seat, weis in enumerate(view.weis_shown) if weis]
    if not scorers:
        return
    mode = view.taken[0].mode
    best = max((view.weis_shown[seat][0] for seat in scorers), key=lambda weis: weis.sort_key(mode))
    points = sum(total(view.weis_shown[seat]) for seat in scorers)
    yield _("Weis in all: %(points)d points.") % {"points": points}
    for seat, called in enumerate(view.weis_calls):
        if not called or sides[seat] == sides[scorers[0]]:
            continue
        said = {"name": seat_displays[seat].name, "points": called}
        if called < best.points:
            yield (
                _("The %(points)d of %(name)s does not count: only the side with the best Weis scores.")
                % said
            )
        elif seat == view.seat:
            yield _("Your %(points)d was equal, and lost: %(why)s") % {
                **said,
                "why": _why_beaten(view.own_weis[0], best, mode),
            }
        else:
            # The exact reason would give away cards that stay hidden.
            yield (
                _(
                    "The %(points)d of %(name)s was equal, and lost. A tie goes to more cards, then the "
                    "higher ones (lower in Undeufe), then trump, then whoever played first."
                )
                % said
            )


def _why_beaten(own: Weis, best: Weis, mode: Mode) -> str:
    higher = _("the other Weis is lower, which wins in Undeufe.") if mode is Mode.UNDEUFE else None
    # In the order of `Weis.standing`, after the points.
    reasons = (
        _("the other Weis has more cards."),
        higher or _("the other Weis is higher."),
        _("the other Weis is in trump."),
    )
    compared = zip(reasons, own.sort_key(mode)[1:], best.sort_key(mode)[1:], strict=True)
    first = _("the other Weis is just as good, and came first in the trick.")
    return next((reason for reason, ours, theirs in compared if ours != theirs), first)


def stoeck_notes(view: WeisView, seat_displays: Sequence[SeatDisplay]) -> Iterator[str]:
    if view.stoeck_by is not None:
        said = {"name": seat_displays[view.stoeck_by].name, "points": STOECK_POINTS}
        yield _("Stöck of %(name)s: %(points)d points, whoever wins the Weis.") % said


def _shown(view: TrickView, seat_displays: Sequence[SeatDisplay]) -> tuple[Region, ...]:
    assert isinstance(view, WeisView)
    return tuple(
        region("presenters/weis#weis_row").filled(
            who=seat_displays[seat].who, weis=_fans(weis[first : first + WEIS_IN_A_ROW])
        )
        for seat, weis in enumerate(view.weis_shown)
        for first in range(0, len(weis), WEIS_IN_A_ROW)
    )


def _fans(weis: tuple[Weis, ...]) -> tuple[Region, ...]:
    return tuple(region("presenters/weis#one_weis", weis=one) for one in weis)
