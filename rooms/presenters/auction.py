"""Regions for an auction in which a bid is a number and a mode: its calls, and the form for a bid."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from engine.games.sidi import AMOUNTS, BIDS, DOUBLE, MATCH_BID, Auction, Bid
from engine.modes import Mode
from engine.seats import round_from
from rooms.common.regions import Region, region
from rooms.presenters.building_blocks import named, words
from rooms.presenters.hand import SUIT_ORDER
from rooms.presenters.portraits import cell_of
from rooms.presenters.table_setting import SeatDisplay

# A phone has room for this many calls in a seat's line. With more, they are written short.
ROUNDS_IN_FULL = 3
MODES = (*map(Mode, SUIT_ORDER), Mode.OBENABE, Mode.UNDEUFE)


def call_in_words(action: str) -> Region:
    if bid := BIDS.get(action):
        return bid_in_words(bid.amount, bid.mode)
    return words(_("Doubled") if action == DOUBLE else _("Pass"))


def bid_in_words(amount: int, mode: Mode) -> Region:
    return words((words(f"{amount} "), named(mode)))


def auction_region(auction: Auction, seat_displays: Sequence[SeatDisplay]) -> Region:
    """Returns every call so far, in a line for each seat, so that a long auction takes little more room."""
    calls, standing = auction.calls, auction.standing

    def line(seat: int) -> Region:
        own = tuple(
            region(
                "presenters/auction#call",
                bid=(bid := BIDS.get(action)),
                doubles=action == DOUBLE,
                stands=bool(bid and standing and bid.amount == standing.amount),
            )
            for caller, action in calls
            if caller == seat
        )
        shown = seat_displays[seat]
        return region("presenters/auction#line", to_act=seat == auction.to_act).filled(
            who=shown.who, cell=cell_of(shown.face), calls=own
        )

    long = len(calls) > ROUNDS_IN_FULL * len(seat_displays)
    lines = tuple(map(line, round_from(auction.forehand, len(seat_displays))))
    return region("presenters/auction#auction", long=long).filled(lines=lines)


def bid_form(legal: Sequence[str], mode: Mode) -> Region:
    """Returns the controls for the viewer's call. They start at the lowest legal bid in this mode."""
    least = min((BIDS[action].amount for action in legal if action in BIDS), default=None)
    return region(
        "presenters/auction#bid_form",
        start=Bid(least, mode) if least else None,
        amounts=AMOUNTS,
        match=MATCH_BID,
        modes=MODES,
        may_double=DOUBLE in legal,
    )
