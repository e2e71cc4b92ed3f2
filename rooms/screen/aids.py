"""Learning aids for solo matches: hints, the list of played cards, and undo."""

from functools import cache

from bots.reasons import reason_for
from engine.cards import Card, Cards, Rank
from engine.game import Json
from engine.play import TrickView
from rooms.common.regions import Region, Regions, region
from rooms.presenters.building_blocks import NOTHING
from rooms.presenters.hand import SUIT_ORDER
from rooms.presenters.reasons import reason_sentence
from rooms.screen.state import MatchState

NO_AIDS = dict.fromkeys(("hint", "take_back", "gone_button", "gone", "played"), NOTHING)


def actions_to_undo(state: MatchState, seat: int | None) -> int:
    """Returns how many actions lead back to the seat's last choice in this deal, or 0 if there is none."""
    if state.game.to_act is None:
        return 0
    return next((back for back, game in enumerate(reversed(state.earlier), 1) if game.to_act == seat), 0)


def hint_signal(state: MatchState, action: str, deck: str, if_simulated: object = None) -> Json:
    """Returns the message that shows the action as a hint, with its reason. See `reason_sentence`."""
    reason = reason_for(state.game.view(state.game.to_act), action)
    sentence = reason_sentence(reason, deck, if_simulated=if_simulated)
    return {"type": "hint", "action": action, "reason": sentence, "seq": state.seq}


def aid_regions(state: MatchState, view: TrickView) -> Regions:
    pack = state.game.pack
    gone = {card for trick in (*view.taken, view.trick) if trick for card in trick.cards}
    return {
        "hint": region("play/hint"),
        "take_back": region("play/aids#take_back", offered=actions_to_undo(state, view.seat) > 0),
        "gone_button": region("play/aids#gone_button"),
        "gone": _grid_of(pack),
        # One digit for each card of the pack, so that the grid need not be resent after every card.
        "played": region("play/aids#played").filled(places="".join("01"[card in gone] for card in pack)),
    }


@cache
def _grid_of(pack: Cards) -> Region:
    places = {card: place for place, card in enumerate(pack)}
    suits = ((suit, tuple((rank, places.get(Card(suit, rank))) for rank in Rank)) for suit in SUIT_ORDER)
    return region("play/aids#gone", suits=tuple(suits))
