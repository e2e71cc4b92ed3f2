"""The presenter for Schnellen."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from engine.cards import Card, Cards
from engine.game import Json
from engine.games.schnellen import WELI, Rules, SchnellenView, Stage
from engine.games.schnellen.rules import (
    BIDS,
    KEEP,
    MOST_DEALS,
    OUT,
    PASS,
    PLAY,
    REDEAL,
    TRUMPS,
    Players,
    Start,
)
from engine.games.schnellen.tricks import PACK, is_trump, strength, suit_in
from rooms.common.regions import Region, region
from rooms.presenters.building_blocks import (
    NOTHING,
    Cell,
    button,
    call,
    deal_of,
    face_up,
    mode_button,
    named,
    paragraph,
    question,
    signed,
    words,
)
from rooms.presenters.fields import OptionField, folded, number, switch
from rooms.presenters.hand import SUIT_ORDER, selectable_hand
from rooms.presenters.presenter import Presenter
from rooms.presenters.ranking import plain_suit
from rooms.presenters.regions import Prompt
from rooms.presenters.singles import SinglesRegions

LAST_DEALS_ANNOUNCED = 10


def _tricks(count: int) -> str:
    return ngettext("%(count)d trick", "%(count)d tricks", count) % {"count": count}


class SchnellenRegions(SinglesRegions[SchnellenView]):
    def progress(self) -> str:
        left = MOST_DEALS - self.deals_counted()
        if 0 < left <= LAST_DEALS_ANNOUNCED:
            return deal_of(MOST_DEALS - left, MOST_DEALS, in_play=self.view.to_act is not None)
        return _("down to 0")

    def mode(self) -> Region:
        view = self.view
        return self.mode_chip(view.trump, view.multiplier, view.bidder)

    def ranking(self) -> Region:
        if (mode := self.view.trump) is None:
            return region("presenters/cards#ranking")
        ranked = sorted(PACK, key=strength, reverse=True)
        trumps = tuple((card, "") for card in ranked if is_trump(mode, card))
        plain = tuple((card, "") for card in ranked if suit_in(mode, card) == plain_suit(mode))
        return region("presenters/cards#ranking", mode=mode, trumps=trumps, plain=plain)

    def hand(self) -> Region:
        view = self.view
        if view.legal and view.stage is Stage.EXCHANGING:
            return selectable_hand(self.in_order(view.hand, view))
        return super().hand()

    def calls(self, seat: int) -> Iterator[Region]:
        view = self.view
        if not view.said:
            return
        said = view.said[seat]
        taken = view.sheet[-1].tricks[seat] if view.trick else 0
        if said.stays is False:
            yield call(_("out"), "quiet")
        elif seat == view.bidder and view.trick:
            yield call(_("%(taken)d of %(predicted)d") % {"taken": taken, "predicted": said.bid})
        elif taken:
            yield call(_tricks(taken))
        elif said.exchanged is not None and not view.taken:
            yield call(
                _("swaps %(count)d") % {"count": said.exchanged} if said.exchanged else _("keeps all"),
                "quiet",
            )
        elif said.bid and (seat == view.bidder or view.stage is Stage.BIDDING):
            yield call(_("bids %(count)d") % {"count": said.bid})
        elif said.stays and not view.trick:
            yield call(_("plays"), "quiet")
        elif said.bid == 0 and view.trump is None:
            yield call(_("Pass"), "quiet")
        elif seat == view.dealer and not view.trick:
            yield call(_("deals"), "quiet")
        if view.shown_by(seat) and not view.taken:
            yield call(_("Trump Ace"))

    def prompt(self) -> Prompt:
        name = self.name_to_act()
        return {
            Stage.BIDDING: Prompt(_("Bid or pass"), _("%(name)s is bidding") % name),
            Stage.NAMING: Prompt(_("You choose trump"), _("%(name)s is choosing trump") % name),
            Stage.LAYING_AWAY: Prompt(_("Lay one card away"), _("%(name)s is laying away") % name),
            Stage.STAYING: Prompt(_("Play or step out"), _("%(name)s is deciding") % name),
            Stage.EXCHANGING: Prompt(_("Mark the cards to exchange"), _("%(name)s is exchanging") % name),
        }[self.view.stage or Stage.BIDDING]

    def middle(self) -> Region:
        view = self.view
        if view.upcard:
            return face_up((view.upcard,), self.dealers_card(view.dealer))
        return face_up((), _("This deal counts double.")) if view.doubled else NOTHING

    def question(self) -> Region:
        view = self.view
        if view.stage is Stage.BIDDING:
            return self._bidding()
        if view.stage is Stage.NAMING:
            trumps = [mode_button(action, mode) for action, mode in TRUMPS.items() if action in view.legal]
            anew = [button(REDEAL, _("New deal"), _("counts double"), kind="push")] * (REDEAL in view.legal)
            return question(_("What is trump?"), trumps + anew, self.middle())
        if view.stage is Stage.STAYING:
            return self._staying()
        if view.stage is Stage.EXCHANGING:
            form = region("presenters/schnellen_exchange", keep=KEEP).filled(
                legal=" ".join(view.legal), stock=view.stock
            )
            return question(_("Exchange cards?"), [form], self._trump_in_words())
        return NOTHING

    def count_up(self) -> tuple[Region, ...]:
        if self.view.stage is Stage.THROWN_IN:
            return (paragraph(_("The cards are dealt again, and that deal counts double.")),)
        return super().count_up()

    def result(self) -> tuple[Region, ...]:
        if 0 in self.view.score:
            return super().result()
        why = _("Nobody has reached 0 in %(deals)d deals, so the lowest score wins.") % {"deals": MOST_DEALS}
        return (paragraph(words(why, "detail")), *super().result())

    def finished_deals(self) -> Iterable[tuple[Cell, Sequence[Cell]]]:
        view = self.view
        for line in view.sheet[:-1] if view.trick and view.to_act is not None else view.sheet:
            pairs = zip(line.after, line.gained, strict=True)
            cells = [(words(after), words(signed(gained), "detail")) for after, gained in pairs]
            yield named(line.mode, line.multiplier, sign=True), cells

    def score_after(self, index: int) -> Sequence[int]:
        return self.view.sheet[index].after

    def parts(self, index: int) -> dict[str, Sequence[Cell]]:
        line = self.view.sheet[index]
        tricks = [
            _("out") if not said.stays else f"{taken}/{said.bid}" if seat == line.bidder else str(taken)
            for seat, (said, taken) in enumerate(zip(line.said, line.tricks, strict=True))
        ]
        return {_("Tricks"): tricks, _("This deal"): list(map(signed, line.gained))}

    def _bidding(self) -> Region:
        view, title = self.view, _("How many tricks will you take?")
        if view.bidder is not None:
            title = _("%(name)s bids %(bid)d") % {
                "name": self.seat_displays[view.bidder].name,
                "bid": view.said[view.bidder].bid,
            }
        bids = (button(action, _tricks(count)) for action, count in BIDS.items() if action in view.legal)
        return question(title, [*bids, button(PASS, _("Pass"), kind="push")], self.middle())

    def _staying(self) -> Region:
        view = self.view
        times = view.multiplier
        play = button(
            PLAY,
            pgettext("stay in", "Play"),
            _("+%(points)d with no trick") % {"points": 5 * times},
            kind="half primary",
        )
        out = button(OUT, _("Step out"), f"+{times}", kind="half")
        trump = self.middle() if view.upcard and view.upcard != WELI else self._trump_in_words()
        return question(_("Will you play this deal?"), [play, out], trump, *self._who_is_out())

    def _trump_in_words(self) -> Region:
        view = self.view
        assert view.trump is not None
        return paragraph((words(_("Trump") + ": "), named(view.trump, view.multiplier)))

    def _who_is_out(self) -> Iterator[Region]:
        if out := [
            self.seat_displays[seat].name for seat, said in enumerate(self.view.said) if said.stays is False
        ]:
            yield paragraph(_("Stepped out: %(names)s") % {"names": ", ".join(out)})

    @staticmethod
    def in_order(hand: Cards, view: SchnellenView) -> Cards:
        mode = view.trump

        def place(card: Card) -> tuple[int, int]:
            suit = (mode.trump if mode else None) if card == WELI else card.suit
            return SUIT_ORDER.index(suit) if suit else len(SUIT_ORDER), strength(card)

        return tuple(sorted(hand, key=place))


class SchnellenPresenter(Presenter):
    name = "schnellen"
    title = gettext_lazy("Schnellen")
    summary = gettext_lazy("From Tyrol, for three to five: five cards each, and a countdown to 0.")
    regions_type = SchnellenRegions
    clockwise = True
    deck = "german"

    def setting(self, rules: Json) -> str:
        return _("%(players)d players, from %(points)d") % rules

    def open_cards(self, view: SchnellenView) -> Cards:
        return (view.upcard,) if view.upcard and not view.trick else ()

    def option_fields(self) -> dict[str, OptionField]:
        default = Rules()
        return {
            "players": number(gettext_lazy("Players"), Players, default.players),
            "points": number(gettext_lazy("Starting points"), Start, default.points),
            **folded(
                follow_first=switch(
                    gettext_lazy("Follow suit first"),
                    default.follow_first,
                    help_text=gettext_lazy("Off: you must beat the trick, by trumping if need be."),
                ),
                bidding=switch(
                    gettext_lazy("Trick bidding"), help_text=gettext_lazy("The highest bidder names trump.")
                ),
                force=switch(
                    gettext_lazy("Force"), help_text=gettext_lazy("Nobody steps out on a 7 or on acorns.")
                ),
                hearts_double=switch(gettext_lazy("Hearts count double")),
                exchanging=switch(gettext_lazy("Exchanging cards")),
            ),
        }
