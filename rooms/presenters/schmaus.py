"""The presenter for Schmaus."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from engine.cards import Cards
from engine.game import Json
from engine.games.schmaus import ROB, SEATS, TRICKS_WITH_STOCK, Rules, SchmausView, Target, WeisHeard
from engine.tricks import Trick
from rooms.common.regions import Region, Regions, region
from rooms.presenters import pacing, weis
from rooms.presenters.building_blocks import NOTHING, Cell, call, open_card, scores, words
from rooms.presenters.fields import OptionField, number
from rooms.presenters.hand import hand_region
from rooms.presenters.presenter import Presenter
from rooms.presenters.teams import TeamRegions

# The Weis stays on the mat during the next trick, so it needs less time than a panel.
WEIS_SECONDS = 1.5


def _last_weis(view: SchmausView) -> WeisHeard | None:
    """Returns the Weis of the last trick taken, if one scored."""
    heard = view.weis_heard[len(view.taken) - 1] if 0 < len(view.taken) <= TRICKS_WITH_STOCK else None
    return heard if heard and heard.shown else None


class SchmausRegions(TeamRegions[SchmausView]):
    has_schneider = False

    def team_names(self) -> tuple[str, str]:
        own = self.short_name(self.me) if self.view.seat is None else _("You")
        return own, self.short_name(1 - self.me)

    def score(self) -> Region:
        ours, theirs = self.labelled(self.view.score)
        own = words(ours[0], "name") if self.view.seat is None else ours[0]
        return scores((own, ours[1]), (words(theirs[0], "name"), theirs[1]), self.aim())

    def target_of(self, team: int) -> int:
        return self.view.rules.target

    def aim(self) -> str:
        return _("to %(target)s") % {"target": self.view.rules.target}

    def mode(self) -> Region:
        return self.mode_chip(self.view.mode, note=_("Trump"))

    def since(self, before: SchmausView) -> Regions:
        # Any action may change both seats, the hand and the Weis, so there is little to leave out.
        return self.all()

    def hand(self) -> Region:
        view, new = self.view, {self.view.drawn}
        if (robbery := view.robbery) and (robbery.seat, robbery.trick) == (view.seat, len(view.taken)):
            new.add(robbery.card)
        return hand_region(self.in_order(view.hand, view), view.legal, new=new)

    def calls(self, seat: int) -> Iterator[Region]:
        view = self.view
        if points := view.weis_calls[seat]:
            yield weis.weis_call(points, beaten=view.weis_heard[-1].scorer == 1 - seat)
        if view.stoeck_by == seat:
            yield call(_("Stöck"), "stoeck")

    def has_weis(self) -> bool:
        return True

    def weis_panel(self) -> Region:
        return NOTHING

    def weis_dialog(self) -> Region:
        view = self.view
        rule = _("In each of the first nine tricks, only the better Weis scores. Yours is called for you.")
        notes = rule, *weis.stoeck_notes(view, self.seat_displays)
        return weis.dialog_of(view, self.seat_displays, view.own_weis, notes)

    def match_tricks(self) -> Sequence[Trick]:
        return self.view.taken[TRICKS_WITH_STOCK:]

    def aside(self) -> Region:
        view = self.view
        if view.to_act is None:
            return NOTHING
        return region("presenters/stock#beside_the_trick").filled(
            stock=self._stock(), weis=self._scored_weis()
        )

    def _stock(self) -> Region:
        view = self.view
        if not view.upcard:
            return region("presenters/stock#gone")
        return region("presenters/stock#stock", count=view.stock_size, may_rob=ROB in view.legal).filled(
            upcard=open_card(view.upcard), note=self._note_on_the_stock()
        )

    def _note_on_the_stock(self) -> Cell:
        view, robbery = self.view, self.view.robbery
        if view.stock_size == SEATS:
            return words(_("After this trick, follow suit."), "strong")
        if robbery and robbery.seat != view.seat and len(view.taken) <= robbery.trick + 1:
            return region("presenters/stock#robbed", card=robbery.card).filled(
                name=self.short_name(robbery.seat)
            )
        return _("Any card may be played.")

    def _scored_weis(self) -> Region:
        heard = _last_weis(self.view)
        if heard is None or heard.scorer is None:
            return NOTHING
        return region("presenters/stock#scored_weis", weis=heard.shown).filled(
            who=self.seat_displays[heard.scorer].who
        )


class SchmausPresenter(Presenter):
    name = "schmaus"
    title = gettext_lazy("Schmaus")
    summary = gettext_lazy("For two: draw from the stock, collect Weis, and then play the hand out.")
    regions_type = SchmausRegions

    def setting(self, rules: Json) -> str:
        return _("For two, to %(target)d") % rules

    def option_fields(self) -> dict[str, OptionField]:
        return {"schmaus_target": number(gettext_lazy("Target"), Target, Rules().target)}

    def open_cards(self, view: SchmausView) -> Cards:
        return (view.upcard,) if view.upcard else ()

    def weis_seconds(self, view: SchmausView) -> float:
        return WEIS_SECONDS if pacing.trick_just_taken(view) and _last_weis(view) else 0
