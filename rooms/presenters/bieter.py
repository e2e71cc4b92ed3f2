"""The presenter for Bieter."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from engine.cards import Cards
from engine.game import Json
from engine.games.bieter import BIDS, FOLD, PASS, PLAY, BieterView, Stage
from engine.games.bieter.phases import BAUERN, FACE_UP, FIRST_HAND, HIGHEST_BID, KING
from rooms.common.regions import Region
from rooms.presenters import pacing
from rooms.presenters.building_blocks import (
    NOTHING,
    amount,
    button,
    call,
    face_up,
    mode_button,
    named,
    paragraph,
    question,
    scores,
)
from rooms.presenters.presenter import Presenter
from rooms.presenters.regions import Prompt
from rooms.presenters.schieber import MODES_OFFERED
from rooms.presenters.teams import TeamRegions

BID_STEP = 10


def _team_scores(view: BieterView) -> tuple[int, ...]:
    return view.sheet[-1].after if view.sheet else (0, 0)


class BieterRegions(TeamRegions[BieterView]):
    def our_team(self) -> int:
        return KING if self.view.king in (None, self.me) else BAUERN

    def team_names(self) -> tuple[str, str]:
        return self.ours_first((_("King"), _("Bauern")))

    def target_of(self, team: int) -> int:
        return self.view.targets[team]

    def aim(self) -> str:
        if self.view.king is None:
            return _("Bidding")
        return _("to %(target)s") % {"target": "{} : {}".format(*self.ours_first(self.view.targets))}

    def has_weis(self) -> bool:
        return True

    def sides(self) -> Sequence[int]:
        return [seat == self.view.king for seat in range(len(self.seat_displays))]

    def score(self) -> Region:
        ours, theirs = self.labelled(_team_scores(self.view))
        return scores(ours, theirs, self.aim())

    def mode(self) -> Region:
        view = self.view
        return self.mode_chip(view.mode, by=None if view.upcard else view.king)

    def calls(self, seat: int) -> Iterator[Region]:
        view = self.view
        if seat == view.king:
            yield call(_("King %(target)d") % {"target": view.targets[KING]}, "role")
            if view.stage is Stage.FOLDED:
                yield call(_("Folded"))
            elif view.trick and not (view.upcard or view.taken or view.trick.cards):
                yield call(named(view.trick.mode))
        elif view.stage is Stage.BIDDING and seat in view.passed:
            yield call(_("Pass"), "quiet")
        elif view.stage is Stage.BIDDING and view.bids[seat]:
            yield call(str(view.bids[seat]))
        yield from super().calls(seat)

    def prompt(self) -> Prompt:
        view, name = self.view, self.name_to_act()
        if view.stage is Stage.BIDDING:
            return Prompt(_("Bid or pass"), _("%(name)s is bidding") % name)
        if view.stage is Stage.LAYING_AWAY:
            assert view.king is not None
            left = view.cards_held[view.king] - FIRST_HAND
            mine = ngettext("Lay %(count)d card away", "Lay %(count)d cards away", left) % {"count": left}
            return Prompt(mine, _("%(name)s is laying away") % name)
        if view.stage is Stage.NAMING:
            return Prompt(_("You choose trump"), _("%(name)s is choosing trump") % name)
        return Prompt(_("Play or fold"), _("%(name)s is deciding") % name)

    def middle(self) -> Region:
        view = self.view
        if view.upcard:
            return face_up((view.upcard,), self.dealers_card(view.dealer))
        if view.king is None:
            return face_up(view.face_up, _("The King gets these six cards."), backs=FACE_UP)
        return face_up(view.face_up, _("The King has taken these six cards."))

    def question(self) -> Region:
        view = self.view
        if view.stage is Stage.BIDDING:
            return self._bidding()
        if view.stage is Stage.NAMING:
            return question(_("What is trump?"), (mode_button(mode, mode) for mode in MODES_OFFERED))
        if view.stage is Stage.DECIDING:
            play = button(PLAY, pgettext("stay in", "Play"), kind="half primary")
            fold = button(FOLD, _("Fold"), _("257 for the Bauern"), kind="half")
            return question(_("Will you play this deal?"), [play, fold], self.middle())
        return NOTHING

    def count_up(self) -> tuple[Region, ...]:
        if self.view.king is None:
            return (paragraph(_("All have passed, so the cards are dealt again.")),)
        return super().count_up()

    def _bidding(self) -> Region:
        view, least = self.view, BIDS[self.view.legal[0]]
        title = _("Who will be King?")
        if highest := max(view.bids):
            title = _("%(name)s bids %(bid)d") % {
                "name": self.seat_displays[view.bids.index(highest)].name,
                "bid": highest,
            }
        label = _("Your target as King. The Bauern need 1000.")
        form = amount("bid", range(least, HIGHEST_BID + 1, BID_STEP), least, label, _("Bid"))
        return question(title, [form, button(PASS, _("Pass"), kind="half")], self.middle())


class BieterPresenter(Presenter):
    name = "bieter"
    title = gettext_lazy("Bieter")
    summary = gettext_lazy("For three: the highest bidder is King, alone against the other two.")
    regions_type = BieterRegions

    def score_line(self, view: BieterView) -> str:
        king, bauern = _team_scores(view)
        return _("King %(king)d : Bauern %(bauern)d") % {"king": king, "bauern": bauern}

    def named_scores(self, view: BieterView, names: Sequence[str]) -> list[tuple[str, int]]:
        king, bauern = _team_scores(view)
        return [(_("King"), king), (_("Bauern"), bauern)]

    def setting(self, rules: Json) -> str:
        return _("King against two Bauern")

    def open_cards(self, view: BieterView) -> Cards:
        if view.trick:
            return ()
        return (view.upcard,) if view.upcard else view.face_up

    def pause(self, view: BieterView) -> float:
        return pacing.CARD if view.stage is Stage.LAYING_AWAY else super().pause(view)

    def allied(self, side: int, other: int, winners: Sequence[int]) -> bool:
        """True for the two Bauern, who win or lose together."""
        return bool(winners) and (side in winners) == (other in winners)
