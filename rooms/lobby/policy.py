from rooms.admission.policy import PublicRoomPolicy
from rooms.lobby.gathering import Gathering
from rooms.play.rematch import Rematch


class OpenTablePolicy(PublicRoomPolicy):
    """A table opened in the lobby. Its rules and computers are fixed, and the host has no special powers."""

    kind = "open"
    has_lobby = True
    host_may_start = False  # `Gathering` starts the match, after the admission checks.
    room_template = "rooms/lobby/room.html"
    after_match_template = "rooms/lobby/after_match.html"
    socket_features = (Gathering, Rematch)


class RatedTablePolicy(OpenTablePolicy):
    kind = "openrated"
    rated = True
