"""The presenter for Molotow."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from engine.game import Json
from engine.games.molotow import DEALS, MolotowView, tischweis
from engine.seats import added
from rooms.common.regions import Region
from rooms.presenters import weis
from rooms.presenters.building_blocks import Cell, call, deal_count_text, deal_of, named, signed
from rooms.presenters.pacing import trick_just_taken
from rooms.presenters.presenter import Presenter
from rooms.presenters.singles import SinglesRegions


class MolotowRegions(SinglesRegions[MolotowView]):
    def progress(self) -> str:
        return deal_of(len(self.view.sheet), DEALS, in_play=self.view.to_act is not None)

    def has_weis(self) -> bool:
        return True

    def mode(self) -> Region:
        view = self.view
        if view.trump_by is None:
            return self.mode_chip(view.mode, note=_("for now"))
        return self.mode_chip(view.mode, by=view.trump_by, note=_("Trump"))

    def calls(self, seat: int) -> Iterator[Region]:
        yield from weis.calls(self.view, seat)
        view = self.view
        # A seat has room for two calls, so a Tischweis joins its points once the next trick is led.
        if trick_just_taken(view) and view.taken[-1].taker == seat and (lying := tischweis(view.taken[-1])):
            yield call(f"Tischweis {lying}")
        elif view.so_far and (points := view.so_far.cards[seat] + view.so_far.tischweis[seat]):
            yield call(_("has %(points)d") % {"points": points}, "quiet")

    def finished_deals(self) -> Iterable[tuple[Cell, Sequence[Cell]]]:
        return ((named(line.mode, sign=True), list(map(signed, line.gained))) for line in self.view.sheet)

    def score_after(self, index: int) -> Sequence[int]:
        return self.view.sheet[index].after

    def parts(self, index: int) -> dict[str, Sequence[Cell]]:
        line = self.view.sheet[index]
        extras = {_("Table"): line.tischweis, _("Weis, Stöck"): added(line.weis, line.stoeck)}
        shown = {
            label: [signed(one) if one else "" for one in points]
            for label, points in extras.items()
            if any(points)
        }
        return {_("Cards"): line.cards, **shown, _("This deal"): list(map(signed, line.gained))}


class MolotowPresenter(Presenter):
    name = "molotow"
    title = gettext_lazy("Molotow")
    summary = gettext_lazy("Each for themselves: avoid points, while trump may strike at any moment.")
    regions_type = MolotowRegions

    def setting(self, rules: Json) -> str:
        return deal_count_text(DEALS)
