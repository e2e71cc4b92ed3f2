from rooms.admission.policy import PublicRoomPolicy
from rooms.play.rematch import Rematch
from rooms.quickmatch.socket_feature import PublicTable
from rooms.quickmatch.tables import KIND


class QuickMatchPolicy(PublicRoomPolicy):
    kind = KIND
    rated = True
    room_template = "rooms/quickmatch/room.html"
    after_match_template = "rooms/quickmatch/rematch.html"
    socket_features = (PublicTable, Rematch)
