from rooms.core.policy import RoomPolicy


class DevicePolicy(RoomPolicy):
    """A room that only holds one uploaded match. It has no members, so nobody can open its table."""

    kind = "device"
    played_on_device = True
    has_company = False
    offers_help = True
    host_may_start = False
