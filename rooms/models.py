"""The core models. A match is stored as its rules and its log of actions; the rest is derived from those."""

import secrets
import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.fairness import SEED_BYTES
from rooms.common.levels import LEVELS
from rooms.common.names import ANIMALS, MAX_NAME, animal_in, friendly_name
from rooms.common.room_codes import CODE_LENGTH

KIND_LENGTH = 10


def new_seed() -> str:
    return secrets.token_hex(SEED_BYTES)


class Player(models.Model):
    """A person, identified by their session. A seat belongs to a player, never to a socket or a name."""

    name = models.CharField(max_length=MAX_NAME, default=friendly_name)
    chosen_face = models.CharField(
        max_length=12, default="", db_default="", help_text="An animal; empty while it follows the name."
    )
    seen_at = models.DateTimeField(default=timezone.now)
    pace = models.FloatField(default=1, help_text="Scales the pauses at this player's tables.")

    def __str__(self) -> str:
        return f"{self.name} (#{self.pk})"

    @property
    def face(self) -> str:
        return self.chosen_face or animal_in(self.name) or list(ANIMALS)[self.pk % len(ANIMALS)]


class Room(models.Model):
    """A table with its seats, members and options. Matches are played in it one after another."""

    kind = models.CharField(max_length=KIND_LENGTH, db_index=True, help_text="Names the room's policy.")
    host = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    founder = models.ForeignKey(
        Player,
        null=True,
        on_delete=models.SET_NULL,
        related_name="+",
        help_text="Opened the room, and is its host whenever they are in it.",
    )
    locked = models.BooleanField(default=False)
    teams_settled = models.BooleanField(
        default=False, db_default=False, help_text="Until then the first guest may choose a team."
    )
    turn_seconds = models.PositiveSmallIntegerField(default=0, help_text="The turn clock; 0 for none.")
    clock_set_at = models.DateTimeField(default=timezone.now)
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    game = models.CharField(max_length=20)
    rules = models.JSONField()
    options = models.JSONField(
        default=dict,
        db_default={},
        help_text="Those last chosen for each game, for when the game is changed.",
    )
    match = models.OneToOneField("Match", null=True, on_delete=models.SET_NULL, related_name="+")
    # Incremented by every change to the room or its seats, so that a consumer can tell when it is behind.
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])


class Member(models.Model):
    """A player in a room, seated or watching. Browsers know people by this id, never by the player's."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="memberships")
    alias = models.CharField(
        max_length=MAX_NAME, default="", db_default="", help_text="Their name in this room, if it is another."
    )
    moved_from = models.BigIntegerField(
        null=True, help_text="The id of the player who handed this place over."
    )
    removed = models.BooleanField(default=False, help_text="Sent away, and may not come back.")
    away = models.BooleanField(default=False, help_text="Without a connection for a while.")
    resting = models.BooleanField(default=False, help_text="Has left the seat to the computer for now.")
    missed_turns = models.PositiveSmallIntegerField(default=0, help_text="In a row, on the turn clock.")
    wants_rematch = models.BooleanField(default=False)
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_membership")]

    def __str__(self) -> str:
        return f"member {self.pk}"

    @property
    def name(self) -> str:
        return self.alias or self.player.name


class Handover(models.Model):
    """A one-time link that moves a membership to another device."""

    member = models.OneToOneField(Member, on_delete=models.CASCADE)
    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"handover {self.pk}"


class Seat(models.Model):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="seats")
    level = models.CharField(max_length=10, choices=LEVELS, help_text="Of the computer, when one plays here.")

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(fields=["room", "index"], name="one_seat_in_a_place"),
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_for_a_player"),
        ]

    def __str__(self) -> str:
        return f"seat {self.index}"


class Match(models.Model):
    key = models.UUIDField(default=uuid.uuid4, unique=True, help_text="Names the match in links.")
    played_in = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="matches")
    game = models.CharField(max_length=20)
    rules = models.JSONField()
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    # The result is copied out of the log at the finish, so that lists need not replay every match.
    score = models.JSONField(default=list)
    winners = models.JSONField(default=list)
    seed = models.CharField(
        max_length=64, default="", db_default="", help_text="Secret until the match is over."
    )
    sealed = models.BooleanField(
        default=False, db_default=False, help_text="Nobody may look back yet: others still have these cards."
    )
    taken_back = models.BooleanField(default=False, db_default=False, help_text="Whether any card was.")
    hinted = models.BooleanField(default=False, db_default=False, help_text="Whether a hint was asked for.")
    levels = models.JSONField(
        default=list, db_default=[], help_text="Pairs of a step, and each seat's level from that step on."
    )
    day = models.DateField(null=True, db_index=True, help_text="Of a deal of the day.")

    def __str__(self) -> str:
        return f"{self.game} {self.key}"


class Participant(models.Model):
    """A player's participation in a match. Results read this, never the room's current seats."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="participants")
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="participations")
    seat = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField(help_text="An index into the match's score.")
    person = models.PositiveSmallIntegerField(
        default=0, help_text="Shared by the rows of someone who moved to another device in the match."
    )
    name = models.CharField(
        max_length=MAX_NAME, default="", help_text="The one played under; empty once erased."
    )
    stints = models.JSONField(
        default=list,
        help_text="Pairs of the step from which they played, and the one before which they stopped.",
    )
    left = models.BooleanField(default=False, help_text="Gave up the seat, or left most of it to a computer.")
    hidden = models.BooleanField(default=False, help_text="Removed from the player's own list.")
    entropy = models.CharField(
        max_length=32, default="", db_default="", help_text="Their browser's, for the shuffle."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="one_seat_in_a_match")]

    def __str__(self) -> str:
        return f"seat {self.seat}"


class SeatingLock(models.Model):
    """A single row that is locked so that two processes never seat the same player at public tables."""

    def __str__(self) -> str:
        return "the seating lock"


class Action(models.Model):
    """One step in a match's append-only log."""

    class By(models.TextChoices):
        DEALER = "dealer"
        PERSON = "person"
        EASY = "easy"
        NORMAL = "normal"
        HARD = "hard"
        CLOCK = "clock", "Normal, because the person's turn clock ran out"
        FALLBACK = "fallback", "Normal, because no worker answered for Hard in time"

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="actions", db_index=False)
    seq = models.PositiveIntegerField()
    step = models.JSONField()
    by = models.CharField(max_length=10, choices=By)
    at = models.DateTimeField()

    class Meta:
        ordering = ["seq"]
        # This key settles every race: a double click, a second tab or a late computer fails here harmlessly.
        constraints = [models.UniqueConstraint(fields=["match", "seq"], name="one_action_at_a_time")]

    def __str__(self) -> str:
        return f"action {self.seq}"
