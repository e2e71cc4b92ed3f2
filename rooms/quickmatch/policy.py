from rooms.admission.policy import PublicRoomPolicy
from rooms.play.rematch import Rematch
from rooms.quickmatch.socket_feature import PublicTable
from rooms.quickmatch.tables import RATED_KIND, UNRATED_KIND


class QuickMatchPolicy(PublicRoomPolicy):
    kind = UNRATED_KIND
    room_template = "rooms/quickmatch/room.html"
    after_match_template = "rooms/quickmatch/rematch.html"
    socket_features = (PublicTable, Rematch)


class RatedQuickMatchPolicy(QuickMatchPolicy):
    kind = RATED_KIND
    rated = True
