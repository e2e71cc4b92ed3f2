"""Rate limits on opening rooms, shared by all kinds of room."""

from django.http import HttpRequest

from rooms.common.rate_limits import Limit, address_key
from rooms.core.players import ensure_player
from rooms.models import Player

ROOMS_OF_A_PLAYER = Limit("rooms of a player", "30/10 minutes")
# Generous, since a whole school or a mobile network may share one address.
ROOMS_OF_AN_ADDRESS = Limit("rooms of an address", "300/10 minutes")


def player_within_room_limits(request: HttpRequest) -> Player | None:
    """Returns the visitor's player, created if needed, or None if a rate limit on new rooms is reached."""
    if not ROOMS_OF_AN_ADDRESS.take(address_key(request)):
        return None
    player = ensure_player(request.session)
    return player if ROOMS_OF_A_PLAYER.take(player.pk) else None
