"""The presenter for Differenzler."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from engine.cards import Cards
from engine.game import Json
from engine.games.differenzler import Deals, DifferenzlerView, Rules
from engine.play import DEAL_POINTS
from rooms.common.regions import Region
from rooms.presenters.building_blocks import (
    Cell,
    amount,
    call,
    deal_count_text,
    deal_of,
    face_up,
    named,
    paragraph,
    question,
    words,
)
from rooms.presenters.fields import OptionField, number
from rooms.presenters.presenter import Presenter
from rooms.presenters.regions import Prompt
from rooms.presenters.singles import SinglesRegions

USUAL_PREDICTION = 40


class DifferenzlerRegions(SinglesRegions[DifferenzlerView]):
    def progress(self) -> str:
        view = self.view
        return deal_of(len(view.sheet), view.rules.deals, in_play=view.to_act is not None)

    def mode(self) -> Region:
        return self.mode_chip(self.view.mode, note=_("Trump"))

    def calls(self, seat: int) -> Iterator[Region]:
        view = self.view
        if seat == view.seat and view.prediction is not None:
            yield call(
                _("%(taken)d of %(predicted)d") % {"taken": view.points[seat], "predicted": view.prediction}
            )
        elif view.points[seat]:
            yield call(_("has %(points)d") % {"points": view.points[seat]}, "quiet")
        elif view.predicted[seat] and not view.trick:
            yield call(_("ready"), "quiet")

    def prompt(self) -> Prompt:
        return Prompt(_("Predict your points"), _("%(name)s is predicting") % self.name_to_act())

    def middle(self) -> Region:
        view = self.view
        assert view.upcard is not None
        return face_up((view.upcard,), self.dealers_card(view.dealer))

    def question(self) -> Region:
        label = _("Your secret prediction, 0 to 157")
        form = amount("predict", range(DEAL_POINTS + 1), USUAL_PREDICTION, label, _("Predict"))
        return question(_("How many points will you take?"), [form], self.middle())

    def sheet(self) -> Cell:
        legend = paragraph(_("Under each difference: points taken / points predicted."))
        return (self.deal_by_deal(), legend) if self.view.sheet else self.deal_by_deal()

    def finished_deals(self) -> Iterable[tuple[Cell, Sequence[Cell]]]:
        for line in self.view.sheet:
            rows = zip(line.gained, line.points, line.predictions, strict=True)
            cells = [(words(missed), words(f"{taken}/{said}", "detail")) for missed, taken, said in rows]
            yield named(line.trump, sign=True), cells

    def score_after(self, index: int) -> Sequence[int]:
        return self.view.sheet[index].after

    def parts(self, index: int) -> dict[str, Sequence[Cell]]:
        line = self.view.sheet[index]
        return {
            _("Said"): line.predictions,
            _("Took"): line.points,
            _("Penalty"): line.gained,
        }

    def count_up(self) -> tuple[Region, ...]:
        legend = _("The penalty is the difference. The lowest total wins.")
        return (*super().count_up(), paragraph(words(legend, "detail")))

    def result(self) -> tuple[Region, ...]:
        return self.count_up_of(-1)


class DifferenzlerPresenter(Presenter):
    name = "differenzler"
    title = gettext_lazy("Differenzler")
    summary = gettext_lazy("Each for themselves: predict your points, then take exactly those.")
    regions_type = DifferenzlerRegions

    def setting(self, rules: Json) -> str:
        return deal_count_text(rules["deals"])

    def open_cards(self, view: DifferenzlerView) -> Cards:
        return (view.upcard,) if view.upcard and not view.trick else ()

    def option_fields(self) -> dict[str, OptionField]:
        return {"deals": number(gettext_lazy("Deals"), Deals, Rules().deals)}
