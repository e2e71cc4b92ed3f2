"""The presenter for Sidi Barrani."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from engine.game import Json
from engine.games.schieber.rules import team_of
from engine.games.sidi import MATCH_BID, PASS, Contract, Rules, SidiLine, SidiView, Target
from engine.modes import Mode
from rooms.common.regions import Region, region
from rooms.presenters.auction import auction_region, bid_form, bid_in_words, call_in_words
from rooms.presenters.building_blocks import NOTHING, Cell, call, final_score, named, paragraph, words
from rooms.presenters.fields import OptionField, number
from rooms.presenters.presenter import Presenter
from rooms.presenters.regions import Prompt
from rooms.presenters.two_sides import TwoSidesRegions, blank_if_zero


class SidiRegions(TwoSidesRegions[SidiView]):
    def aim(self) -> str:
        return _("to %(target)s") % {"target": self.view.rules.target}

    def mode(self) -> Region:
        contract = self.view.contract
        return self.mode_chip(contract.mode, by=contract.seat) if contract else self.mode_chip(None)

    def aside(self) -> Region:
        view = self.view
        if view.winners or not (contract := view.contract):
            return NOTHING
        if not view.needed:
            outlook, needed = "made", pgettext("a bid", "made")
        elif view.out_of_reach:
            outlook, needed = "missed", pgettext("a bid", "missed")
        elif contract.amount == MATCH_BID:
            outlook, needed = "", _("all tricks")
        else:
            outlook, needed = "", _("%(points)d to go") % {"points": view.needed}
        return region("presenters/auction#contract", doubled=contract.doubled, outlook=outlook).filled(
            whose=self._whose_bid(contract), amount=contract.amount, needed=needed
        )

    def auction(self) -> Region:
        return auction_region(self.view.auction, self.seat_displays) if self.view.contract else NOTHING

    def calls(self, seat: int) -> Iterator[Region]:
        view = self.view
        said = [action for caller, action in view.auction.calls if caller == seat]
        # The bubble goes while its seat thinks, so that a screen reader announces a second pass too.
        if said and not view.trick and seat != view.to_act:
            yield call(call_in_words(said[-1]), "quiet" if said[-1] == PASS else "")

    def prompt(self) -> Prompt:
        return Prompt(_("Bid or pass"), _("%(name)s is bidding") % self.name_to_act())

    def question(self) -> Region:
        return self._auction_panel(bid_form(self.view.legal, self._likely_mode()))

    def while_waiting(self) -> Region:
        return self._auction_panel(NOTHING)

    def gains(self) -> Iterable[Sequence[int]]:
        return (line.gained for line in self.view.sheet)

    def deals_counted(self) -> int:
        return len(self.view.sheet)

    def finished_deals(self) -> Iterable[tuple[Cell, Sequence[Cell], Sequence[int]]]:
        for line in self.view.sheet:
            contract = line.contract
            name = named(contract.mode, sign=True), words(f" {contract.amount}" + " ×2" * contract.doubled)
            how = pgettext("a bid", "made") if line.result.made else pgettext("a bid", "missed")
            cells = [
                (words(points), words(how, "detail")) if team == contract.team else points
                for team, points in enumerate(line.gained)
            ]
            yield name, cells, line.after

    def count_up(self) -> tuple[Region, ...]:
        if self.view.auction.thrown_in:
            return (paragraph(_("All have passed, so the cards are dealt again.")),)
        return super().count_up()

    def count_up_of(self, index: int) -> tuple[Region, ...]:
        line = self.view.sheet[index]
        contract, result = line.contract, line.result
        stake = _("The bid, doubled") if contract.doubled else _("The bid")
        parts = (
            (_("Tricks"), result.cards),
            (_("Match!"), blank_if_zero(result.match)),
            (stake, blank_if_zero(result.stake)),
        )
        table = self.breakdown(bid_in_words(contract.amount, contract.mode), parts, line.gained, line.after)
        return table, paragraph(words(self._verdict(line), "verdict"))

    def result(self) -> tuple[Region, ...]:
        view = self.view
        return final_score(*self.labelled(view.score)), paragraph(
            words(self._verdict(view.sheet[-1]), "verdict")
        )

    def _verdict(self, line: SidiLine) -> str:
        """Says who gets the bid, and why."""
        contract, result = line.contract, line.result
        ours = self._is_ours(contract)
        if ours and result.made:
            text = _("We bid %(bid)d and took %(points)d, so we get %(stake)d on top.")
        elif ours:
            text = _("We bid %(bid)d and took only %(points)d, so the others get %(stake)d on top.")
        elif result.made:
            text = _("The team of %(name)s bid %(bid)d and took %(points)d, so it gets %(stake)d on top.")
        elif self.view.seat is not None:
            text = _("The team of %(name)s bid %(bid)d and took only %(points)d, so we get %(stake)d on top.")
        else:
            text = _(
                "The team of %(name)s bid %(bid)d and took only %(points)d, "
                "so the others get %(stake)d on top."
            )
        return text % {
            "name": self.short_name(contract.seat),
            "bid": contract.amount,
            "points": result.points[contract.team],
            "stake": max(result.stake),
        }

    def _is_ours(self, contract: Contract) -> bool:
        return self.view.seat is not None and contract.team == self.our_team()

    def _whose_bid(self, contract: Contract) -> str:
        if self.view.seat is None:
            return _("The bid")
        return _("Our bid") if self._is_ours(contract) else _("Their bid")

    def _auction_panel(self, form: Region) -> Region:
        auction = self.view.auction
        title: Cell = _("No bid yet")
        if standing := auction.standing:
            title = words(_("Highest bid:") + " "), bid_in_words(standing.amount, standing.mode)
        return region("presenters/auction#panel").filled(
            title=title, auction=auction_region(auction, self.seat_displays), form=form
        )

    def _likely_mode(self) -> Mode:
        """Returns the mode of the last bid by the viewer's team, or else the viewer's longest suit."""
        view = self.view
        if ours := [bid.mode for seat, bid in view.auction.bids if team_of(seat) == self.our_team()]:
            return ours[-1]
        [(longest, _count)] = Counter(card.suit for card in view.hand).most_common(1)
        return Mode(longest)


class SidiPresenter(Presenter):
    name = "sidi"
    title = gettext_lazy("Sidi Barrani")
    summary = gettext_lazy("Schieber with an auction: the highest bid names trump, and has to be made.")
    regions_type = SidiRegions
    has_partners = True

    def setting(self, rules: Json) -> str:
        return _("To %(target)d points") % rules

    def contract_in_words(self, view: SidiView, names: Sequence[str]) -> str:
        if not (contract := view.contract):
            return ""
        bid = _("%(name)s bids %(bid)d") % {"name": names[contract.seat], "bid": contract.amount}
        return bid + " · " + _("Doubled") if contract.doubled else bid

    def option_fields(self) -> dict[str, OptionField]:
        return {"sidi_target": number(gettext_lazy("Target"), Target, Rules().target)}
