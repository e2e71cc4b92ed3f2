"""Everything that points at a player, and how each kind of row is merged, exported and erased.

A test fails for any relation to `Player` that is missing from `RELATIONS`.
"""

from rooms.championships import personal_data as championships
from rooms.chat.events import redraw_room
from rooms.core.relations import Relation, Rows, as_declared, delete, drop, keep, move, move_pairs
from rooms.evenings import personal_data as evenings
from rooms.groups import personal_data as groups
from rooms.leaderboards import personal_data as leaderboards
from rooms.lobby import personal_data as lobby
from rooms.puzzles import personal_data as puzzles
from rooms.ratings import personal_data as ratings
from rooms.slates import personal_data as slates

# Each lists its own `RELATIONS`, says in `expired(now)` which rows have been `KEPT` long enough, and names
# its `PRIVACY_NOTE`, a template. Championships come before the groups and evenings that they build on.
FEATURES = (slates, championships, groups, evenings, ratings, lobby, puzzles, leaderboards)


def move_messages(rows: Rows, field: str, owner_id: int) -> None:
    # A token is unique only among one sender's messages.
    rows.update(token="")
    move(rows, field, owner_id)


def erase_messages(rows: Rows) -> None:
    """Deletes the messages, and takes them out of the chats that are open."""
    for room_id in set(rows.values_list("room", flat=True)):
        redraw_room(room_id)
    rows.delete()


def forget_founder(rows: Rows) -> None:
    rows.update(founder=None)


def never_a_guests(rows: Rows, field: str, owner_id: int) -> None:
    assert not rows.exists()


RELATIONS = [
    *(relation for feature in FEATURES for relation in feature.RELATIONS),
    Relation(
        "accounts.Account",
        "player",
        never_a_guests,
        as_declared,
        "account",
        ("user__username", "user__email", "user__date_joined", "user__last_login"),
    ),
    Relation("privacy.PendingRemoval", "player", keep, as_declared, None),
    Relation("privacy.PendingRemoval", "heir", move, as_declared, None),
    # Live tables show hosts, members, seats and participants, so `pass_places_on` moves those.
    Relation("rooms.Room", "host", keep, as_declared, "hosted_rooms", ("code", "created_at")),
    Relation("rooms.Room", "founder", move, forget_founder, "opened_rooms", ("code", "created_at")),
    Relation(
        "rooms.Member",
        "player",
        keep,
        as_declared,
        "rooms",
        ("room__code", "room__kind", "alias", "wins", "removed", "away", "resting", "missed_turns"),
    ),
    Relation("rooms.Seat", "player", keep, as_declared, "seats", ("room__code", "index")),
    Relation(
        "rooms.Participant",
        "player",
        keep,
        as_declared,
        "matches",
        (
            "match__key",
            "match__game",
            "match__started_at",
            "match__finished_at",
            "seat",
            "side",
            "name",
            "stints",
            "left",
            "entropy",
        ),
    ),
    Relation(
        "chat.Message",
        "player",
        move_messages,
        erase_messages,
        "messages",
        ("room__code", "name", "text", "phrase", "at", "removed"),
    ),
    Relation("saved_rules.RuleSet", "player", move, delete, "rule_sets", ("name", "rules")),
    Relation("chat.Mute", "by", move_pairs("target"), delete, "muted", ("target__name",)),
    Relation("chat.Mute", "target", move_pairs("by"), delete, None),
    Relation(
        "quickmatch.Ticket",
        "player",
        drop,
        delete,
        "queue",
        ("since", "seen_at", "patient", "rated", "games", "pair"),
    ),
    Relation("quickmatch.Departure", "player", move, delete, "left_early", ("at",)),
    Relation("quickmatch.Block", "by", move_pairs("target"), delete, "blocked", ("target__name",)),
    Relation("quickmatch.Block", "target", move_pairs("by"), delete, None),
    Relation("moderation.DeviceFingerprint", "player", drop, delete, "trace", ("key", "at")),
    # Reports and sanctions outlive the player, or deleting one's data would be a way out of them.
    Relation(
        "moderation.Report",
        "reporter",
        move,
        as_declared,
        "reports",
        ("accused_name", "ground", "note", "at", "decided_at"),
    ),
    Relation("moderation.Report", "accused", move, as_declared, None),
    Relation(
        "moderation.Sanction",
        "player",
        move,
        as_declared,
        "sanctions",
        ("name", "kind", "ground", "note", "at", "until", "lifted_at", "read_at"),
    ),
]
