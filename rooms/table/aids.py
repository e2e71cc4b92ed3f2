"""Help for learners, against computers only: a hint, the cards that are gone, and taking a card back."""

from django.utils.translation import gettext as _

from engine.cards import Rank
from engine.play import TrickView
from rooms.errors import Refused
from rooms.games.hand import SUIT_ORDER
from rooms.games.pieces import NOTHING
from rooms.live.screen import Regions, region
from rooms.models import Room
from rooms.table.state import Table

NO_AIDS = dict.fromkeys(("hint", "take_back", "gone_button", "gone"), NOTHING)


def check_aided(table: Table) -> None:
    if table.room.kind != Room.Kind.SOLO:
        raise Refused(_("Hints and taking back are only for matches against computers."))
    if not table.aided:
        raise Refused(_("The deal of the day is played without help."))


def actions_to_undo(table: Table, seat: int | None) -> int:
    """Back to the seat's last choice in this deal; 0 if there is none. A deal that is over lies open."""
    if table.game.to_act is None:
        return 0
    return next((back for back, game in enumerate(reversed(table.earlier), 1) if game.to_act == seat), 0)


def aid_regions(table: Table, view: TrickView) -> Regions:
    gone = {card for trick in (*view.taken, view.trick) if trick for card in trick.cards}
    places = {(card.suit, card.rank): card in gone for card in table.game.pack}
    suits = tuple(
        region("table/gone_suit", suit=suit, ranks=tuple((rank, places.get((suit, rank))) for rank in Rank))
        for suit in SUIT_ORDER
    )
    return {
        "hint": region("table/hint", offered=bool(view.legal)),
        "take_back": region("table/take_back", offered=actions_to_undo(table, view.seat) > 0),
        "gone_button": region("table/gone_button"),
        "gone": region("table/gone").filled(suits=suits),
    }
